"""A spreadsheet's rows under a header, wherever that header stands."""

import csv
import io
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from knowledge.errors import InputError
from knowledge.language import comparable
from tools.formats.table import MAX_TITLE_ROWS
from tools.formats.text import read_text
from tools.formats.workbook import sheets_of

Rows = Iterator[tuple[str, list[str]]]  # each with its place; the cells are not trimmed

EXTENSIONS = (".csv", ".tsv", ".txt", ".xlsx")


class Table(NamedTuple):
    header: list[str]  # as `comparable` gives them
    rows: Rows


def find_table(path: Path, is_header: Callable[[list[str]], bool]) -> Table | None:
    for rows in _readings(path):
        for _, cells in islice(rows, MAX_TITLE_ROWS):
            if is_header(names := [comparable(cell) for cell in cells]):
                return Table(names, rows)
    return None


def _readings(path: Path) -> Iterator[Rows]:
    """Each sheet, or the text cut at each separator. The right one yields a header."""
    if path.suffix.lower() not in EXTENSIONS:
        raise InputError(f"{path.name} is not a table. Save it as {', '.join(EXTENSIONS)}.")
    if path.suffix.lower() == ".xlsx":
        for _, rows in sheets_of(path):
            width = max((len(row.cells) for row in rows), default=0)
            yield iter([(row.place, row.cells + [""] * (width - len(row.cells))) for row in rows])
    else:
        text = read_text(path)
        for delimiter in ",;\t|":
            yield _rows(path, text, delimiter)


def _rows(path: Path, text: str, delimiter: str) -> Rows:
    """Unlike `csv_file.rows_in`, this does no work by the cell: there may be tens of millions."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            if any(map(str.strip, cells)):
                yield f"row {number}", cells
    except csv.Error as error:
        place = f"{path.name}, line {reader.line_num}"
        raise InputError(f"{place}: a quotation mark is unmatched.") from error
