import pytest

from knowledge.errors import InputError
from knowledge.items import Item, Option
from tools.formats import Problem
from tools.metrics.distractors import score_item
from tools.metrics.intervals import bootstrap
from tools.metrics.scoring import score_items

REAL = ["liver", "spleen", "pancreas"]


def item(*distractors, stem="Which organ stores bile?", id="q"):
    options = (Option(text="gallbladder", is_key=True), *(Option(text=t) for t in distractors))
    return Item(id=id, stem=stem, options=options)


def test_exact_match_ignores_case_width_punctuation_and_an_article(workspace):
    scores = score_item(
        ["The Liver.", "ｓｐｌｅｅｎ", "kidney", "lung", "pancreas"], REAL, workspace.embedder
    )
    assert (scores["R"], scores["P"], scores["P@1"]) == (1, 0.6, 1)
    assert scores["F1@3"] == pytest.approx(2 / 3)


def test_five_against_three_has_the_papers_ratio(workspace):
    scores = score_item(["kidney", "lung", "heart", "colon", "skin"], REAL, workspace.embedder)
    assert scores["Pcs"] == pytest.approx(0.6 * scores["Rcs"])
    assert 0 < scores["Rcs"] <= scores["Rs"] < 1


def test_a_repeat_is_paired_once_and_has_no_variety(workspace):
    scores = score_item(["liver"] * 3, REAL, workspace.embedder)
    assert (scores["P"], scores["Ps"], scores["DV"]) == pytest.approx((1 / 3, 1, 0), abs=1e-5)
    assert scores["Pcs"] < 0.95


def test_a_failed_item_counts_as_zero_and_forms_are_split(workspace):
    statements = item("It makes bile all day long.", "It stores urine.", stem="True?", id="s")
    failed = Problem(place="line 2", message="no reply", id="s")
    summaries = score_items([item(*REAL), failed], [item(*REAL), statements], workspace.embedder)
    recalls = {name: summary.metrics["R"].value for name, summary in summaries.items()}
    assert recalls == {"all": 0.5, "noun_phrase": 1, "sentence": 0}


def test_an_item_with_no_reference_is_named(workspace):
    with pytest.raises(InputError, match="Other"):
        score_items([item("x", stem="Other?", id="z")], [item(*REAL)], workspace.embedder)


def test_the_bootstrap_interval_is_near_the_normal_one():
    estimate = bootstrap([0, 1] * 200)
    assert tuple(estimate) == pytest.approx((0.5, 0.451, 0.549), abs=0.006)
