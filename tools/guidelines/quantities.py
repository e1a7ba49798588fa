"""Options that are amounts or ranges, and whether two of them coincide."""

import re
from functools import lru_cache
from math import inf, isclose
from typing import Literal, NamedTuple

from knowledge.aliases.spelling import OPTION_LABEL, written_plainly
from tools.guidelines.numerals import Notation, leading_numeral
from tools.guidelines.units import scale_of

_LONGEST = 60
_TIDYING = tuple(
    (re.compile(written), meant)
    for written, meant in (
        (r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"\1/\2"),
        (r"^\$+(.*?)\$+$|^\\\((.*)\\\)$", r"\1\2"),
        (r"\\times|\\cdot", "×"),
        (r"\\(?:text|mathrm)\{([^{}]*)\}|\\[,;! ]|\\(?=%)", r"\1"),
        (r"(?i)^(?:about|approximately|around|roughly|approx\.?|[~≈約约]|およそ|大约) ?", ""),
        (r"(?i)^an? (?=hour|minute|day|week|month|year)", "1 "),
        (r"^([時分秒时])速(.*)", r"\2/\1"),
        (r"^[毎每](小时|分钟|秒钟|[時分秒时日天])(.*)", r"\2/\1"),
        (r"(?<![\d.])(\d+)(?:(時間|分|年)半|个半(小时|月))$", r"\1.5\2\3"),
        (r"^([1-9]\d*) ?: ?([1-9]\d*)$", r"\1/\2 ratio"),
        (r"^(\d+) ?/ ?(min|minute|分)$", r"\1 count/\2"),
        (r"\\pi\b", "π"),
        (r"\\sqrt", "√"),
        (r"^([$€£¥]|Rs\.?) ?(.*)", r"\2 \1"),
        ("⁄", "/"),
    )
)
_VULGAR_FRACTION = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
_LABEL = re.compile(r"([A-Za-z][\w()]{0,12}) ?= ?")
_SECOND_PART = re.compile(r"(\D+?)(?:,| and)? ?(\d+ ?\D+)")
# What follows a number in a formula, a list or a name such as 5-HT is no unit.
_NOT_A_UNIT = re.compile(r"^[-+,:;=(/^*×]|[=+<>]|(?<![A-Za-z^-])\d|^[xyn]$")
_RANGE = re.compile(
    r"(?i)(?:between |from )?(.+?)(?:(?<![\^e(]) ?[-~〜] ?| to | and |から|至|到)(.+)"
)
_BELOW = re.compile(
    r"(?i)(?:<=?|≤|≦|less than|fewer than|under|below|up to|at most|小于|低于|不足) ?(.+)"
    r"|(.+?) ?(?:未満|以下|or less|or fewer)"
)
_ABOVE = re.compile(
    r"(?i)(?:>=?|≥|≧|more than|greater than|over|above|at least|大于|高于|超过) ?(.+)"
    r"|(.+?) ?(?:以上|or more)"
)


class Quantity(NamedTuple):
    value: float
    unit: str
    label: str  # the x of "x = 5"
    notation: Notation
    step: float


class Span(NamedTuple):
    low: float
    high: float
    unit: str


@lru_cache(maxsize=20_000)
def quantity_of(text: str) -> Quantity | None:
    if len(text) > _LONGEST:
        return None
    plain = _tidied(text)
    label = _LABEL.match(plain)
    number = leading_numeral(plain[label.end() :] if label else plain)
    if not number or (number.notation == "fraction" and "Hg" in number.rest):  # a blood pressure
        return None
    found = Quantity(number.value, number.rest, label[1] if label else "", *number[1:3])
    if (parts := _SECOND_PART.fullmatch(number.rest)) and " and " not in f" {parts[1]} ":
        return _summed(found._replace(unit=parts[1].strip()), quantity_of(parts[2])) or (
            None if _NOT_A_UNIT.search(number.rest) else found
        )
    return None if _NOT_A_UNIT.search(number.rest) else found


