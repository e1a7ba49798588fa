import json

import pytest

from tests.scripted_endpoint import Raw

ROWS = [
    {"id": "a", "stem": "How far?", "key": "1.2 km", "distractors": ["1200 m", "12 km"]},
    {"id": "b", "stem": "Which holds it?", "key": "flange pin", "distractors": ["dowel key"]},
]


@pytest.fixture
def items(tmp_path):
    file = tmp_path / "items.jsonl"
    file.write_text("".join(f"{json.dumps(row)}\n" for row in ROWS))
    return file


def test_review_gives_a_row_an_item_and_asks_no_model(itemwright, items, endpoint):
    outcome = itemwright("review", items, "--rules-only", "--json")
    first, second = outcome.rows
    wanted = {"rule": "equal_quantity", "severity": "error", "rejects": True, "option": "1200 m"}
    assert wanted.items() <= first["findings"][0].items()
    assert (second["id"], second["findings"]) == ("b", [])
    assert "wrong_key" in second["not_checked"]
    assert (outcome.status, endpoint.requests) == (0, [])


def test_a_bad_row_keeps_its_place_and_the_batch_goes_on(itemwright, items):
    huge = {"id": "huge", "stem": "Which?", "key": "k", "distractors": [*map(str, range(101))]}
    items.write_text(f"{json.dumps(huge)}\n{items.read_text()}")
    outcome = itemwright("review", items, "--rules-only", "--json")
    assert [(row["id"], "error" in row) for row in outcome.rows] == [
        ("huge", True),
        ("a", False),
        ("b", False),
    ]
    assert outcome.status == 1


def test_a_refusing_endpoint_leaves_the_models_rules_not_checked(itemwright, items, endpoint):
    endpoint.script = lambda request: Raw("{}", 401)
    outcome = itemwright("review", items, "--json")
    assert all("wrong_key" in row["not_checked"] for row in outcome.rows)
    assert (outcome.status, len(outcome.rows)) == (1, 2)
    assert "did not run" in outcome.err


def test_added_aliases_are_used_and_adding_twice_changes_nothing(itemwright, items, tmp_path):
    (tmp_path / "mine.csv").write_text("Flange pins,dowel key\n")
    assert "1 were new" in itemwright("aliases", "add", tmp_path / "mine.csv").out
    assert "0 were new" in itemwright("aliases", "add", tmp_path / "mine.csv").out
    row = itemwright("review", items, "--rules-only", "--json").rows[1]
    assert row["findings"][0]["rule"] == "key_alias"


def test_a_copied_profile_can_switch_a_rule_off_and_names_a_slip(itemwright, items, home):
    itemwright("profiles", "copy", "general", "Ours")
    file = home / "profiles" / "ours.yaml"
    file.write_text("rules:\n  equal_quantity: {severity: off}\n  key_alias: {severity: off}\n")
    assert (
        "equal_quantity" not in itemwright("review", items, "--rules-only", "--profile", "ours").out
    )
    file.write_text("rules:\n  long_keys: {severity: off}\n")
    outcome = itemwright("review", items, "--rules-only", "--profile", "ours")
    assert outcome.status == 2
    assert "no rule named long_keys" in outcome.err


def test_report_draws_a_plot_but_never_over_a_file(itemwright, items, tmp_path):
    plot = tmp_path / "set.svg"
    (row,) = itemwright("report", items, "--plot", plot, "--json").rows
    assert (row["items"], row["with_errors"]) == (2, 1)
    assert "<svg" in plot.read_text()
    assert itemwright("report", items, "--plot", plot).status == 2
