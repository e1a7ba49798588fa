"""CSV, with commas, semicolons or tabs."""

import csv
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from knowledge.errors import InputError
from knowledge.items import Item
from tools.formats.entries import Entry
from tools.formats.table import NO_HEADER, Row, as_table, table_entries
from tools.formats.text import read_text

# What a spreadsheet would run as a formula, or turn into a date or another number.
_CHANGED_ON_OPENING = re.compile(
    r"(?is)'*(?:(?!-(?:0|[1-9]\d*)(?:\.\d*[1-9])?$)[=+\-@＝＋－＠].*"
    r"|\d{1,4}[-/:]\d{1,4}(?:[-/:]\d{1,4})?|\d+ \d+/\d+|0\d+|\d*\.\d*0|\d{12,}"
    r"|[\d.]+e[-+]?\d+|\(\d+\)"
    r"|(?:jan|feb|mar|march|apr|may|jun|jul|aug|sept?|oct|nov|dec)[- ]?\d{1,2})"
)
_APOSTROPHE_NOTE = (
    "Cells that a spreadsheet would turn into formulas, dates or other numbers begin with an "
    "apostrophe. Itemwright removes it on import; an Excel workbook needs none."
)


def read(path: Path) -> list[Entry]:
    text = read_text(path)
    for delimiter in ",;\t|":  # the right one is the one that yields a header
        if (entries := entries_in(text, delimiter)) is not None:
            return entries
    raise InputError(f"{path.name} {NO_HEADER if text.strip() else 'is empty.'}")


def entries_in(text: str, delimiter: str) -> list[Entry] | None:
    return table_entries(rows_in(text, delimiter))


def rows_in(text: str, delimiter: str) -> Iterator[Row]:
    lines = text.split("\n")
    at = number = 0
    while at < len(lines):
        number += 1
        rest = (lines[place] + "\n" for place in range(at, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            yield Row(f"row {number}", [_unguarded(cell.strip()) for cell in next(reader)])
            at += reader.line_num
        except csv.Error:
            # Go on from the next line: an open quotation mark must not swallow the rows below.
            trouble = "A quotation mark is unmatched, or a cell has over 131,072 characters."
            yield Row(f"row {number}", [], trouble)
            at += 1


def _at_risk(cell: str) -> bool:
    return bool(_CHANGED_ON_OPENING.fullmatch(cell[:60]))


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _at_risk(cell[1:]) else cell


def write(items: Sequence[Item], path: Path) -> list[str]:
    notes = []
    # Without the byte order mark, Excel garbles everything but ASCII.
    with path.open("w", encoding="utf-8-sig", newline="") as out:
        # Quoted throughout, so that an Excel that splits at semicolons cannot cut a cell.
        writer = csv.writer(out, quoting=csv.QUOTE_ALL)
        for row in as_table(items):
            guarded = ["'" + cell if _at_risk(cell) else cell for cell in row]
            writer.writerow(guarded)
            if guarded[1:] != row[1:]:
                notes = [_APOSTROPHE_NOTE]
    return notes
