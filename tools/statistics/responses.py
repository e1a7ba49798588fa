"""Reading a key and a table of answers, one row an examinee and one column an item."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from operator import itemgetter
from pathlib import Path

import numpy as np

from knowledge.errors import InputError
from knowledge.language import Language, Phrase, comparable
from tools.formats.entries import excerpt
from tools.statistics import wording
from tools.statistics.marks import Kind, Marks, is_blank, kind_of, marks_in, plain, says_either
from tools.statistics.tables import Table, find_table
from tools.statistics.wording import some

MOST_SPELLINGS = 5_000
# Under this share of answers with several marks, those are slips on a single-answer item.
_SELECT_ALL = 0.1
_ROW_OF_ANSWERS = re.compile(r"\n[^\n]*[,;\t|]\w{0,2}[,;\t|]")
_NO_EXAMINEE = re.compile(
    r"(?:(?:answer )?key|(?:correct )?answers?|correct|totals?|sum|mean|average"
    r"|正答|正解|答案|合計|合计|总计|平均)[:：]?"
)


@dataclass(frozen=True)
class Column:
    id: str
    kind: Kind
    key: Marks
    either: bool  # any one of the keys is right, rather than all together
    patterns: list[Marks | None]  # what was answered; None is a stray entry
    answers: np.ndarray  # each examinee's, as a place in `patterns`

    def right(self) -> np.ndarray:
        """For each pattern."""
        accepted = [frozenset([mark]) for mark in self.key] if self.either else []
        return np.array([marks in (self.key, *accepted) for marks in self.patterns])


@dataclass
class Notes:
    """What was done with anything irregular, in the reader's language."""

    language: Language = "en"
    lines: list[str] = field(default_factory=list)

    def add(self, phrase: Phrase, names: Sequence[str], **values: object) -> None:
        if names:
            self.lines.append(phrase(self.language, names=some(names), **values))


def _key_table(path: Path) -> Table | None:
    return find_table(path, lambda names: {"item", "key"} <= set(names))


def is_key_file(path: Path) -> bool:
    try:
        table = _key_table(path)
    except InputError:
        return False
    return table is not None and not {"stem", "question"} & set(table.header)


def holds_answers(path: Path, keys: dict[str, str]) -> bool:
    try:
        return bool(_table(path, keys))
    except InputError:
        return False


def read_key(path: Path) -> dict[str, str]:
    if not (table := _key_table(path)):
        raise InputError(f"{path.name} needs a header row with the columns item and key.")
    keys, names = dict[str, str](), dict[str, str]()
    for place, cells in table.rows:
        if any(map(str.strip, cells[len(table.header) :])):
            raise InputError(f'{path.name}, {place} has too many cells. Write two keys as "BD".')
        named = dict(zip(table.header, map(str.strip, cells), strict=False))
        item, key = named.get("item", ""), named.get("key", "")
        if (comparable(item), comparable(key)) == ("item", "key"):
            continue
        if not item or is_blank(key):
            raise InputError(f"{path.name}, {place} needs both an item and its key.")
        item = names.setdefault(comparable(item), item)
        keys[item] = key if keys.get(item, key) == key else f"{keys[item]}|{key}"
    if not keys:
        raise InputError(f"{path.name} holds no keys.")
    return keys


def read_responses(
    path: Path, keys: dict[str, str], missing: Sequence[str], notes: Notes
) -> list[Column]:
    omitted = set(map(plain, missing))
    if clash := [item for item, key in keys.items() if plain(key) in omitted]:
        raise InputError(f"The code for an omitted answer is also the key of {some(clash)}.")
    codes, spellings, places = _coded(path, keys, notes)
    kinds = [kind_of(key) for key in keys.values()]
    readings = {
        kind: [
            Marks() if is_blank(cell) or plain(cell) in omitted else marks_in(cell, kind)
            for cell in spellings
        ]
        for kind in set(kinds)
    }
    # A footer or a second header has entries, but none is an answer.
    answered, stray = np.zeros((2, len(places)), bool)
    for kind, column in zip(kinds, codes, strict=True):
        answered |= np.array([bool(marks) for marks in readings[kind]], bool)[column]
        stray |= np.array([marks is None for marks in readings[kind]], bool)[column]
    kept = answered | ~stray
    if answered.sum() < 2:
        raise InputError(
            f"{path.name} needs two or more examinees whose answers are written like the keys, "
            f"such as {excerpt(next(iter(keys.values())))}."
        )
    notes.add(wording.NO_EXAMINEE, [places[at] for at in np.flatnonzero(~kept)])
    notes.add(wording.ABSENT, [places[at] for at in np.flatnonzero(kept & ~answered)])
    columns, strays = [], []
    for (item, key), kind, column in zip(
        keys.items(), kinds, codes.compress(kept, axis=1), strict=True
    ):
        seen = {code: readings[kind][code] for code in np.flatnonzero(np.bincount(column)).tolist()}
        strays += [f"{item} {excerpt(spellings[at])}" for at in seen if seen[at] is None]
        columns.append(_column(item, key, kind, seen, column))
    notes.add(wording.STRAY, strays)
    notes.add(wording.NOBODY_RIGHT, [column.id for column in columns if not column.right().any()])
    notes.add(wording.EITHER, [column.id for column in columns if column.either])
    notes.add(wording.ALL, [one.id for one in columns if len(one.key) > 1 and not one.either])
    return columns


