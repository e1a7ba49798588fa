"""The quantities in a plain problem: where each stands, its unit, and whether it is a constant."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace
from decimal import Decimal

from tools.editing.numerals import NUMBER as SPELT
from tools.editing.numerals import value_of
from tools.templates.constants import is_constant
from tools.templates.units import NONE, RATE, UNIT, Unit, unit_of

_POWER = r"(?:\^ ?[({]?[-−–+]?\d{1,2}[)}]?|⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,2})"
NUMBER = (
    r"(?:(?<![\w)°%])[-−–])?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d{1,3}(?:[ \u202f\u00a0]000)+(?!\d)"
    r"|\d{1,15}|(?<![\w.)])(?=\.\d))(?:\.\d{1,15}|,\d{1,2}(?!\d))?"
    rf"(?:[eE][-+]?\d{{1,2}}(?!\d)| ?[×x*·] ?10{_POWER}|(?<=10){_POWER})?"
)
_LATEX_GAP = r"(?:\$\$|\\\)) ?|(?: |~|\\[ ,;]){0,3}\\(?:text|mathrm)\{[ ~]?"
_QUANTITY = (
    r"(?P<before>(?<!\$)[$€£¥]|[時分秒时]速)?(?<![A-Za-z\d_^.])"
    rf"(?P<number>{NUMBER}|\b(?i:(?!\d|pair|couple)(?=[a-z]){SPELT}|twice|half(?!.li))\b)"
    r"(?!\d|st\b|nd\b|rd\b|th\b)(?P<scale> (?:thousand|million|billion)\b)?"
    rf"(?:(?:[ \u00a0\u202f-]|{_LATEX_GAP})?(?P<unit>{UNIT})(?:\}}\^\{{?(?P<power>[23]))?"
    rf"|(?P<rate>{RATE}))?"
)
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
_NO_QUANTITY = re.compile(
    r"(?i:\b\w+ (?:decimal places?|significant (?:figures?|digits?)|s\.?f\b|d\.?p\b|sig\.? figs?)"
    r"|nearest [\d.]+|^\s*(?:Q|question |problem |問)?\d{1,3}[.):](?!\d)"
    r"|[(\[]\d+ (?:marks?|points?)|\ba few \w+)"
    r"|\b(?:Fig(?:ure|\.)?|Table|Chapter|Question|Year|Grade) \d+|\b[A-Za-z]{3,}-\d+\b"
    rf"|\b{_MONTH} \d\d?, \d{{4}}|\b\d\d? {_MONTH} \d{{4}}"
    r"|\b(?:[Ii]n|[Tt]he) (?:1[5-9]|20)\d\d(?=,|\.\s| [A-Z][a-z]{3})"
    r"|\d{1,2}:\d\d(?= ?[ap]\.?m)|\d+-year-old|\d+[歳岁]|\(1 ?\w+ ?=[^)]*\)"
    r"|有効数字\d桁|小数第\d位|保留\d位"
)
_WORDS = {"twice": "2", "half": "0.5"}
_SCALES = {" thousand": 1e3, " million": 1e6, " billion": 1e9}
_PER_TIME = {"時速": "/h", "时速": "/h", "分速": "/min", "秒速": "/s"}
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}
SYMBOLS = {
    "m": "d", "s": "t", "kg": "m", "m/s": "v", "m/s^2": "a", "N": "F", "J": "E", "W": "P",
    "V": "V", "A": "I", "ohm": "R", "C": "Q", "F": "C", "Hz": "f", "Pa": "p", "K": "T",
    "m^2": "A", "m^3": "V", "kg/m^3": "rho", "N/m": "k", "mol": "n", "J/kg/K": "c", "J/kg": "L",
    "T": "B", "kg m/s": "p", "mol/L": "c", "g/mol": "M", "$": "cost",
}  # fmt: skip


@dataclass(frozen=True)
class Quantity:
    name: str
    number: Decimal
    unit_text: str
    unit: Unit
    span: tuple[int, int] | None = None  # of the number; None for a constant that goes unsaid
    end: int = 0  # of the unit
    fixed: bool = False
    optional: bool = False  # a formula may well leave it out

    @property
    def value(self) -> float:
        return float(self.number)

    @property
    def written_unit(self) -> str:
        return self.unit_text.replace("count", "")

    @property
    def si(self) -> float:
        return self.value * self.unit.factor


def narrowed(text: str) -> str:
    """Full-width letters and digits as ASCII, each in its place."""
    return text.translate(_NARROW)


def number_of(written: str) -> Decimal:
    """The value of text that `NUMBER` matched, with the digits that it shows."""
    text = re.sub(r"(?<=10)(?=[⁻⁰¹²³⁴⁵⁶⁷⁸⁹])", "^", written)
    text = re.sub(r"[ (){}]", "", unicodedata.normalize("NFKC", text))
    text = re.sub(r",(?=\d{3})", "", re.sub("[−–]", "-", text)).replace(",", ".")
    return Decimal(re.sub(r"(?<=\d)(?:[×x*·]10|0)\^", "e", text))


def quantities_in(text: str) -> list[Quantity]:
    text = narrowed(text)
    skipped = [found.span() for found in _NO_QUANTITY.finditer(text)]
    found = [
        _quantity(text, one)
        for one in re.finditer(_QUANTITY, text)
        if not any(start <= one.start("number") < end for start, end in skipped)
    ]
    return _named(_sharing_units(text, [one for one in found if one]))


def symbol_for(unit: Unit) -> str:
    if unit.dimension == NONE:
        return "theta" if unit.is_angle else "n" if unit.factor == 1 else "r"
    return next((s for u, s in SYMBOLS.items() if unit_of(u).dimension == unit.dimension), "x")


def _quantity(text: str, found: re.Match[str]) -> Quantity | None:
    written, before = found["number"], found["before"] or ""
    unit_text = (found["unit"] or "") + {"2": "²", "3": "³"}.get(found["power"], "")
    if before in _PER_TIME:
        unit_text += _PER_TIME[before]
    elif before or found["rate"]:
        unit_text = (before or "count") + (found["rate"] or "")
    if spelt := written[0].isalpha():
        number = Decimal(_WORDS.get(written.lower()) or value_of(written))
        if number == 1 and not unit_text:
            return None
    else:
        number = number_of(written)
    unit = unit_of(unit_text)
    unit = unit._replace(factor=unit.factor * _SCALES.get(found["scale"], 1))
    start, end = found.span("number")
    constant = is_constant(float(number), unit, text[max(0, start - 70) : start], text[end:][:50])
    # "1 hour" cannot take another number, and "1 mL" is usually the measure of a rate.
    singular = written == "1" and bool(re.fullmatch("|mL|分間|[a-z]{4,}", unit_text))
    in_a_fraction = re.search(r"\d/$", text[:start]) or re.match(r"/\d", text[end:])
    return Quantity(
        "g" if constant and symbol_for(unit) == "a" else symbol_for(unit),
        number,
        (found["scale"] or "").strip() + " " * bool(found["scale"] and unit_text) + unit_text,
        unit,
        (start, end),
        found.end(),
        fixed=bool(spelt or constant or singular or in_a_fraction or not number),
        optional=bool(not number or (spelt and not unit_text)),
    )


def _sharing_units(text: str, found: list[Quantity]) -> list[Quantity]:
    """In "from 5 to 17 m/s" both are speeds."""
    for at in reversed(range(len(found) - 1)):
        one, after = found[at], found[at + 1]
        link = text[one.end : after.span[0]] if after.span else ""
        if not one.unit_text and not one.fixed and re.fullmatch(r",? (?:to|and|by|×|x) |, ", link):
            found[at] = replace(one, name=after.name, unit_text=after.unit_text, unit=after.unit)
    return found


def _named(found: list[Quantity]) -> list[Quantity]:
    total, seen = Counter(one.name for one in found), Counter[str]()
    named = []
    for one in found:
        seen[one.name] += 1
        named.append(
            replace(one, name=f"{one.name}{seen[one.name]}") if total[one.name] > 1 else one
        )
    return named
