"""What a cell says was chosen: "b", "2.0", "B, D" or an option's own words."""

import re
import unicodedata
from typing import Literal

from knowledge.language import comparable

Marks = frozenset[str]  # empty: omitted
Kind = Literal["letters", "numbers", "words"]

_BLANKS = ("", "NA", "N/A", "#N/A", "NAN", "NULL", "-", ".")
_SEPARATORS = re.compile(r"[\s,;、/|&+・.()\[\]]+|\b(?:AND|OR)\b")
_WHOLE_NUMBER = re.compile(r"^0*(-?\d+)(?:[.,]0+)?(?:E\+?0+)?$")
_EITHER = re.compile(r"(?i)\bor\b")


def plain(cell: str) -> str:
    return _WHOLE_NUMBER.sub(r"\1", unicodedata.normalize("NFKC", cell).strip().upper())


def is_blank(cell: str) -> bool:
    return plain(cell) in _BLANKS


def kind_of(key: str) -> Kind:
    for kind in ("letters", "numbers"):
        if marks_in(key, kind):
            return kind
    return "words"


def marks_in(cell: str, kind: Kind) -> Marks | None:
    """None if the cell is no answer of this kind."""
    if kind == "words":
        return frozenset(map(comparable, cell.split("|")))
    parts = [part for part in _SEPARATORS.split(plain(cell)) if part]
    if kind == "letters":
        # Run together, only the first letters count, or any word would be a set of marks.
        sound = all(re.fullmatch("[A-Z]|[A-H]+", part) for part in parts)
        parts = list("".join(parts))
    else:
        sound = all(re.fullmatch(r"[0-9]{1,5}", part) for part in parts) and "-" not in cell
        # "13" is the first option and the third.
        parts = [mark for part in parts for mark in (part if _is_a_run(part) else [part])]
    return frozenset(parts) if sound and parts and len(set(parts)) == len(parts) else None


def _is_a_run(digits: str) -> bool:
    return set(digits) <= set("123456") and len(set(digits)) == len(digits)


def says_either(key: str) -> bool:
    return bool(_EITHER.search(key))


def in_order(marks: Marks | set[str]) -> list[str]:
    return sorted(marks, key=lambda mark: (len(mark), mark))
