from tools.guidelines import load_guidelines
from tools.guidelines.catalogue import RULES
from tools.guidelines.rule import example_item
from tools.guidelines.sets import set_report


def report_on(workspace, lines):
    items = [example_item(line).but(id=f"q{n}") for n, line in enumerate(lines, 1)]
    return set_report(items, load_guidelines(workspace))


def test_duplicates_are_paired_once(workspace):
    assert report_on(workspace, RULES["enemy_item"].bad.splitlines()).enemies == [("q1", "q2")]
    assert report_on(workspace, RULES["enemy_item"].good.splitlines()).enemies == []


def test_a_stem_that_states_another_items_key_is_an_enemy(workspace):
    lines = [
        "Which organ secretes insulin? | *Pancreas | Liver",
        "Which hormone does the pancreas secrete after a meal? | *Insulin | Cortisol",
    ]
    assert report_on(workspace, lines).enemies == [("q1", "q2")]


def test_crowded_keys_are_flagged_only_beyond_chance(workspace):
    lines = [f"What is item {n}? | ant | *grasshopper{n} | bee | fly" for n in range(12)]
    report = report_on(workspace, lines)
    assert report.key_positions == {"A": 0, "B": 12, "C": 0, "D": 0}
    assert (report.key_longest, report.key_longest_by_chance) == (12, 3)
    assert [(one.rule, one.quote) for one in report.findings] == [("key_position", "B")]
    assert report_on(workspace, lines[:3]).findings == []
