import pytest

from agent.flows.attachments import take_attachments
from knowledge.errors import InputError
from tests.bank_support import examples, turn_for, word_embedder  # noqa: F401
from tools.formats import export

QUESTION = "1. Which organ makes bile?\nA. Liver\nB. Spleen\nC. Kidney\nAnswer: A\n\n"
NOTES = "The liver makes bile, which the gallbladder stores between meals.\n\n" * 30


@pytest.fixture
def attach(workspace, tmp_path):
    def take(**texts):
        files = [tmp_path / name.replace("_", ".") for name in texts]
        for file, text in zip(files, texts.values(), strict=True):
            file.write_text(text, encoding="utf-8")
        turn = turn_for(workspace, "other", attachments=files)
        return take_attachments(turn), turn.reply.text

    return take


@pytest.mark.parametrize("extension", ["docx", "txt", "csv", "zip"])
def test_an_exam_gives_stored_items_outside_the_bank(workspace, tmp_path, extension):
    file = export(examples(), tmp_path / f"exam.{extension}").files[0]
    documents, items = take_attachments(turn_for(workspace, "other", attachments=[file]))
    assert [each.stem for each in items] == [each.stem for each in examples()]
    assert workspace.items.find(items[0].id) == items[0]
    assert (documents, workspace.bank.count()) == ([], 0)
    assert take_attachments(turn_for(workspace, "other", attachments=[file])).items == items


def test_notes_that_end_with_a_quiz_are_a_source(attach, workspace):
    attached, _ = attach(notes_md=NOTES + "".join(QUESTION.replace("1", n) for n in "123"))
    assert attached == (["notes.md"], [])
    assert workspace.sources.search("gallbladder", 1)[0][0].document == "notes.md"


def test_an_exam_with_no_answers_marked_gives_items_with_no_key(attach):
    attached, reply = attach(exam_txt=QUESTION.replace("Answer: A", ""))
    assert [(each.keys, len(each.options)) for each in attached.items] == [([], 3)]
    assert "No answer is marked" in reply


def test_the_reply_says_what_was_not_read(attach):
    attached, reply = attach(exam_txt=QUESTION + "2. Discuss the role of bile.\n", photo_png="")
    assert len(attached.items) == 1
    assert "Discuss the role of bile" in reply
    assert "photo.png" in reply


def test_when_no_file_can_be_read_the_turn_ends(attach):
    with pytest.raises(InputError, match=r"slides\.pdf is damaged"):
        attach(slides_pdf="not a PDF")
