"""Which words are units, and their sizes in SI. Pint would also take "in", "a" and "at"."""

import re
from functools import lru_cache
from typing import NamedTuple

from tools.guidelines.units import scale_of

Dimension = tuple[float, ...]
_BASES = ("meter", "gram", "second", "ampere", "kelvin", "mole", "dollar", "IU", "equivalent")
_BASE_SIGNS = ("m", "kg", "s", "A", "K", "mol", "$", "IU", "Eq")
NONE: Dimension = (0,) * len(_BASES)

_SYMBOL = (
    r"[kcdmμµun]?m|[kmμµun]?g|mcg|[mμµun]?s|[kMm]?N|[kMGm]?J|[kMGm]?Wh?|[kMm]?V|[kmμµu]?A|mAh"
    r"|[kMm]?[ΩΩ]|[kMG]?Hz|[khMG]?Pa|[mμµun]?C|[mμµunp]?F|[mμµ]?T|m?H|Wb|K|[mμµk]?mol|m?M"
    r"|[mdcμµ]?[Ll]|cc|[kMG]?eV|k?cal|atm|bar|mmHg|psi|Nm|Ns|Js|Ωm|h|hrs?|mins?|secs?|yr?|mi|ft|yd|lbs?"
    r"|oz|gal|mph|kph|kmph|rpm|rad|t|[kM]?Bq|mEq|IU|Kg|Km|%"
)
_NAME = (
    r"(?i:(?:kilo|centi|milli|micro|nano|mega)?(?:met(?:re|er)|gram(?:me)?|lit(?:re|er)|second"
    r"|newton|joule|watt|volt|amp(?:ere)?|ohm|pascal|coulomb|farad|mole|calorie)s?|hertz|kelvin"
    r"|(?:minute|hour|day|week|month|year|mile|yard|tonne|gallon|ounce|pound|radian|dollar|euro"
    r"|cent|knot|tesla|unit)s?|feet|foot|inch(?:es)?|per ?cent|yen)"
)
_DEGREES = r"[°º] ?[CF]|℃|degrees? (?:[Cc]elsius|[Ff]ahrenheit|C|F)|degrees?"
_FACTOR = (
    rf"(?:(?:square|cubic) )?(?:(?:{_DEGREES}|{_NAME}|{_SYMBOL})(?![A-Za-z'’])|[°º])"
    r"(?:\^ ?[({]?[-−]?[1-4][)}]?\^?|⁻?[¹²³⁴]|(?<=[msg])[-−]?[1-3](?![\d.]\d|\d)| squared| cubed)?"
)
_TIMES = (
    r"(?:[·⋅*]| (?=[A-Za-z]{1,3}(?:⁻|\^?[({]?[-−]\d)|[°º]C|K\b)"
    r"|(?<=[NJΩΩ]) (?=[ms]\b)|(?<=ohm) (?=m)|(?<=kg) (?=m))"
)
_PER = r"(?: ?/ ?| per | (?:an?|each|every) (?=hour|minute|second|day|week|month|year|kilo|lit))"
_RATE = rf"{_PER}(?:\({_FACTOR}(?:[ ·⋅]?{_FACTOR})*\)|kg[K°]C?|{_FACTOR}(?:{_TIMES}{_FACTOR})?)"
_CJK_FACTOR = (
    r"(?:平方|立方)?(?:キロ|センチ|ミリ|千|厘|毫)?(?:メートル|グラム|リットル|米|克|升|瓦特?|焦耳?|帕)"
    r"|公里|公斤|小时|時間|分钟|分間|秒間|秒钟|日間|年間|摄氏度|ニュートン|牛顿?|伏特?|安培|欧姆?"
    r"|[秒分日天年度吨时円元]"
)
_COUNTED = r"(?:drops?|gtts?|beats?|rev(?:olution)?s?|tablets?|[a-z]{3,}s|滴)"
# Patterns that hold this are slow to compile, so they are kept as text until they are used.
UNIT = (
    rf"(?:(?:{_FACTOR})(?:{_TIMES}{_FACTOR}){{0,3}}|{_CJK_FACTOR}|{_COUNTED}(?={_RATE}|/))"
    rf"(?:{_RATE}|[/毎每](?:{_CJK_FACTOR})²?){{0,2}}"
)
RATE = rf"(?:{_RATE})"

_RESPELLINGS = tuple(
    (re.compile(written), meant)
    for written, meant in (
        (r"[$€£¥円元]|\b(?:euros?|yen|dollars)\b", "dollar"),
        (r"\bunits?\b", "IU"),
        (r"^(?:drops?|gtts?|rev(?:olution)?s?|tablets?|滴)(?= ?/| per )", "count"),
        (r"^rpm$", "count/min"),
        (r" (?:an?|each|every|per) | ?/ ?", "/"),
        (r"square (\w+)|(\w+) squared", r"\1\2^2"),
        (r"cubic (\w+)|(\w+) cubed", r"\1\2^3"),
        (r"\^ ?[({]?(-?\d)[)}]?\^?", r"^\1"),
        (r"\bkph\b", "km/h"),
        (r"\b([NJΩ])([ms])\b", r"\1 \2"),
        (r"\by\b", "year"),
        (r"\bms(?=\^?-[12])", "m s"),
        (r"(?<=[a-z])(?=K\b|°)", " "),
        (r"/\(?([^/()]+)\)?", lambda found: "/" + "/".join(re.split(r"[ ·⋅*]+", found[1]))),
        (r"(?<=/)°/?C|°C(?=\^)", "K"),
        (r"^°$", "degree"),
    )
)
_SUPERSCRIPTS = str.maketrans("⁻¹²³⁴−ºµΩ", "-1234-°μΩ")


class Unit(NamedTuple):
    factor: float  # to SI
    dimension: Dimension
    offset: float = 0  # of a temperature scale

    @property
    def is_angle(self) -> bool:
        return self.dimension == NONE and abs(self.factor - 0.0174533) < 1e-6


@lru_cache(maxsize=2000)
def unit_of(written: str) -> Unit:
    """What is no unit, such as "tablets", is a count."""
    spelled = written.strip().translate(_SUPERSCRIPTS).replace("℃", "°C")
    if not re.fullmatch(rf"{UNIT}|(?:[$€£¥]|count){RATE}*", written.strip()):
        return Unit(1, NONE)
    for pattern, meant in _RESPELLINGS:
        spelled = pattern.sub(meant, spelled)
    counted, _, per = spelled.partition("/")
    if per and not re.fullmatch(rf"(?:{_FACTOR} ?)+|{_CJK_FACTOR}", counted):
        spelled = f"count/{per}"
    scale = scale_of(spelled)
    powers = {name: float(power) for name, power in re.findall(r"(\w+)\^(-?[\d.]+)", scale.base)}
    factor = scale.factor / 1000 ** powers.get("gram", 0)
    dimension = tuple(powers.get(base, 0) for base in _BASES)
    return Unit(float(f"{factor:.12g}"), dimension, scale.offset)


def is_rate_of_things(written: str) -> bool:
    """Such as "times a day", whose number is whole."""
    return not re.match(_FACTOR, written) and bool(re.match(rf"count|{_COUNTED}", written))


def product(left: Dimension, right: Dimension, power: float = 1) -> Dimension:
    """The dimension of left × right^power."""
    return tuple(a + power * b for a, b in zip(left, right, strict=True))


def in_base_units(dimension: Dimension) -> str:
    powers = zip(_BASE_SIGNS, dimension, strict=True)
    return " ".join(sign + f"^{power:g}" * (power != 1) for sign, power in powers if power) or "1"
