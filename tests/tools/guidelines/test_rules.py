from pathlib import Path
from string import Formatter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.errors import InputError
from knowledge.items import Item, Option, Passage
from tools.guidelines import load_guidelines
from tools.guidelines.catalogue import RULES
from tools.guidelines.rule import example_item

BY_CODE = [rule for rule in RULES.values() if rule.on_item or rule.on_option]
NURSING_ONLY = {"opposing_pair", "house_style"}


def broken(guidelines, example):
    return {finding.rule for finding in guidelines.review(example_item(example)).findings}


@pytest.mark.parametrize("rule", BY_CODE, ids=lambda rule: rule.id)
def test_a_rule_flags_its_bad_example_and_passes_its_good_one(workspace, rule):
    guidelines = load_guidelines(workspace, "nursing" if rule.id in NURSING_ONLY else "general")
    item = example_item(rule.bad)
    finding = next(one for one in guidelines.review(item).findings if one.rule == rule.id)
    assert finding.quote in (finding.option or rule.bad)
    assert rule.id not in broken(guidelines, rule.good)


def test_the_manual_prints_every_rules_examples():
    manual = (Path(__file__).parents[3] / "docs" / "rules.md").read_text(encoding="utf-8")
    for rule in RULES.values():
        assert f"`{rule.id}`" in manual
        for line in f"{rule.bad}\n{rule.good}".splitlines():
            assert line.replace(" | ", " / ") in manual


def test_the_general_profile_sets_every_rule_and_adds_nothing_to_prompts(workspace):
    profile = load_guidelines(workspace).profile
    assert profile.rules.keys() == RULES.keys()
    assert profile.prompt_lines == ()
    assert load_guidelines(workspace, "nursing").profile.prompt_lines


def test_a_message_has_the_same_fields_in_every_language():
    for phrase in (phrase for rule in RULES.values() for phrase in (rule.why, rule.repair)):
        texts = (phrase.en, phrase.ja, phrase.zh)
        assert len({frozenset(f for _, f, *_ in Formatter().parse(t) if f) for t in texts}) == 1


def test_only_a_certain_defect_is_an_error(workspace):
    item = example_item("Which drug? | *Acetaminophen | Tylenol | All of the above")
    findings = load_guidelines(workspace).review(item).findings
    assert [(one.rule, one.severity, one.rejects) for one in findings] == [
        ("key_alias", "error", True),
        ("all_of_above", "warning", True),
    ]


def test_a_dismissed_finding_stays_dismissed_in_every_language(workspace):
    guidelines, item = load_guidelines(workspace), example_item(RULES["mid_blank"].bad)
    (finding,) = guidelines.review(item, "ja").findings
    assert guidelines.review(item.but(dismissed=(finding.id,)), "en").findings == ()


def test_another_language_is_checked_only_by_rules_that_need_none(workspace):
    item = example_item("¿Cuál es la masa del corazón? | *300 g | 0.3 kg | Ninguna")
    review = load_guidelines(workspace).review(item)
    assert [finding.rule for finding in review.findings] == ["equal_quantity"]
    assert {"none_of_above", "negative_lead_in", "wrong_key"} <= set(review.not_checked)


def test_a_requested_cloze_may_have_a_gap(workspace):
    item = example_item(RULES["mid_blank"].bad).but(source=Passage(text="A sentence."))
    assert load_guidelines(workspace).review(item).findings == ()


def test_an_oversized_item_is_refused(workspace):
    with pytest.raises(InputError, match="limit of 100 options"):
        load_guidelines(workspace).review(example_item("Which?" + " | x" * 101))


def test_any_text_can_be_reviewed(workspace):
    guidelines = load_guidelines(workspace, "nursing")
    pieces = [
        *"()（）/^-.,:{}$\\ _?π√千半",
        "0",
        "10",
        "e999",
        " m",
        "all",
        "AB",
        "又称",
        "肝",
        "ア",
    ]
    text = st.lists(st.sampled_from(pieces), max_size=7).map("".join) | st.text(max_size=12)

    @given(text, st.lists(st.tuples(text, st.booleans()), max_size=6))
    def check(stem, options):
        item = Item(stem=stem, options=tuple(Option(text=t, is_key=key) for t, key in options))
        for finding in guidelines.review(item).findings:
            assert finding.quote in (stem + "".join(t for t, _ in options))

    check()
