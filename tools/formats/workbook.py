"""Excel workbooks."""

import datetime
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from fractions import Fraction
from io import BytesIO
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

from lxml import etree

from knowledge.errors import InputError
from knowledge.items import Item
from tools.formats.entries import Entry, Problem
from tools.formats.limits import Element, open_zip, parse_xml
from tools.formats.scripts import SHIFTS
from tools.formats.table import NO_HEADER, Row, as_table, table_entries

_WITH_SHIFTED_RUNS = etree.XPath(
    "s:sheetData/s:row/s:c[s:is/s:r/s:rPr/s:vertAlign]",
    namespaces={"s": "http://schemas.openxmlformats.org/spreadsheetml/2006/main"},
)
_NUMBER_FORMAT = re.compile(r'(#,##)?0(?:\.(0{1,20}))?(%|E\+0+)?(?:_.| ?"([^"]*)")?(?:;.*)?')


def read(path: Path) -> list[Entry]:
    survey = _survey(path)
    entries: list[Entry] = []
    found_header = False
    for name, rows in _read_sheets(path, survey):
        found = table_entries(rows)
        found_header = found_header or found is not None
        entries += found or []
        if found is None and rows:
            entries.append(Problem(f'sheet "{name}"', f"It {NO_HEADER}", skipped=False))
    if not found_header:
        raise InputError(f"{path.name} {NO_HEADER}")
    return entries + survey.pictures


def sheets_of(path: Path) -> list[tuple[str, list[Row]]]:
    """Each sheet's name and its filled rows, as Excel shows them."""
    return _read_sheets(path, _survey(path))


class _Survey(NamedTuple):
    """What openpyxl would not tell. Taking it holds every part to the limits first."""

    formula_sheets: set[str]
    pictures: list[Problem]
    shifted: dict[tuple[str, str], str]  # by part and cell; openpyxl flattens inline strings


def _survey(path: Path) -> _Survey:
    survey = _Survey(set(), [], {})
    with open_zip(path) as archive:
        for name in filter(re.compile(r"\.(?:xml|rels)$").search, archive.namelist()):
            root = parse_xml(archive.read(name), path.name)
            if root.find("{*}sheetData/*/*/{*}f") is not None:
                survey.formula_sheets.add(name)
            for cell in _WITH_SHIFTED_RUNS(root):
                survey.shifted[name, cell.get("r")] = "".join(map(_run_text, cell.iter("{*}r")))
            for row in root.iterfind("*/{*}from/{*}row") if "drawings/" in name else ():
                place = f"row {int(row.text) + 1}" if (row.text or "").isdecimal() else name
                survey.pictures.append(Problem(place, "A picture was not read.", skipped=False))
    return survey


def _run_text(run: Element) -> str:
    shift = "".join(setting.get("val", "") for setting in run.iter("{*}vertAlign"))
    return SHIFTS.get(shift, str)(run.findtext("{*}t", ""))


def _read_sheets(path: Path, survey: _Survey) -> list[tuple[str, list[Row]]]:
    try:
        return list(_sheets(path, survey))
    except (KeyError, ValueError, TypeError, IndexError, OSError) as error:
        raise InputError(f"{path.name} is damaged or is not an Excel workbook.") from error


def _sheets(path: Path, survey: _Survey) -> Iterator[tuple[str, list[Row]]]:
    from openpyxl import load_workbook

    with ExitStack() as stack, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which are not read

        def sheets(data_only: bool) -> list[Any]:
            file = stack.enter_context(path.open("rb"))
            book = load_workbook(file, read_only=True, data_only=data_only, rich_text=True)
            for sheet in stack.enter_context(closing(book)).worksheets:
                sheet.reset_dimensions()  # some programs state them wrongly
            return book.worksheets

        shown = sheets(data_only=True)
        typed = sheets(data_only=False) if survey.formula_sheets else None
        for at, sheet in enumerate(shown):
            prefix = f'sheet "{sheet.title}", ' if len(shown) > 1 else ""
            pairs = zip(sheet.rows, typed[at].rows if typed else repeat(()), strict=False)
            shifted = {
                c: t for (part, c), t in survey.shifted.items() if part == sheet._worksheet_path
            }
            rows = (
                _row(f"{prefix}row {n}", *pair, shifted)
                for n, pair in enumerate(pairs, 1)
                if pair[0]
            )
            yield sheet.title, [row for row in rows if any(row.cells)]


def _row(place: str, shown: Sequence[Any], typed: Sequence[Any], shifted: dict[str, str]) -> Row:
    cells, dates = [], {}
    for at, cell in enumerate(shown):
        value = shifted.get(cell.coordinate, cell.value) if shifted and cell.value else cell.value
        # A formula with no result, or an error for one, was meant as text.
        if typed and typed[at].data_type == "f" and (value is None or cell.data_type == "e"):
            value = str(getattr(typed[at].value, "text", typed[at].value))
        if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
            value = dates[at] = str(value).removesuffix(" 00:00:00")
        cells.append("" if value is None else _text(value, cell).strip())
    return Row(place, cells, dates=dates)


def _text(value: Any, cell: Any) -> str:
    if isinstance(value, list):  # runs of formatted text
        return "".join(
            run if isinstance(run, str) else SHIFTS.get(run.font.vertAlign, str)(run.text)
            for run in value
        )
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format)
    return str(value).replace("_x000D_\n", "\n").replace("\r\n", "\n")


def _number(value: float, number_format: str) -> str:
    """As the cell shows it: 25% and 0.50 are not 0.25 and 0.5 to an examinee."""
    if "?/" in number_format:
        fraction = Fraction(value).limit_denominator(999)
        whole, part = divmod(abs(fraction), 1)
        mixed = " " in number_format and whole and part
        return f"{'-' * (value < 0)}{whole} {part}" if mixed else str(fraction)
    found = _NUMBER_FORMAT.fullmatch(number_format)
    if not found:
        return f"{value:.15g}"
    kind = (found[3] or "f")[0]
    return f"{value:{',' * bool(found[1])}.{len(found[2] or '')}{kind}}{found[4] or ''}"


def write(items: Sequence[Item], path: Path) -> None:
    from xlsxwriter import Workbook

    # In memory, because XlsxWriter would otherwise leave the items in temporary files.
    with Workbook(packed := BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet("Items")
        look = {"num_format": "@", "text_wrap": True, "valign": "top"}
        body, heading = book.add_format(look), book.add_format(look | {"bold": True})
        for number, row in enumerate(as_table(items)):
            for column, text in enumerate(row):
                if text.startswith("<r>"):  # XlsxWriter would take this for its own markup
                    sheet.write_rich_string(number, column, "<", heading, "r>", text[3:] or " ")
                elif text:
                    sheet.write_string(number, column, text, body if number else heading)
        sheet.set_column(0, 0, 14, body)
        sheet.set_column(1, 1, 70, body)
        sheet.set_column(2, 30, 24, body)
        sheet.freeze_panes(1, 0)
    path.write_bytes(packed.getvalue())