def agreement(first: Quantity, second: Quantity) -> Literal["equal", "rounded"] | None:
    """ "rounded" when one is the other, converted or divided out, to the digits that it shows."""
    if first.label and second.label and first.label != second.label:
        return None
    converted = in_unit(second, first.unit)
    if converted is None:
        return None
    if isclose(
        first.value,
        converted,
        rel_tol=1e-12,
        abs_tol=1e-9 * (first.unit != second.unit) * first.step,
    ):
        return "equal"
    if first.unit == second.unit and "fraction" not in (first.notation, second.notation):
        return None
    return "rounded" if _rounds_to(first, second) or _rounds_to(second, first) else None


def in_unit(quantity: Quantity, unit: str) -> float | None:
    if quantity.unit == unit:
        return quantity.value
    given, wanted = scale_of(quantity.unit), scale_of(unit)
    if given.base != wanted.base:
        return None
    return (quantity.value * given.factor + given.offset - wanted.offset) / wanted.factor


def common_values(texts: list[str]) -> list[float] | None:
    """Each text's value, or a range's middle, in one unit. None unless all are of one kind."""
    spans = [span for text in texts if (span := span_of(text))]
    if not spans or len(spans) < len(texts):
        return None
    unit = next((span.unit for span in spans if span.unit), "")
    values = []
    for span in spans:
        low, high = _ends(span._replace(unit=span.unit or unit) if span.low == 0 else span, unit)
        if low is None or high is None:
            return None
        values.append((low + high) / 2)
    return values


@lru_cache(maxsize=20_000)
def span_of(text: str) -> Span | None:
    """A range, a limit such as "over 60", or a single amount."""
    if len(text) > _LONGEST:
        return None
    plain = _tidied(text)
    for pattern in (_BELOW, _ABOVE):
        if (found := pattern.fullmatch(plain)) and (edge := quantity_of(found[1] or found[2])):
            ends = (-inf, edge.value) if pattern is _BELOW else (edge.value, inf)
            return Span(*ends, edge.unit)
    found = _RANGE.fullmatch(plain)
    if found and (" and " not in plain or plain.lower().startswith("between")):
        low, high = quantity_of(found[1].strip()), quantity_of(found[2].strip())
        if low and high and low.unit in ("", high.unit) and low.value < high.value:
            return Span(low.value, high.value, high.unit)
    single = quantity_of(text)
    return single and Span(single.value, single.value, single.unit)


def intersect(first: Span, second: Span) -> bool:
    """Ranges that only touch at an end are accepted, as most exams accept them."""
    if first.low == first.high and second.low == second.high:
        return False
    low, high = _ends(second, first.unit)
    return low is not None and high is not None and low < first.high and first.low < high


def _ends(span: Span, unit: str) -> tuple[float | None, float | None]:
    low, high = (in_unit(Quantity(end, span.unit, "", "decimal", 0), unit) for end in span[:2])
    return low, high


def _rounds_to(exact: Quantity, shown: Quantity) -> bool:
    value = in_unit(exact, shown.unit)
    if value is None or not shown.step or abs(shown.value) < 30 * shown.step:
        return False
    return abs(value - shown.value) <= shown.step / 2


def _summed(larger: Quantity, smaller: Quantity | None) -> Quantity | None:
    """1 h 30 min as 1.5 h."""
    extra = in_unit(smaller, larger.unit) if smaller and smaller.unit != larger.unit else None
    if extra is None or not 0 < extra < 1:
        return None
    return larger._replace(value=larger.value + extra, step=0)


def _tidied(text: str) -> str:
    plain = OPTION_LABEL.sub("", written_plainly(_VULGAR_FRACTION.sub(" ", text)))
    for written, meant in _TIDYING:
        plain = written.sub(meant, plain)
    return plain.strip()
