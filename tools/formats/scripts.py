"""Superscripts and subscripts as plain text, so that 10 with a raised 3 never becomes 103."""

import re

_PLAIN = "0123456789+-−–=()"
_RAISED = dict(zip(_PLAIN + "ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ", strict=True))
_LOWERED = dict(zip(_PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎", strict=True))
# Word raises these by itself, and they mean the same on the line.
_SAME_ON_THE_LINE = re.compile(r"st|nd|rd|th|[®™©°º′'*†‡]*")


def raised(text: str) -> str:
    return text if _SAME_ON_THE_LINE.fullmatch(text.strip()) else _shifted(text, _RAISED, "^")


def lowered(text: str) -> str:
    return _shifted(text, _LOWERED, "_")


SHIFTS = {"superscript": raised, "subscript": lowered}  # by Office's names


def _shifted(text: str, characters: dict[str, str], sign: str) -> str:
    core = text.strip()
    if all(character in characters for character in core):
        return "".join(characters.get(character, character) for character in text)
    return text.replace(core, f"{sign}({core})")
