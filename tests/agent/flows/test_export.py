import zipfile

import pytest

from agent.flows.export import export
from agent.flows.export_wishes import wishes_in
from knowledge.errors import InputError
from tests.bank_support import (  # noqa: F401
    examples,
    ids,
    in_conversation,
    item,
    turn_for,
    word_embedder,
)
from tools.formats import read_items


@pytest.fixture
def state(workspace):
    workspace.bank.add(examples())
    workspace.bank.tag(["ja", "zh"], ["Midterm", "期中"])
    workspace.bank.set_status(["insulin", "zh"], "approved")
    workspace.bank.add([item("Old kidney question", id="old", status="retired", tags=("Midterm",))])
    return in_conversation(workspace, *(item(f"Draft {n}?", id=n) for n in "abc"))


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("export these for Canvas", ("qti12", 1, 0)),
        ("QTI 2.1 please, not for Canvas", ("qti21", 1, 0)),
        ("a QTI package for D2L", ("qti12", 1, 0)),
        ("GIFT for moodle", ("gift", 1, 0)),
        ("Moodleに取り込める形式で", ("moodle", 1, 0)),
        ("弄成Excel，我要传到教学平台", ("xlsx", 1, 0)),
        ("put them in a Word document", ("docx", 1, 0)),
        ("Word file, student copy and a separate answer sheet", ("exam", 1, 0)),
        ("as a Word exam paper in 3 forms", ("exam", 3, 0)),
        ("Two shuffled versions, seed 42", ("exam", 2, 42)),
        ("forms A, B and C", ("exam", 3, 0)),
        ("問題用紙を3パターン", ("exam", 3, 0)),
        ("打印两套试卷", ("exam", 2, 0)),
        ("打印AB卷", ("exam", 2, 0)),
        ("save to week-3.csv", ("csv", 1, 0)),
        ("export the questions on gift tax as CSV", ("csv", 1, 0)),
        ("the questions about Excel as a Word file", ("docx", 1, 0)),
        ("I'd like the Word version as Moodle XML", ("moodle", 1, 0)),
    ],
)
def test_the_format_forms_and_seed_are_read_from_the_message(message, expected):
    wishes = wishes_in(message)
    assert (wishes.format.name, wishes.forms, wishes.seed) == expected


@pytest.mark.parametrize(
    ("message", "count", "expected"),
    [
        ("export", None, "a b c"),
        ("export these", None, "a b c"),
        ("export all the questions", None, "a b c"),
        ("download the three questions", 3, "a b c"),
        ("export my multiple choice questions", None, "a b c"),
        ("export this", None, "c"),
        ("I need a file that our LMS can import", None, "a b c"),
        ("この問題を出力", None, "c"),
        ("the last two items", 2, "b c"),
        ("the first one", None, "a"),
        ("everything from this conversation", None, "a b c"),
        ("今までの問題を出力", None, "a b c"),
        ("the whole bank", None, "insulin kidney ja zh"),
        ("导出题库", None, "insulin kidney ja zh"),
        ("the approved items", None, "insulin zh"),
        ("承認済みの問題を出力", None, "insulin zh"),
        ("my midterm set", None, "ja zh"),
        ("导出标签为期中的题", None, "ja zh"),
        ("approved items tagged midterm", None, "zh"),
        ("export these for the midterm", None, "a b c"),
        ("the renal set for our vendor", None, "kidney"),
        ("the last 2 questions on glucose", 2, "insulin"),
        ("褥瘡の問題を出力", None, "ja"),
    ],
)
def test_the_items_that_are_named_are_written(state, workspace, message, count, expected):
    turn = turn_for(workspace, "export", f"{message}, jsonl", count=count)
    export(state, turn)
    [file] = turn.reply.files
    assert ids(read_items(file).items) == expected.split()


def test_a_subject_means_the_items_just_written_on_it_before_the_banks(state, workspace):
    fresh = in_conversation(workspace, item("Kidney stones?", id="new"), item("Optics?"))
    turn = turn_for(workspace, "export", "the kidney questions as jsonl")
    export(fresh, turn)
    assert ids(read_items(turn.reply.files[0]).items) == ["new"]


@pytest.mark.parametrize(
    ("message", "expected"), [("these", "zh ja"), ("everything", "insulin kidney ja zh")]
)
def test_after_a_search_these_are_its_results(state, workspace, message, expected):
    turn = turn_for(workspace, "export", f"export {message} as jsonl")
    export(state | {"item_id": "zh", "found_ids": ["zh", "ja"]}, turn)
    assert ids(read_items(turn.reply.files[0]).items) == expected.split()


def test_what_matches_nothing_writes_nothing(state, workspace, home):
    with pytest.raises(InputError, match="No item matches"):
        export(state, turn_for(workspace, "export", "the volcano set as csv"))
    assert list((home / "exports").iterdir()) == []


def test_with_no_items_at_all_it_says_so(workspace):
    with pytest.raises(InputError, match="nothing to export"):
        export({}, turn_for(workspace, "export", "export"))


def test_no_file_is_overwritten_or_written_outside_the_exports(state, workspace, home):
    turns = [turn_for(workspace, "export", "an exam paper, ../../quiz.docx") for _ in range(2)]
    for turn in turns:
        export(state, turn)
    names = ["quiz.docx", "quiz-key.docx", "quiz-2.docx", "quiz-2-key.docx"]
    assert turns[0].reply.files + turns[1].reply.files == [home / "exports" / n for n in names]


def test_the_reply_names_what_the_format_lost(workspace):
    turn = turn_for(workspace, "export", "aiken")
    export(in_conversation(workspace, item("Stem?", explanation="Why")), turn)
    assert "no place for the explanation" in turn.reply.text


def test_a_request_for_a_backup_gives_one(state, workspace):
    turn = turn_for(workspace, "export", "back up my bank to a file")
    export(state, turn)
    with zipfile.ZipFile(turn.reply.files[0]) as backup:
        assert backup.namelist() == ["itemwright.sqlite"]
