import io
import zipfile

import pytest

from knowledge.errors import InputError
from tools.formats import export, limits, read_items


def zipped(name, content):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return data.getvalue()


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "big.csv").open("wb") as sparse:
        sparse.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="limit of 200 MB"):
        read_items(tmp_path / "big.csv")


@pytest.mark.parametrize("name", ["a.zip", "a.docx", "a.xlsx"])
def test_a_zip_that_unzips_too_far_is_refused(read, name):
    with pytest.raises(InputError, match="unzips to 21 MB"):
        read(name, zipped("word/document.xml", b" " * 21_000_000))


@pytest.mark.parametrize("depth", [101, 5000])
def test_deep_nesting_is_refused(read, depth):
    with pytest.raises(InputError, match="limit of 100 levels"):
        read("a.xml", "<quiz>" * depth + "</quiz>" * depth)
    _, [problem] = read("a.jsonl", f'{{"stem": "x", "key": "y", "z": {"[" * depth}{"]" * depth}}}')
    assert "limit of 100 levels" in problem.message


def test_entities_are_never_resolved(read, tmp_path):
    (tmp_path / "other.txt").write_text("not an item")
    for definition in (f'SYSTEM "{(tmp_path / "other.txt").as_uri()}"', '"text"'):
        xml = f"<!DOCTYPE quiz [<!ENTITY e {definition}>]><quiz>&e;</quiz>"
        for name, content in (("a.xml", xml), ("a.docx", zipped("word/document.xml", xml))):
            with pytest.raises(InputError, match="entities, which are never resolved"):
                read(name, content)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.docx", b"plain text", "damaged"),
        ("a.xlsx", zipped("a.txt", "x"), "not an Excel workbook"),
        ("a.xlsx", b"\xd0\xcf\x11\xe0 and so on", "password or is in an old Office format"),
        ("a.xml", b"<quiz><question>", "not valid XML"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        ("a.gift", b"", "holds no items"),
        ("a.pdf", b"%PDF", "Cannot tell the format"),
    ],
)
def test_a_file_of_the_wrong_kind_gets_its_cause(read, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read(name, content)


def test_neither_a_paper_nor_its_key_is_overwritten_unasked(item, tmp_path):
    (tmp_path / "exam-key.docx").write_text("mine")
    with pytest.raises(InputError, match=r"exam-key\.docx already exists"):
        export([item("Which?", "*a", "b")], tmp_path / "exam.docx", "exam")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        ("exam-key.docx", "mine")
    ]


def test_a_write_that_fails_midway_leaves_the_old_file(item, tmp_path, monkeypatch):
    def fill_the_disk(items, path):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("tools.formats.gift.write", fill_the_disk)
    (tmp_path / "quiz.gift").write_text("mine")
    with pytest.raises(InputError, match="No space left"):
        export([item("Which?", "*a", "b")], tmp_path / "quiz.gift", overwrite=True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
