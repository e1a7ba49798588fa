import pytest

from knowledge.items import Passage
from tools.guidelines import load_guidelines
from tools.guidelines.rule import example_item


def reason(guidelines, key, candidate, stem="Which is it?"):
    finding = guidelines.rejection(example_item(f"{stem} | *{key}"), candidate)
    return finding and finding.rule


@pytest.mark.parametrize(
    ("rule", "key", "candidate"),
    [
        ("equal_quantity", "0.25 mg", "250 mcg"),
        ("equal_quantity", "100 °C", "212 °F"),
        ("equal_quantity", "3/4", "75%"),
        ("equal_quantity", "180°", "π rad"),
        ("equal_quantity", "60 bpm", "60/min"),
        ("equal_quantity", "1時間半", "９０分"),
        ("equal_quantity", "每秒10米", "36千米/时"),
        ("key_alias", "Haemorrhage", "hemorrhages"),
        ("key_alias", "nh3", "NH3"),
        ("key_alias", "Corpus luteum", "Corpora lutea"),
        ("key_alias", "Second trimester", "2nd trimester"),
        ("key_alias", "Pelvic inflammatory disease", "PID"),
        ("key_alias", "Atorvastatin", "Lipitor"),
        ("key_alias", "Give Lasix", "Give furosemide"),
        ("key_alias", "Osmosis", "Process of osmosis"),
        ("key_alias", "嚥下障害", "えん下障害"),
        ("key_alias", "二叉树", "二叉樹"),
        ("overlap", "Nebivolol", "A beta blocker"),
        ("overlap", "Vibrio cholerae", "Bacteria"),
        ("overlap", "Tension pneumothorax", "Pneumothorax"),
        ("overlap", "10-20 mg", "15-30 mg"),
        ("all_of_above", "Liver", "(d) all of the above"),
        ("none_of_above", "肝臓", "該当なし"),
        ("combination", "Liver", "Both A and B"),
        ("coined_term", "Amylase", "Starchulase"),
        ("implausible", "Liver", "Here are three distractors:"),
        ("implausible", "Liver", "..."),
        ("implausible", "Liver", "脾脏"),
        ("mixed_category", "50 J", "50 s"),
    ],
)
def test_a_bad_candidate_is_dropped_for_its_own_reason(workspace, rule, key, candidate):
    assert reason(load_guidelines(workspace), key, candidate) == rule


@pytest.mark.parametrize(
    ("key", "candidate"),
    [
        ("Ureter", "Urethra"),
        ("Type 1 error", "Type 2 error"),
        ("B树", "B+树"),
        ("5 mW", "5 MW"),
        ("10³", "103"),
        ("10001001.1", "10001001.11"),
        ("1st arch", "2nd arch"),
        ("C", "C#"),
        ("Aa", "AA"),
        ("Co", "CO"),
        ("Non-Hodgkin lymphoma", "Hodgkin lymphoma"),
        ("Angular velocity", "Velocity"),
        ("3 m/s²", "3 m/s"),
        ("消毒", "滅菌"),
    ],
)
def test_a_near_miss_is_kept(workspace, key, candidate):
    guidelines = load_guidelines(workspace)
    assert reason(guidelines, key, candidate) is None
    assert not guidelines.same_thing(key, candidate)


def test_opposites_are_dropped_only_under_the_nursing_profile(workspace):
    pair = "低カリウム血症", "高カリウム血症", "起こるのはどれか。"
    assert reason(load_guidelines(workspace), *pair) is None
    assert reason(load_guidelines(workspace, "nursing"), *pair) == "opposing_pair"


def test_the_writers_sources_define_aliases_and_attest_terms(workspace):
    cases = [("Flange pin", "Dowel key"), ("跳表", "跳跃列表"), ("Amylase", "Zorbulase")]
    assert [reason(load_guidelines(workspace), *case) for case in cases] == [
        None,
        None,
        "coined_term",
    ]
    text = "The flange pin, also called dowel key, holds it. 跳表又称跳跃列表。 Zorbulase cuts."
    workspace.sources.add("notes", [Passage(text=text)])
    assert [reason(load_guidelines(workspace), *case) for case in cases] == [
        "key_alias",
        "key_alias",
        None,
    ]
