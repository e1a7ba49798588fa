"""Writing tables: workbooks in which text stays text, and columns for a terminal."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from knowledge.errors import InputError
from knowledge.files import replacing
from tools.formats.losses import plain


@contextmanager
def new_workbook(path: Path) -> Iterator[Any]:
    from xlsxwriter import Workbook

    try:
        with (
            replacing(path) as draft,
            draft.open("wb") as out,
            Workbook(out, {"in_memory": True}) as book,
        ):
            yield book
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error


def write_row(sheet: Any, row: int, cells: Sequence[object], look: Any) -> None:
    for column, cell in enumerate(cells):
        if isinstance(cell, str) and cell:
            # XlsxWriter would take "<r>" at the start for its own markup.
            sheet.write_string(row, column, " " * cell.startswith("<r>") + plain(cell), look)
        else:
            sheet.write(row, column, cell, look)


def as_columns(rows: Sequence[Mapping[str, object]]) -> str:
    lines = [list(rows[0]), *([str(cell) for cell in row.values()] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
