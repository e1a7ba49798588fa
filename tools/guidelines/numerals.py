"""The number that a text begins with, however it is written."""

import re
from collections.abc import Callable
from math import pi, sqrt
from typing import Literal, NamedTuple

from tools.editing.numerals import NUMBER, value_of

Notation = Literal["decimal", "fraction", "power", "words"]

_DECIMAL = (
    r"(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+(?!\d)|[1-9]\d*|0|(?=\.\d))(?:\.\d+)?"
)
_EXPONENT = r"[({]?([-+]?\d{1,3})[)}]?"
_SHARES = {"half": 2, "halves": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
_SCALES = {
    "hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12,
    "万": 1e4, "億": 1e8, "亿": 1e8, "割": 0.1,
}  # fmt: skip
_SCALE = re.compile(rf" ?({'|'.join(_SCALES)})(?![a-z])")
_SIGN = re.compile(r"(-|minus |negative |マイナス|负)|\+")


class Numeral(NamedTuple):
    value: float
    notation: Notation
    step: float  # of the last digit shown; 0 when the number is exact as written
    rest: str


def leading_numeral(text: str) -> Numeral | None:
    sign = _SIGN.match(text)
    text = text[sign.end() :].lstrip() if sign else text
    for notation, pattern, evaluate in _FORMS:
        if not (found := pattern.match(text)):
            continue
        try:
            value = evaluate(*found.groups())
        except (ZeroDivisionError, OverflowError):
            return None
        rest, step = text[found.end() :], 0.0
        if notation == "decimal":
            step = 10.0 ** -len(found[0].partition(".")[2])
        if scale := _SCALE.match(rest):
            value, step, rest = value * _SCALES[scale[1]], 0.0, rest[scale.end() :]
        return Numeral(-value if sign and sign[1] else value, notation, step, rest.strip())
    return None


def _decimal(digits: str) -> float:
    return float(re.sub("[, ]", "", digits))


def _ratio(over: str, under: str) -> float:
    return _decimal(over) / _decimal(under)


def _form(notation: Notation, pattern: str, evaluate: Callable[..., float]) -> "_Form":
    return notation, re.compile(pattern, re.IGNORECASE | re.ASCII), evaluate


_Form = tuple[Notation, re.Pattern[str], Callable[..., float]]
_FORMS = (
    _form("fraction", rf"({_DECIMAL})? ?(?:π|pi\b)(?: ?/ ?(\d+))?",
          lambda times, under: pi * _ratio(times or "1", under or "1")),
    _form("fraction", rf"({_DECIMAL})? ?(?:√|sqrt)[({{]?({_DECIMAL})[)}}]?(?: ?/ ?(\d+))?",
          lambda times, square, under: sqrt(_decimal(square)) * _ratio(times or "1", under or "1")),
    _form("words", r"([一二两三四五六七八九]?)千([一二三四五六七八九十百零]*)"
          r"(?![米克瓦焦帕卡赫欧伏牛])",
          lambda n, rest: 1000 * value_of(n or "一") + value_of(rest.replace("零", "") or "0")),
    _form("power", rf"({_DECIMAL})(?:e| ?[×x*·] ?10 ?\^){_EXPONENT}",
          lambda base, power: _decimal(base) * 10.0 ** int(power)),
    _form("power", rf"({_DECIMAL})\^{_EXPONENT}", lambda base, power: _decimal(base) ** int(power)),
    _form("fraction", r"([1-9]\d*) (\d+)/(\d+)",
          lambda whole, over, under: int(whole) + _ratio(over, under)),
    _form("fraction", rf"({_DECIMAL})(?: ?/ ?| in | out of )({_DECIMAL})", _ratio),
    _form("fraction", rf"({NUMBER})分[の之]({NUMBER})",
          lambda under, over: value_of(over) / value_of(under)),
    _form("fraction", rf"百分之({NUMBER})", lambda over: value_of(over) / 100),
    _form("words", rf"({NUMBER}|an?)[- ]({'|'.join(_SHARES)})s?\b",
          lambda count, share: (1 if count.lower() in ("a", "an") else value_of(count))
          / _SHARES[share.lower()]),
    _form("words", r"half\b(?: an?\b)?(?![- ]li)|一半|半分$|半(?=時間|小时|年)", lambda: 0.5),
    _form("words", r"zero\b|零", lambda: 0.0),
    _form("decimal", rf"({_DECIMAL})(?![\d.,]\d|\d)", _decimal),
    _form("words", rf"(?!\d|pair|couple|ひと|ふた)({NUMBER})(?![a-z-])", value_of),
)  # fmt: skip
