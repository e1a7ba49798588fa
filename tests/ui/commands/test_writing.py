import json

import pytest

from tests.scripted_writer import HORMONES, writer_script

ITEM = {"id": "q1", "stem": "Which hormone lowers blood glucose?", "key": "insulin"}


@pytest.fixture(autouse=True)
def writer(endpoint):
    endpoint.script = writer_script


@pytest.fixture
def file_of(tmp_path):
    def write(*rows, name="items.jsonl"):
        (tmp_path / name).write_text("\n".join(map(json.dumps, rows)))
        return tmp_path / name

    return write


def test_ask_carries_on_a_named_thread(itemwright):
    (first,) = itemwright("ask", "--json", "--thread", "t", f"{ITEM['stem']}\nAnswer: insulin").rows
    (second,) = itemwright("ask", "five more", "--thread", "t", "--json").rows
    assert (second["intent"], second["item"]["id"]) == ("distractors", first["item"]["id"])
    assert len({*first["candidates"], *second["candidates"]}) == 10


def test_the_generators_never_see_the_inputs_distractors(itemwright, endpoint, file_of):
    (row,) = itemwright("distractors", file_of(ITEM | {"distractors": ["zebra"]}), "--json").rows
    assert len(row["distractors"]) == 5
    assert "zebra" not in json.dumps([endpoint.requests, row])


def test_more_avoids_the_inputs_distractors(itemwright, file_of):
    file = file_of(ITEM | {"distractors": HORMONES[:4]})
    (row,) = itemwright("distractors", file, "--more", "-n", 7, "--json").rows
    assert len(set(row["distractors"]) - set(HORMONES[:4])) == 7


def test_a_bad_row_is_reported_in_its_place_and_the_batch_goes_on(itemwright, file_of):
    file = file_of({"id": "bad", "stem": "No key?"}, ITEM)
    outcome = itemwright("distractors", file, "--json")
    assert [(row["id"], "error" in row) for row in outcome.rows] == [("bad", True), ("q1", False)]
    assert outcome.status == 1


def test_a_baseline_is_not_filtered(itemwright, file_of):
    (row,) = itemwright("distractors", file_of(ITEM), "--method", "four-shot", "--json").rows
    assert row["distractors"] == ["glucagon", "cortisol", "glucagon"]


def test_an_unknown_method_is_bad_input(itemwright, file_of):
    outcome = itemwright("distractors", file_of(ITEM), "--method", "magic")
    assert outcome.status == 2 and "four-shot" in outcome.err


def test_counterfactual_rows_name_their_parent_and_changes(itemwright, file_of):
    (row,) = itemwright("counterfactual", file_of(ITEM), "--to", "glucagon", "--json").rows
    assert (row["parent_id"], row["keys"]) == ("q1", ["glucagon"])
    assert "insulin" in row["distractors"]
    assert row["changes"][0] == {"old": "insulin", "new": "glucagon"}
    assert "findings" in row


def test_score_prints_one_row(itemwright, file_of):
    made = file_of(ITEM | {"distractors": ["Glucagon.", "renin"]})
    real = file_of(ITEM | {"distractors": ["glucagon", "cortisol", "leptin"]}, name="real.jsonl")
    (row,) = itemwright("score", made, "--reference", real, "--json").rows
    assert (row["R"], row["P"]) == pytest.approx((1 / 3, 1 / 2))


def test_compare_gives_a_table_and_a_plot_and_hides_the_items_own_options(
    itemwright, file_of, tmp_path
):
    itemwright("bank", "import", file_of(ITEM | {"distractors": ["glucagon", "zebra"]}))
    plot = tmp_path / "plot.png"
    rows = itemwright("compare", "--plot", plot, "--json").rows
    assert [row["method"] for row in rows] == ["full", "four-shot", "zero-shot"]
    assert all(row["R"] <= 0.5 for row in rows) and rows[1]["R"] == 0.5
    assert plot.read_bytes().startswith(b"\x89PNG")
    assert itemwright("compare", "--plot", plot).status == 2
