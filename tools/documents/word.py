"""Word documents, by heading."""

from collections.abc import Iterator
from pathlib import Path

from tools.documents.passages import Outline, Paragraph, Unread
from tools.formats.entries import PICTURE_MARK
from tools.formats.word_text import read_paragraphs


def read(path: Path) -> Iterator[Paragraph | Unread]:
    outline = Outline()
    for paragraph in read_paragraphs(path):
        text = paragraph.text.replace(PICTURE_MARK, "").replace(
            "\t", " | " if paragraph.cells else " "
        )
        if paragraph.heading and text.strip():
            outline.enter(paragraph.heading, text)
        else:
            yield Paragraph(text, outline.place)
        if paragraph.unread:
            yield Unread(outline.place or "the text")
