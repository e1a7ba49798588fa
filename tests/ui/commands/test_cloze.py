import numpy as np
import pytest

from agent.flows.from_text import making
from knowledge.items import GAP, Item, Option
from tests.textbook import CHINESE, ENGLISH, JAPANESE, SPANISH

HORMONES = {"insulin", "glucagon", "antidiuretic hormone", "oxytocin", "prolactin"}
DRUGS = {"beta blocker", "calcium channel blocker", "loop diuretic", "proton pump inhibitor"}


@pytest.fixture
def cloze(itemwright, tmp_path, endpoint):
    def run(text, *arguments):
        (file := tmp_path / "chapter.md").write_text(text, encoding="utf-8")
        return itemwright("cloze", file, "--json", *arguments)

    yield run
    assert not endpoint.requests


def keys(outcome):
    return {row["keys"][0].lower() for row in outcome.rows}


@pytest.mark.parametrize("parser", [True, False])
@pytest.mark.parametrize(
    ("text", "terms"),
    [
        (ENGLISH, HORMONES | DRUGS),
        (CHINESE, {"二叉搜索树", "红黑树", "哈希表", "双向链表", "优先队列"}),
        (JAPANESE, {"二分探索木", "連結リスト", "ハッシュテーブル", "優先度付きキュー"}),
    ],
    ids=["en", "zh", "ja"],
)
def test_blanks_are_whole_terms_in_sentences_of_the_text(cloze, monkeypatch, text, terms, parser):
    if not parser:
        monkeypatch.setattr(making, "load_parser", lambda *arguments: None)
    outcome = cloze(text, "-n", len(terms))
    assert keys(outcome) == terms
    assert outcome.err.count("pip install") == (not parser)
    for row in outcome.rows:
        assert row["source"] in text.replace("\n", " ")
        assert row["stem"].count(GAP) == 1
        assert row["keys"][0].lower() not in row["stem"].lower()
        assert len(set(row["distractors"])) == 3
        assert row["option_closeness"] > 0


def test_another_language_keeps_its_accents_and_says_that_it_has_no_parser(cloze):
    outcome = cloze(SPANISH, "-n", 4)
    assert keys(outcome) == {"ventrículo izquierdo", "aurícula derecha", "miocardio", "pericardio"}
    assert outcome.err.count("English, Chinese and Japanese only") == 1


def test_the_gap_covers_an_abbreviation_and_a_pointer_is_left_out(cloze):
    first, second = cloze(ENGLISH, "--term", "antidiuretic hormone", "--term", "Prolactin").rows
    assert first["stem"].startswith(f"{GAP} makes") and "(ADH)" in first["source"]
    assert second["stem"].endswith("after birth.") and "(Figure 2)" in second["source"]


def test_a_topic_keeps_to_its_section_and_a_shortfall_has_its_reason(cloze):
    outcome = cloze(ENGLISH, "--topic", "drugs only")
    assert keys(outcome) == DRUGS and outcome.status == 0
    assert "4 of the 10" in outcome.err
    assert "calcium channel blocker" in outcome.rows[0]["distractors"]


def test_items_spread_over_the_text(cloze):
    assert len({row["source_place"] for row in cloze(ENGLISH, "-n", 4).rows}) == 3


def test_another_name_is_no_distractor_but_may_be_a_further_key(cloze, itemwright, tmp_path):
    (single,) = cloze(CHINESE, "--term", "哈希表").rows
    assert "散列表" not in single["stem"] + "".join(single["distractors"])
    outcome = cloze(CHINESE, "--term", "哈希表", "--multiple")
    assert {"哈希表", "散列表"} <= set(outcome.rows[0]["keys"])
    (file := tmp_path / "items.jsonl").write_text(outcome.out, encoding="utf-8")
    (review,) = itemwright("review", file, "--rules-only", "--json").rows
    assert not [finding for finding in review["findings"] if finding["severity"] == "error"]


@pytest.mark.parametrize(
    ("text", "term", "wider"),
    [
        (CHINESE + "红黑树本质上属于二叉搜索树（binary search tree）。", "红黑树", "二叉搜索树"),
        (
            JAPANESE + "連結リストは二分探索木（BST）に属します。",
            "連結リスト",
            "二分探索木",
        ),
    ],
    ids=["zh", "ja"],
)
def test_a_wider_term_is_no_distractor_even_with_a_gloss(cloze, text, term, wider):
    (row,) = cloze(text, "--term", term).rows
    assert row["distractors"] and wider not in row["distractors"]


def test_hard_distractors_are_nearer_the_key_than_easy_ones(cloze, workspace):
    def nearness(difficulty):
        (row,) = cloze(ENGLISH, "--term", "insulin", "--difficulty", difficulty).rows
        key, *others = workspace.embedder.embed([*row["keys"], *row["distractors"]])
        return np.mean(np.array(others) @ key)

    assert nearness("hard") > nearness("easy")


def test_the_bank_supplies_distractors(cloze, workspace):
    rocks = [Option(text=text) for text in ("Gabbro", "Rhyolite", "Andesite")]
    item = Item(stem="Which rock is dark?", options=(Option(text="Basalt", is_key=True), *rocks))
    workspace.bank.add([item])
    (row,) = cloze("Basalt is a dark rock that forms from runny lava.").rows
    assert set(row["distractors"]) == {"Gabbro", "Rhyolite", "Andesite"}


def test_the_ranked_terms_can_be_listed(cloze):
    terms = [row["term"] for row in cloze(ENGLISH, "--terms", "-n", 30).rows]
    assert set(terms[:12]) >= HORMONES | DRUGS
    assert not {"method", "somatostatin", "leptin", "thyrotropin"} & set(terms)


@pytest.mark.parametrize(
    ("text", "arguments", "cause"),
    [
        (ENGLISH, ("--topic", "volcanoes"), "volcanoes"),
        (ENGLISH, ("--term", "basalt"), "basalt"),
        ("It is shown below.", (), "too short"),
        ("| a | b |\n|---|---|\n| 1 | 2 |", ("--topic", "tables"), "tables"),
        ("", (), "chapter.md"),
    ],
    ids=["topic", "term", "short", "table", "empty"],
)
def test_bad_input_names_its_cause(cloze, text, arguments, cause):
    outcome = cloze(text, *arguments)
    assert outcome.status == 2 and cause in outcome.err and not outcome.out
