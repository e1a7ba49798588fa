"""JSON Lines, the one format that holds everything."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from knowledge.errors import InputError
from knowledge.items import Item
from tools.formats.entries import Entry, Problem
from tools.formats.limits import MAX_NESTING
from tools.formats.rows import item_from_row, item_to_row, row_id
from tools.formats.text import read_text, write_text
from tools.ordering import KeyPlaces

_TOO_DEEP = f"The row is nested deeper than the limit of {MAX_NESTING} levels."


def read(path: Path) -> Iterator[Entry]:
    places = KeyPlaces()
    for place, row in _rows(read_text(path)):
        if isinstance(row, ValueError):
            cause = str(row).replace("line 1 ", "")
            yield Problem(place, _TOO_DEEP if "recursion" in cause else f"Not valid JSON: {cause}.")
        elif not isinstance(row, dict):
            yield Problem(place, "The row is not a JSON object.")
        elif _is_too_deep(row):
            yield Problem(place, _TOO_DEEP)
        else:
            try:
                yield item_from_row(row, places)
            except InputError as error:
                yield Problem(place, str(error), row_id(row))


def write(items: Sequence[Item], path: Path) -> None:
    write_text(path, (json.dumps(item_to_row(item), ensure_ascii=False) + "\n" for item in items))


def _rows(text: str) -> Iterator[tuple[str, Any]]:
    whole = _parsed(text)
    if isinstance(whole, list):  # saved as one JSON array
        yield from ((f"row {number}", row) for number, row in enumerate(whole, 1))
    elif isinstance(whole, dict):
        yield "line 1", whole
    else:
        for number, line in enumerate(text.split("\n"), 1):
            # A byte order mark is left in mid-file when files are joined.
            if row := line.strip().lstrip("\ufeff"):
                yield f"line {number}", _parsed(row)


def _parsed(text: str) -> Any:
    try:
        return from_json(text)
    except ValueError as error:
        return error


def _is_too_deep(row: dict[str, Any]) -> bool:
    level: list[Any] = [row]
    for _ in range(MAX_NESTING):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, dict | list)
        ]
        if not level:
            return False
    return True