def _column(
    item: str, key: str, kind: Kind, seen: dict[int, Marks | None], codes: np.ndarray
) -> Column:
    patterns = list(dict.fromkeys(seen.values()))
    places = np.zeros(max(seen) + 1, np.uint16)
    places[list(seen)] = [patterns.index(marks) for marks in seen.values()]
    answers, keyed = places[codes], marks_in(key, kind) or Marks()
    marked, counts = np.array([len(marks or ()) for marks in patterns]), np.bincount(answers)
    single = counts[marked > 1].sum() < _SELECT_ALL * counts[marked > 0].sum()
    if key.isdecimal() and keyed in patterns:
        single = False  # 12 may be the twelfth option
    either = len(keyed) > 1 and (says_either(key) or bool(single))
    return Column(item, kind, keyed, either, patterns, answers)


def _coded(
    path: Path, keys: dict[str, str], notes: Notes
) -> tuple[np.ndarray, list[str], list[str]]:
    """Items by examinees, each cell as the number of its spelling, which is then read only once."""
    table = _table(path, keys)
    columns = [table.header.index(comparable(item)) for item in keys]
    pick = itemgetter(*columns, columns[0])  # one index alone would not give a tuple
    spellings: dict[str, int] = defaultdict(count().__next__)
    codes, places = array("I"), []
    for place, cells in _examinees(path, table, columns, notes):
        codes.fromlist(list(itemgetter(*pick(cells))(spellings)))
        places.append(place)
        if len(spellings) > MOST_SPELLINGS:
            raise InputError(
                f"{path.name} has over {MOST_SPELLINGS:,} different answers. "
                "The key must list only multiple-choice items."
            )
    grid = np.frombuffer(codes, np.uintc).reshape(-1, len(columns) + 1)[:, :-1]
    return np.ascontiguousarray(grid.T, np.uint16), list(spellings), places


def _table(path: Path, keys: dict[str, str]) -> Table:
    wanted = {comparable(item): item for item in keys}
    table = find_table(path, lambda names: 2 * len(wanted.keys() & names) > len(wanted))
    table = table or find_table(path, lambda names: bool(wanted.keys() & names))
    header = table.header if table else []
    absent = [item for name, item in wanted.items() if name not in header]
    if absent or not table:
        raise InputError(f"{path.name} has no column for these items of the key: {some(absent)}.")
    if twice := [item for name, item in wanted.items() if header.count(name) > 1]:
        raise InputError(f"{path.name} has more than one column for {some(twice)}.")
    return table


def _examinees(
    path: Path, table: Table, columns: list[int], notes: Notes
) -> Iterator[tuple[str, list[str]]]:
    width, labelled = len(table.header), 0 not in columns
    leftmost, rightmost = min(columns), max(columns)
    short, others = [], []
    for place, cells in table.rows:
        if any(map(str.strip, cells[width:])) or _swallowed_rows(cells):
            raise InputError(
                f"{path.name}, {place} does not fit the header. "
                "Look for an unmatched quotation mark, or two answers parted by a comma."
            )
        first = cells[0].strip().casefold()
        repeats = first == table.header[0] and list(map(comparable, cells)) == table.header
        if repeats or (labelled and _NO_EXAMINEE.fullmatch(first)) or len(cells) <= leftmost:
            others.append(place)
            continue
        if len(cells) <= rightmost:
            short.append(place)
            cells += [""] * width
        yield place, cells
    notes.add(wording.NO_EXAMINEE, others)
    notes.add(wording.SHORT, short)


def _swallowed_rows(cells: list[str]) -> bool:
    """An open quotation mark takes the rows below into its cell."""
    return "\n" in "".join(cells) and any(map(_ROW_OF_ANSWERS.search, cells))
