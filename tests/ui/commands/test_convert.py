import subprocess
import sys

import pytest

from tools.formats import read_items

EXAM = "1. Which organ makes bile?\nA. Spleen\nB. Liver\nAnswer: B\n"


@pytest.fixture
def exam(tmp_path):
    (tmp_path / "exam.txt").write_text(EXAM)
    return tmp_path / "exam.txt"


def test_a_platform_names_its_format(itemwright, exam, tmp_path):
    done = itemwright("convert", exam, tmp_path / "out.zip", "--format", "Canvas", "--json")
    assert (done.status, done.rows[0]["items"]) == (0, 1)
    assert b"assessment_meta.xml" in (tmp_path / "out.zip").read_bytes()
    assert read_items(tmp_path / "out.zip").items[0].keys == ["Liver"]


def test_an_unread_question_is_named_and_the_status_is_1(itemwright, exam, tmp_path):
    exam.write_text(EXAM + "\n2. Discuss bile.\n")
    done = itemwright("convert", exam, tmp_path / "out.gift")
    assert done.status == 1
    assert "exam.txt, line 6" in done.err
    assert "Left out: 1." in done.out


def test_a_file_is_replaced_only_when_asked(itemwright, exam, tmp_path):
    target = tmp_path / "out.csv"
    target.write_text("mine")
    assert (itemwright("convert", exam, target).status, target.read_text()) == (2, "mine")
    assert itemwright("convert", exam, target, "--overwrite").status == 0
    assert "Liver" in target.read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["out.zip", "--format", "nosuch"], "There is no format"),
        (["out.zip", "--format", "gift"], "needs the extension .gift"),
        (["out.csv", "--forms", "2"], "Name a .docx file"),
        (["missing/out.csv"], "Cannot write"),
    ],
)
def test_bad_arguments_get_their_cause(itemwright, exam, tmp_path, arguments, cause):
    done = itemwright("convert", exam, tmp_path / arguments[0], *arguments[1:])
    assert done.status == 2
    assert cause in done.err
    assert list(tmp_path.iterdir()) == [exam]


def test_no_model_or_database_is_loaded(exam, tmp_path):
    command = [sys.executable, "-X", "importtime", "-c", "from ui.cli import main; main()"]
    done = subprocess.run([*command, "convert", exam, tmp_path / "out.xml"], capture_output=True)
    assert done.returncode == 0
    assert not {b"torch", b"sqlalchemy", b"langgraph", b"gradio"} & set(done.stderr.split())
