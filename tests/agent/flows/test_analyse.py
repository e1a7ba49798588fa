import sqlite3
from contextlib import closing

import pytest

from agent.flows.analyse.follow_ups import follow_up
from agent.request import Request
from knowledge.bank.backup import back_up, restore
from knowledge.store.database import DATABASE_FILE
from knowledge.store.statistics import Sittings
from tests.bank_support import item, turn_for, word_embedder  # noqa: F401
from tests.scripted_writer import writer_script
from tools.formats import export
from tools.statistics.analysis import analyse_files

ITEMS = [
    item("Which hormone lowers blood glucose?", "insulin", "glucagon", "sawdust", id="q1"),
    item("Which hormone brings on sleep?", "melatonin", "gravel", "cortisol", id="q2"),
]
ANALYSE = Request("analyse")


@pytest.fixture
def files(workspace, tmp_path):
    workspace.bank.add(ITEMS)
    (tmp_path / "answers.csv").write_text("q1,q2\n" + "A,A\nA,C\nB,C\nA,Z\n" * 10)
    (tmp_path / "key.csv").write_text("item,key\nq1,A\nq2,A\n")
    return [tmp_path / "answers.csv", tmp_path / "key.csv"]


def dead(workspace):
    items = workspace.items.find_many(["q1", "q2"])
    return {name: one.dead for name, one in Sittings(workspace.database).of(items).items()}


def test_dead_distractors_are_replaced_and_nothing_else(assistant, endpoint, workspace, files):
    endpoint.script = writer_script
    reply = assistant.chat("t", "", files[::-1])
    assert "q1 (C), q2 (B)" in reply.text
    assert [file.suffix for file in reply.files] == [".xlsx", ".png"]
    assistant.chat("t", reply.suggestions[0])
    for old, new in zip(ITEMS, workspace.items.find_many(["q1", "q2"]), strict=True):
        changed = [a.text for a, b in zip(old.options, new.options, strict=True) if a != b]
        assert changed in (["sawdust"], ["gravel"])
        assert new.stem == old.stem
    assert "No dead distractor" in assistant.chat("t", "replace the dead distractors").text
    assistant.chat("t", "undo")
    assert workspace.items.find("q1") == ITEMS[0]


def test_an_open_item_is_the_only_one_changed(assistant, endpoint, workspace, files):
    endpoint.script = writer_script
    analyse_files(workspace, *files)
    assistant.open_item("t", ITEMS[1])
    for question in ("Which distractors did nobody choose?", "Don't replace the dead options"):
        assert "0%  gravel" in assistant.chat("t", question).text
    assistant.chat("t", "機能していない誤答肢を差し替えて")
    assert workspace.items.find("q1") == ITEMS[0]
    assert "gravel" not in workspace.items.find("q2").distractors


@pytest.mark.parametrize("message", ["analyse, Z means omitted", "missing code: Z", "Zは無解答"])
def test_the_message_may_name_the_missing_code(assistant, workspace, files, message):
    assert "Z" in assistant.chat("t", "analyse", files, request=ANALYSE).text
    assert "Z" not in assistant.chat("t", message, files, request=ANALYSE).text


def test_a_request_without_files_asks_for_them(assistant, workspace, files):
    analyse_files(workspace, *files)
    assert "Attach two tables" in assistant.chat("t", "/analyse").text


def test_with_no_statistics_nothing_is_replaced(assistant, files):
    assistant.open_item("t", ITEMS[0])
    assert "no statistics" in assistant.chat("t", "Replace the dead distractors").text


@pytest.mark.parametrize(
    "message", ["draft an item on dead space", "replace B", "replace the dead option with liver"]
)
def test_other_messages_are_left_to_the_router(workspace, message):
    turn = turn_for(workspace, "other")
    turn.message = message
    assert follow_up({}, turn) is None


def test_a_shuffled_form_attaches_only_through_its_paper(workspace, files, tmp_path):
    files[0].write_text("q1,q2\n" + "C,C\nB,A\n" * 10)
    files[1].write_text("item,key\nq1,C\nq2,C\n")
    assert not analyse_files(workspace, *files).attached
    form = [one.but(options=one.options[::-1]) for one in ITEMS]
    paper = export(form, tmp_path / "form.txt").files[0]
    analyse_files(workspace, *files, paper=paper)
    assert dead(workspace) == {"q1": ("sawdust",), "q2": ("gravel",)}


def test_closeness_is_correlated_with_the_proportion_correct(workspace, files):
    alike = [item(f"A{n}?", "red cell", "big cell", "old cell", id=f"a{n}") for n in range(3)]
    apart = [item(f"B{n}?", "red cell", "big cell", "moon", id=f"b{n}") for n in range(3)]
    workspace.bank.add(alike + apart)
    files[0].write_text("a0,a1,a2,b0,b1,b2\nB,B,B,A,A,A\nA,A,A,A,A,A\n")
    files[1].write_text("item,key\n" + "".join(f"{one.id},A\n" for one in alike + apart))
    assert analyse_files(workspace, *files).closeness[:2] == pytest.approx((6, -1))


def test_statistics_outlast_a_backup_but_not_a_new_stem(workspace, files, home, tmp_path):
    analyse_files(workspace, *files)
    back_up(home, tmp_path / "backup.zip")
    workspace.items.put(ITEMS[0].but(stem="Another question?"))
    workspace.bank.delete(["q2"])
    assert (dead(workspace), Sittings(workspace.database).item_ids()) == ({}, ["q1"])
    restore(home, tmp_path / "backup.zip")
    assert dead(workspace) == {"q1": ("sawdust",), "q2": ("gravel",)}


def test_a_bank_from_before_statistics_is_upgraded(itemwright, workspace, files, home):
    with closing(sqlite3.connect(home / DATABASE_FILE)) as connection:
        connection.executescript(
            "DROP TABLE item_statistics; DROP TABLE studies;"
            "UPDATE alembic_version SET version_num = '0001'"
        )
    (row,) = itemwright("analyse", files[0], "--key", files[1], "--json").rows
    assert row["attached"] == {"q1": "q1", "q2": "q2"}
