"""Items as the rows of a spreadsheet, whichever file it came in."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from string import ascii_lowercase, ascii_uppercase
from typing import Any, NamedTuple, get_args

from knowledge.items import Item, Option, Status
from knowledge.language import comparable
from tools.formats.columns import EXTRA, Columns, header_in, role_of
from tools.formats.entries import Entry, Problem, checked, excerpt, item_read
from tools.formats.layout import joined_tags, key_letters, split_list
from tools.formats.losses import plain
from tools.ordering import KeyPlaces, interleaved

MAX_TITLE_ROWS = 50
NO_HEADER = (
    "has no header row. Name the columns, such as: stem, key, distractor 1, distractor 2; "
    "or: question, A, B, C, D, answer."
)
_LABEL_SEPARATOR = re.compile(r"[\s,;、/&+・|.()]+|\band\b")


class Row(NamedTuple):
    place: str
    cells: list[str]
    trouble: str = ""  # why the row cannot be trusted
    dates: dict[int, str] | None = None  # the cells that the spreadsheet holds as dates
    unread: tuple[str, ...] = ()


def table_entries(rows: Iterable[Row]) -> list[Entry] | None:
    """None if no header is found. Title rows above it and empty rows are passed over."""
    filled = (row for row in rows if row.trouble or any(row.cells))
    headers = (header_in(row.cells) for row in islice(filled, MAX_TITLE_ROWS))
    columns = next(filter(None, headers), None)
    if columns is None:
        return None
    width = len(columns.names)
    body = [
        row._replace(cells=row.cells + [""] * (width - len(row.cells)))
        for row in filled
        if row.cells != columns.names
    ]
    reader = _Reader(columns, body)
    return [entry for row in body for entry in reader.entries(row)]


class _Reader:
    def __init__(self, columns: Columns, body: list[Row]) -> None:
        self._columns = columns
        self._places = KeyPlaces()
        # "2" may be an option's number or its text. The rows where only one fits settle it.
        self._fits = Counter(self._fit(row.cells) for row in body)
        self._from_zero = any(
            columns.cell(row.cells, "key") == "0" and "0" not in self._options(row.cells).values()
            for row in body
        )

    def entries(self, row: Row) -> list[Entry]:
        columns, cells = self._columns, row.cells
        item_id = columns.cell(cells, "id")
        try:
            self._check(row)
            options = self._keyed(cells) if self._options(cells) else self._keys_first(cells)
        except ValueError as error:
            return [Problem(row.place, str(error), item_id)]
        extra = {
            columns.names[at].removeprefix(EXTRA) or f"column {at + 1}": cells[at]
            for at in columns.by_role["extra"]
            if cells[at]
        }
        status = columns.cell(cells, "status").lower().replace(" ", "_") or "draft"
        if status not in get_args(Status):
            status, extra["status"] = "draft", columns.cell(cells, "status")
        stem = columns.cell(cells, "stem")
        item = item_read(
            "\n\n".join([*columns.cells(cells, "vignette"), stem]) if stem else "",
            options,
            item_id,
            title=columns.cell(cells, "title"),
            explanation=columns.cell(cells, "explanation"),
            tags=tuple(split_list(columns.cell(cells, "tags"))),
            status=status,
            extra=extra,
        )
        return checked(item, row.place, row.unread, item_id)

    def _check(self, row: Row) -> None:
        names = self._columns.names
        if row.trouble:
            raise ValueError(row.trouble)
        if any(row.cells[len(names) :]):
            raise ValueError("The row has more cells than the header. Is a comma or quote astray?")
        for at, shown in (row.dates or {}).items():
            if at not in self._columns.by_role["extra"]:
                raise ValueError(
                    f'"{names[at]}" holds the date or time {shown}, which is what a spreadsheet '
                    "makes of text such as 1/2. Format the cell as text and type it again."
                )

    def _options(self, cells: list[str]) -> dict[str, str]:
        if "option" in self._columns.by_role:
            return self._columns.by_label(cells, "option")
        if {"distractor", "distractors"} & self._columns.by_role.keys():
            return {}
        listed = split_list(self._columns.cell(cells, "options"), "\n|;")
        return dict(zip(ascii_lowercase, listed, strict=False))

    def _answers(self, cells: list[str]) -> list[str]:
        several = split_list(self._columns.cell(cells, "keys"), "\n|;")
        return [*self._columns.cells(cells, "key"), *several]

    def _readings(self, cells: list[str]) -> tuple[set[str], set[str]]:
        """The options that the answer names if read as labels, and if read as text."""
        options, answers = self._options(cells), self._answers(cells)
        if not options:
            return set(), set()
        by_label = [_labels_named(answer, options) for answer in answers]
        by_text = [_texts_named(answer, options) for answer in answers]
        return _union(by_label), _union(by_text)

    def _fit(self, cells: list[str]) -> str:
        by_label, by_text = self._readings(cells)
        if bool(by_label) == bool(by_text):
            return "either"
        return "text" if by_text else _label_kind("".join(self._answers(cells)))

    def _keyed(self, cells: list[str]) -> list[Option]:
        options, answers = self._options(cells), ", ".join(self._answers(cells))
        by_label, by_text = self._readings(cells)
        labels_alone, texts_alone = self._fits[_label_kind(answers)], self._fits["text"]
        counted = answers.isdecimal() and not by_text
        if counted and self._from_zero:
            raise ValueError("The answers count from 0. Use letters, or call the column key_index.")
        if by_label and by_text and by_label != by_text:
            if texts_alone and not labels_alone:
                by_label = by_text
            elif (texts_alone and labels_alone) or (answers.isdecimal() and not labels_alone):
                raise ValueError(
                    f"The answer {excerpt(answers)} could be an option's label or its text. "
                    "Use letters throughout."
                )
        index = self._columns.cell(cells, "key index")
        keys = (
            by_label
            or by_text
            or {o for n, o in enumerate(options) if not answers and str(n) == index}
        )
        if answers and not keys:
            raise ValueError(f"The answer {excerpt(answers)} names no single option.")
        rationales = self._columns.by_label(cells, "rationale")
        return [
            Option(text=text, is_key=label in keys, rationale=rationales.get(label, ""))
            for label, text in options.items()
        ]

    def _keys_first(self, cells: list[str]) -> list[Option]:
        columns = self._columns
        if "option" in columns.by_role and re.fullmatch(r"[A-Ha-h]", columns.cell(cells, "key")):
            raise ValueError("The row has an answer letter but no options.")
        keys = [Option(text=text, is_key=True) for text in self._answers(cells)]
        several = split_list(columns.cell(cells, "distractors"), "\n|;")
        distractors = [
            Option(text=text) for text in (*columns.cells(cells, "distractor"), *several)
        ]
        index = columns.cell(cells, "key index")
        if len(keys) == 1 and index in map(str, range(len(distractors) + 1)):
            return interleaved(keys, distractors, [int(index)])
        return self._places.placed(columns.cell(cells, "stem"), keys, distractors)


def _label_kind(answer: str) -> str:
    return "number" if answer[:1].isdecimal() else "letter"


def _union(named: list[set[str]]) -> set[str]:
    return set().union(*named) if all(named) else set()


def _labels_named(answer: str, options: dict[str, str]) -> set[str]:
    """A letter may name a numbered column, and a number a lettered one."""
    lettered = not next(iter(options)).isdecimal()
    text = re.sub(r"^(?:option|choice|answer|选项|選択肢) ?", "", comparable(answer))
    tokens = [token for token in _LABEL_SEPARATOR.split(text) if token]
    if len(tokens) == 1 and tokens[0].isalpha() and answer.isupper():
        tokens = list(tokens[0])  # ABD
    repeated = re.match(r"\(?([A-Za-z])[.):] ?(.+)", answer, re.DOTALL)  # B. Naloxone
    if repeated and options.get(repeated[1].lower()) == repeated[2]:
        tokens = [repeated[1].lower()]
    if re.search(r"\d[./]\d", text):
        return set()
    numbers = [str(number) for number in range(1, 27)]
    other, own = (numbers, ascii_lowercase) if lettered else (ascii_lowercase, numbers)
    same = dict(zip(other, own, strict=True))
    labels = {same.get(token, token) for token in tokens}
    return labels if labels <= options.keys() else set()


def _texts_named(answer: str, options: dict[str, str]) -> set[str]:
    def one(text: str) -> set[str]:
        for form in (str, comparable):
            if same := {label for label, option in options.items() if form(option) == form(text)}:
                return same if len(same) == 1 else set()
        return set()

    return one(answer) or _union([one(part) for part in split_list(answer, "\n|;")])


def as_table(items: Sequence[Item]) -> Iterator[list[str]]:
    """The header and a row an item. Columns that would be empty throughout are left out."""
    letters = ascii_uppercase[: max(2, *(len(item.options) for item in items))]
    rows = [_cells(item) for item in items]
    used = dict.fromkeys(name for row in rows for name, text in row.items() if text)
    leading = ["id", "stem", *(f"option {letter}" for letter in letters), "answer"]
    notes = ["explanation", *(f"rationale {x}" for x in letters), "title", "tags", "status"]
    header = list(dict.fromkeys([*leading, *(name for name in notes if name in used), *used]))
    yield header
    yield from ([row.get(name, "") for name in header] for row in rows)


def _cells(item: Item) -> dict[str, str]:
    cells = {"id": item.id, "stem": item.stem, "answer": key_letters(item), "title": item.title}
    cells |= {"explanation": item.explanation, "tags": joined_tags(item.tags)}
    cells["status"] = "" if item.status == "draft" else item.status
    for letter, option in zip(ascii_uppercase, item.options, strict=False):
        cells |= {f"option {letter}": option.text, f"rationale {letter}": option.rationale}
    return cells | {_extra_name(name): _extra_text(value) for name, value in item.extra.items()}


def _extra_name(name: str) -> str:
    return plain(name if role_of(name)[0] == "extra" and name[:7] != EXTRA else EXTRA + name)


def _extra_text(value: Any) -> str:
    return plain(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
