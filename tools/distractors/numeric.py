"""Wrong values for a numeric key, by rule: the key's unit and precision, at a sensible gap."""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import count, islice, takewhile

from knowledge.items import Item

_NUMBER = r"(?:\d{1,3}(?:,\d{3})+|\d{1,15})(?:\.\d{1,12})?"
_QUANTITY = re.compile(
    r"(?P<before>(?i:about |approximately |around |nearly |ph |[約约~≈<>≤≥$€£¥] ?))?"
    rf"(?P<low>[-−]?{_NUMBER})"
    rf"(?:(?P<link> ?(?:[-–~〜～]|to) ?)(?P<high>{_NUMBER}))?"
    r"(?P<unit>(?:[eE][-+−]?\d+| ?[×x*] ?10 ?\^?[-−]?\d*)?(?:[^\d:,]|(?<=[^\W\d]|[\^\-−])\d)*)"
)
# What follows the digits makes a name or a rank of them: 5-HT, 2nd, 21-hydroxylase, 1型, 5'.
_NOT_A_UNIT = re.compile(
    r"[-'′’.(]|(?:st|nd|rd|th|[pdfnxy]\d?|s\d)\b|[型類类級级期号]$|\s*(?:and|or|&)\s"
)
NUMBER_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen",
)  # fmt: skip
_SPELT = re.compile(
    rf"(?i)({'|'.join(NUMBER_WORDS[1:13])})((?: (?!half|third|fourth)[a-z]+){{0,2}}\.?)"
)
_PERCENT = r" ?(?:[%％]|per ?cent)"
_LONGEST_UNIT_WORDS = 4
_ROUND_STEPS = ("1", "2", "5")


@dataclass(frozen=True)
class _Scale:
    value: Decimal
    step: Decimal
    written: Callable[[Decimal], str]
    allowed: Callable[[Decimal], bool]


def is_numeric(item: Item) -> bool:
    return _scale(item) is not None


def numeric_options(item: Item, wanted: int) -> list[str]:
    """However many are taken from the front, the key is equally likely to hold each rank."""
    scale = _scale(item)
    if scale is None:
        return []
    sides = [list(islice(_ladder(scale, direction), wanted)) for direction in (-1, 1)]
    chance = random.Random(item.stem + item.keys[0])
    # Pólya's urn: its count of each colour is uniform after any number of draws.
    urn, options = [0, 1], list[str]()
    while len(options) < wanted and any(sides):
        side = chance.choice(urn)
        urn.append(side)
        options.append(scale.written((sides[side] or sides[1 - side]).pop(0)))
    return options


def _ladder(scale: _Scale, direction: int) -> Iterator[Decimal]:
    return takewhile(scale.allowed, (scale.value + direction * n * scale.step for n in count(1)))


def _scale(item: Item) -> _Scale | None:
    if len(item.keys) != 1 or len(key := item.keys[0].strip()) > 50:
        return None
    if spelt := _SPELT.fullmatch(key):
        return _spelt_scale(spelt[1], spelt[2])
    found = _QUANTITY.fullmatch(key)
    if not found or _NOT_A_UNIT.match(found["unit"].rstrip(".")):
        return None
    if len(found["unit"].split()) > _LONGEST_UNIT_WORDS:
        return None
    low = _value(found["low"])
    width = _value(found["high"]) - low if found["high"] else Decimal(0)
    if width < 0:
        return None
    floor, ceiling = _bounds(low, width, found["unit"], f"{item.stem} {key}")

    def written(value: Decimal) -> str:
        upper = found["link"] + _like(found["high"], value + width) if found["high"] else ""
        unit = _agreeing(found["unit"], low + width, value + width)
        return f"{found['before'] or ''}{_like(found['low'], value)}{upper}{unit}"

    step = width + _last_place(low) if width else _step(low, found["unit"], item.stem)
    return _Scale(low, step, written, lambda value: floor < value <= ceiling - width)


def _spelt_scale(word: str, unit: str) -> _Scale:
    key = Decimal(NUMBER_WORDS.index(word.lower()))

    def written(value: Decimal) -> str:
        name = NUMBER_WORDS[int(value)]
        return (name.capitalize() if word.istitle() else name) + _agreeing(unit, key, value)

    return _Scale(key, Decimal(1), written, lambda value: 0 < value < len(NUMBER_WORDS))


def _value(text: str) -> Decimal:
    return Decimal(text.replace(",", "").replace("−", "-"))


def _last_place(value: Decimal) -> Decimal:
    """The place of the last digit that is not padding, so that 300 has neighbours like 200."""
    shown = value if int(value.as_tuple().exponent) < 0 else value.normalize()
    return Decimal(1).scaleb(int(shown.as_tuple().exponent))


def _step(value: Decimal, unit: str, stem: str) -> Decimal:
    """The round step nearest a sixth of the value, which leaves room on both sides."""
    finest = Decimal(1).scaleb(min(0, int(value.as_tuple().exponent)))
    size = abs(value)
    if finest == 1 and 1400 <= size <= 2100 and re.search(r"(?i)year|when|年", stem + unit):
        return Decimal(5)
    if 30 <= size <= 43 and re.search(r"(?i)° ?c|℃", unit):
        return Decimal(1 if finest == 1 else "0.5")
    if 60 < size <= 100 and re.match(_PERCENT, unit):
        return Decimal(5)
    if size <= 8 * finest:
        return finest
    steps = [
        Decimal(one).scaleb(size.adjusted() + shift) for shift in (-1, 0) for one in _ROUND_STEPS
    ]
    steps = [step for step in steps if step >= finest]
    # From a round key, only a step that divides it keeps the key from being the one round value.
    dividing = [step for step in steps if size % step == 0 and 3 <= size / step <= 12]
    return min(dividing or steps, key=lambda step: abs((6 * step / size).ln()))


def _bounds(low: Decimal, width: Decimal, unit: str, context: str) -> tuple[Decimal, Decimal]:
    endless = Decimal("Infinity")
    if low < 0 or (low == 0 and re.search(r"°|℃|degree", unit)):
        return -endless, endless
    limits = (
        (100, re.match(_PERCENT, unit)),
        (14, not unit.strip() and re.search(r"\bp[Hh]\b", context)),
        (1, not unit.strip() and re.search(r"(?i)probabilit|確率|概率", context)),
        (Decimal("9.999"), re.match(r"[eE][-+−]?\d| ?[×x*] ?10", unit)),
    )
    ceiling = next((Decimal(top) for top, fits in limits if fits and low + width <= top), endless)
    return Decimal(0), ceiling


def _like(model: str, value: Decimal) -> str:
    places = len(model.partition(".")[2])
    text = f"{value:{',' if ',' in model else ''}.{places}f}"
    return text.replace("-", "−") if "−" in model else text


def _agreeing(unit: str, key: Decimal, value: Decimal) -> str:
    """ "1 day" beside "2 days": a wrong plural would mark the distractor out."""
    noun = re.fullmatch(r"( [a-z]{2,}[a-rt-z])(s?)(\.?)", unit)
    if not noun or noun[1].endswith(("u", "i", "ie", "se", "mol", "min", "sec", "cent", "ity")):
        return unit
    if value == 1 or key == 1:
        return f"{noun[1]}{'' if value == 1 else 's'}{noun[3]}"
    return unit
