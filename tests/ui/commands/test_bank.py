import pytest

from tests.bank_support import examples, item, word_embedder  # noqa: F401
from tools.formats import export


@pytest.fixture
def imported(itemwright, tmp_path):
    file = export(examples(), tmp_path / "items.jsonl").files[0]
    assert itemwright("bank", "import", file, "--no-index", "--json").rows[0]["added"] == 4
    return file


def listed(outcome):
    return [row["id"] for row in outcome.rows]


@pytest.mark.parametrize("extension", ["jsonl", "xlsx", "docx", "gift", "zip"])
def test_importing_the_banks_own_export_adds_nothing(itemwright, imported, tmp_path, extension):
    assert itemwright("bank", "export", tmp_path / f"out.{extension}").status == 0
    [row] = itemwright("bank", "import", tmp_path / f"out.{extension}", "--no-index", "--json").rows
    assert (row["added"], row["known"], row["updated"]) == (0, 4, 0)


def test_a_broken_row_is_named_and_the_rest_imported(itemwright, tmp_path):
    rows = ['{"stem": "A?", "key": "a"}', '{"stem": ', '{"stem": "B\\u0000?", "key": "b"}']
    (tmp_path / "a.jsonl").write_text("\n".join(rows))
    done = itemwright("bank", "import", tmp_path / "a.jsonl")
    assert (done.status, done.out) == (1, "a.jsonl: 2 added, 1 not read.\n")
    assert "line 2" in done.err


def test_one_unreadable_file_stops_the_import_of_all(itemwright, tmp_path, workspace):
    good = export(examples(), tmp_path / "good.csv").files[0]
    done = itemwright("bank", "import", good, tmp_path / "missing.csv")
    assert (done.status, workspace.bank.count()) == (2, 0)
    assert "missing.csv" in done.err


def test_search_gives_items_by_meaning(itemwright, imported):
    [row] = itemwright("bank", "search", "renal", "--json").rows
    assert (row["id"], row["keys"], row["distractors"]) == ("kidney", ["Glomerulus"], ["Ureter"])


def test_status_tags_and_history_are_shown(itemwright, imported):
    itemwright("bank", "tag", "midterm", "ja", "zh")
    itemwright("bank", "status", "approved", "ja", "kidney")
    filters = ["--tag", "midterm", "--status", "approved", "--json"]
    assert listed(itemwright("bank", "list", *filters)) == ["ja"]
    [shown] = itemwright("bank", "show", "ja", "--json").rows
    notes = ["imported from items.jsonl", "tags changed", "marked approved"]
    assert [version["note"] for version in shown["versions"]] == notes


def test_retired_items_leave_exam_files_but_not_json_lines(itemwright, imported, tmp_path):
    itemwright("bank", "retire", "ja")
    gift, jsonl = (
        itemwright("bank", "export", tmp_path / name, "--json") for name in ("a.gift", "a.jsonl")
    )
    assert (gift.rows[0]["items"], jsonl.rows[0]["items"]) == (3, 4)
    assert "Retired items left out: 1" in gift.err


def test_export_overwrites_nothing_unasked(itemwright, imported):
    before = imported.read_bytes()
    assert itemwright("bank", "export", imported).status == 2
    assert imported.read_bytes() == before


def test_deleting_needs_consent(itemwright, imported):
    assert itemwright("bank", "delete", "ja").status == 2
    assert itemwright("bank", "delete", "zh", "--yes").status == 0
    assert listed(itemwright("bank", "list", "--json")) == ["ja", "kidney", "insulin"]


def test_overlaps_lists_each_pair_once(itemwright, imported, workspace):
    workspace.bank.add([item("褥瘡の好発部位はどれか", "仙骨部", id="twin")])
    rows = itemwright("bank", "overlaps", "--json").rows
    assert rows == [{"id": "twin", "kind": "duplicate", "other": "ja"}]


def test_a_backup_brings_back_a_deleted_item(itemwright, imported, tmp_path):
    itemwright("bank", "backup", tmp_path / "backup.zip")
    itemwright("bank", "delete", "ja", "--yes")
    restored = itemwright("bank", "restore", tmp_path / "backup.zip", "--no-index", "--json")
    assert restored.rows[0]["items"] == 4


def test_sources_are_added_once_listed_and_removed(itemwright, tmp_path):
    (tmp_path / "notes.md").write_text("# Roots\nThey drink.\n# Leaves\nThey breathe.")
    for _ in range(2):
        assert itemwright("sources", "add", tmp_path / "notes.md", "--no-index").status == 0
    assert itemwright("sources", "list", "--json").rows == [{"name": "notes.md", "passages": 2}]
    itemwright("sources", "remove", "notes.md")
    assert itemwright("sources", "list").out == ""
