"""Word documents of items with their answers."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from knowledge.items import Item
from tools.formats.entries import Entry, checked
from tools.formats.exam_text.entries import Sheet, typed_entries
from tools.formats.layout import key_letters, laid_out_items, note_parts, question_parts
from tools.formats.table import Row, table_entries
from tools.formats.word_output import NOTE, OPTION, STEM, language_of_items, paragraph, runs, save
from tools.formats.word_text import Paragraph, read_paragraphs


def read(path: Path) -> Iterator[Entry]:
    numbered = list(enumerate(read_paragraphs(path), 1))
    running = []
    for in_table, group in groupby(numbered, lambda pair: bool(pair[1].cells)):
        part = list(group)
        rows = (Row(f"paragraph {n}", list(p.cells), unread=p.unread) for n, p in part)
        if in_table and (entries := table_entries(rows)):  # a table with an item in each row
            yield from entries
        else:
            running += part
    yield from _running_text(running)


def _running_text(numbered: list[tuple[int, Paragraph]]) -> Iterator[Entry]:
    places, emphasised, unread = {}, {}, {}
    lines: list[str] = []
    indented: list[str] = []
    for number, part in numbered:
        unread[len(lines) + 1] = part.unread
        for at, line in enumerate((f"{part.text}\n" if part.heading else part.text).split("\n")):
            lines.append(line)
            indented.append("\t" + line if at else line)
            places[len(lines)], emphasised[len(lines)] = f"paragraph {number}", part.emphasised
    sheet = Sheet(places, emphasised, unread)
    laid_out = laid_out_items(indented)
    for span, item in laid_out:
        yield from checked(item, sheet.place(span.start), sheet.unread_in(span))
    if not laid_out:
        yield from typed_entries("\n".join(lines), sheet)


def write(items: Sequence[Item], path: Path) -> None:
    save(_paragraphs(items), path, language_of_items(items))


def _paragraphs(items: Sequence[Item]) -> Iterator[str]:
    for number, item in enumerate(items, 1):
        for at, (label, text) in enumerate(question_parts(item, number)):
            yield paragraph(OPTION if at else STEM, runs(label + text))
        for label, text in (("Answer: ", key_letters(item)), *note_parts(item)):
            yield paragraph(NOTE, runs(label + text))
