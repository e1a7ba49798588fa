"""Numbers and units in running text."""

import re
from typing import NamedTuple

from tools.editing.numerals import NUMBER, value_of
from tools.guidelines.units import scale_of
from tools.paraphrase.vocabulary import FILLER, Senses, entries, root

PLACEHOLDER = r"\{\{[^{}]*\}\}"
NUMERAL = (
    rf"(?:(?<![\w)}}])[-+])?[$€£¥]?(?:(?:{PLACEHOLDER}|\d+(?:,\d{{3}})*(?:\.\d+)?|\.\d+)"
    r"(?:e[-+]?\d+| ?[×x*·] ?10 ?\^[({]?[-+]?\d+[)}]?|\^[-+]?\d+|[-/:]\d+(?:\.\d+)?|\+(?!\w))*)"
    rf"|(?i:\b(?=[a-z])(?!pair|couple){NUMBER}\b)"
)

_NAME = r"(?:(?:square|cubic) )?[A-Za-zμΩÅ°%]+(?:\^?-?[1-4](?!\d)| squared| cubed)?"
_UNIT = re.compile(
    rf"[ -]?((?:degrees? (?:Celsius|Fahrenheit|[CF]\b)|° [CF]\b|mm Hg|/?{_NAME})"
    rf"(?:(?: per | ?/ ?|[·⋅]){_NAME}| [a-zA-Z]{{1,3}}\^-[1-4])*)(?![A-Za-z])"
)
_SPELLED = re.compile(
    r"(?:kilo|centi|milli|micro|mega)?(?:met(?:er|re)|second|gram|lit(?:er|re)|joule|watt|newton"
    r"|volt|amp|ampere|ohm|pascal|hertz|kelvin|coulomb|minute|hour|mile|mole|degree)s?\b"
)
_SYMBOL = re.compile(r".*[/°%^μΩ]|(?:[kcm]?[mgsLJWNVA]|h|min|k?Hz|k?Pa|mol|K)$")
# The quantities that a unit names, so that "5 m/s" may become "a speed of 5 m/s".
_MEASURES = {
    "m": "distance length", "s": "time", "kg": "mass", "m/s": "speed", "m/s^2": "acceleration",
    "N": "force", "J": "energy", "W": "power", "A": "current", "V": "voltage", "ohm": "resistance",
    "m^3": "volume", "m^2": "area", "Pa": "pressure", "Hz": "frequency", "K": "temperature",
    "kg/m^3": "density",
}  # fmt: skip


class Unit(NamedTuple):
    key: str  # the same for every spelling of one unit
    dimension: str
    end: int


def numeral_key(numeral: str) -> str:
    """Digits stay as written, since 2.0 says more than 2."""
    if numeral[0].isalpha():
        return str(value_of(numeral))
    return re.sub("[x*·]", "×", re.sub("[ ,]", "", numeral)) if "{{" not in numeral else numeral


def unit_at(text: str, position: int, after_number: bool) -> Unit | None:
    if not (found := _UNIT.match(text, position)):
        return None
    written = found[1]
    certain = _SYMBOL.match(written) or _SPELLED.match(written)
    # pint also reads "at", "in" and "has".
    ordinary = (entry := entries().get((root(written),))) and FILLER in entry.senses
    if not certain and (ordinary or not after_number):
        return None
    scale = scale_of(re.sub(r"^/", "count/", written))
    if not certain and "^" not in scale.base:
        return None
    return Unit(f"{scale.factor:.9g} {scale.offset:.9g} {scale.base}", scale.base, found.end())


def measured_by(unit: Unit) -> Senses:
    names = (names for one, names in _MEASURES.items() if scale_of(one).base == unit.dimension)
    roots = [root(name) for name in next(names, "").split()]
    listed = (entry.senses for one in roots if (entry := entries().get((one,))))
    return frozenset(roots).union(*listed)
