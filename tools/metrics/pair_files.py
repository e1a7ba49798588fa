"""Reading originals and their paraphrases from a table or from JSON Lines."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from knowledge.errors import InputError
from tools.formats.csv_file import rows_in
from tools.formats.table import Row
from tools.formats.text import read_text
from tools.formats.workbook import sheets_of
from tools.metrics.paraphrases import Pair

MOST_PAIRS = 20_000

# For each part of a pair, the names of its field or column, best first.
_NAMES = (
    ("original", "original question", "source", "原文"),
    ("paraphrase", "paraphrased question", "candidate", "rewording", "stem", "言い換え", "改写"),
    ("reference", "参照", "参考"),
)
_NEEDS = 'needs "original" and "paraphrase" (or "source" and "candidate"), each with text'

Placed = tuple[str, Mapping[str, Any]]


class NoPairsError(InputError):
    """The file is of another kind, such as a file of items."""


def read_pairs(path: Path) -> list[Pair]:
    """The rows that `paraphrase --json` prints are read too, less those that were refused."""
    pairs = []
    for place, fields in _records(path):
        named = {_plain(name): value for name, value in fields.items()}
        texts = [next((named[n] for n in names if n in named), None) for names in _NAMES]
        pair = Pair(*(text.strip() if isinstance(text, str) else "" for text in texts))
        if pair.source and pair.candidate:
            pairs.append(pair)
        elif "error" not in named:
            raise (InputError if pairs else NoPairsError)(
                f"{path.name}, {place}: the row {_NEEDS}."
            )
        if len(pairs) > MOST_PAIRS:
            raise InputError(f"{path.name} has more than the limit of {MOST_PAIRS:,} pairs.")
    if not pairs:
        raise NoPairsError(f"{path.name} has no pairs. A row {_NEEDS}.")
    return pairs


def _records(path: Path) -> Iterator[Placed]:
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        for name, rows in sheets_of(path):
            yield from _under_header(rows, f"{path.name}, sheet {name}")
    elif suffix in (".jsonl", ".json"):
        yield from _json_rows(read_text(path), path.name)
    elif suffix in (".csv", ".tsv", ".txt"):
        text = read_text(path)
        tables = (list(_under_header(rows_in(text, mark), path.name)) for mark in ",;\t|")
        yield from next(filter(None, tables), ())
    else:
        raise NoPairsError(f"{path.name}: pairs are read from .jsonl, .csv, .tsv and .xlsx files.")


def _json_rows(text: str, name: str) -> Iterator[Placed]:
    lines = [text] if text.lstrip().startswith("[") else text.split("\n")
    for number, line in enumerate(lines, 1):
        try:
            found = json.loads(line) if (line := line.strip().lstrip("\ufeff")) else []
        except (ValueError, RecursionError) as error:
            raise NoPairsError(f"{name}, line {number}: not valid JSON.") from error
        for place, row in enumerate(found if isinstance(found, list) else [found], number):
            yield f"row {place}", row if isinstance(row, dict) else {}


def _under_header(rows: Iterable[Row], name: str) -> Iterator[Placed]:
    header: list[str] = []
    for row in rows:
        cells = list(map(_plain, row.cells))
        if not header:
            header = cells if all(set(names) & set(cells) for names in _NAMES[:2]) else []
        elif row.trouble or any(cells[len(header) :]):
            trouble = row.trouble or "It has more cells than the header."
            raise InputError(f"{name}, {row.place}: {trouble}")
        elif any(cells) and cells != header:
            yield row.place, dict(zip(header, row.cells, strict=False))


def _plain(name: str) -> str:
    return re.sub(r"[\s_]+", " ", name).strip().lower()
