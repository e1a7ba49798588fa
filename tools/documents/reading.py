"""Reading a source document of any kind."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from knowledge.errors import InputError
from knowledge.items import Passage
from tools.documents.passages import Paragraph, Unread, check_length, packed
from tools.documents.plain import paragraphs_in
from tools.formats.limits import check_file

# Each module has `read(path)`, and is imported when it is used.
EXTENSIONS = {
    ".pdf": "pdf",
    ".docx": "word",
    ".pptx": "slides",
    ".md": "markdown",
    ".markdown": "markdown",
    ".txt": "plain",
}


class Contents(NamedTuple):
    passages: list[Passage]
    unread: list[str]  # places that gave no text, such as a scanned page


def read_document(path: Path) -> Contents:
    check_file(path)
    if path.suffix.lower() not in EXTENSIONS:
        raise InputError(f"Cannot read {path.name} as a source. Use one of: {' '.join(EXTENSIONS)}")
    reader = import_module(f"tools.documents.{EXTENSIONS[path.suffix.lower()]}")
    unread: list[str] = []

    def paragraphs() -> Iterator[Paragraph]:
        characters = 0
        for part in reader.read(path):
            if isinstance(part, Unread):
                unread.append(part.place)
                continue
            characters += len(part.text)
            check_length(characters, path)
            yield part

    passages = list(packed(paragraphs(), path.name))
    if not passages:
        raise InputError(f"{path.name} has no text.")
    return Contents(passages, list(dict.fromkeys(unread)))


def read_passages(path: Path) -> list[Passage]:
    return read_document(path).passages


def split_passages(text: str) -> list[Passage]:
    """Pasted text as passages."""
    return list(packed(paragraphs_in(text.replace("\r\n", "\n")), ""))
