"""A template's variables: those drawn from a range or a list, and those worked out from them."""

import re
from dataclasses import dataclass
from decimal import ROUND_CEILING, Decimal
from typing import NamedTuple

from knowledge.errors import InputError
from tools.templates.figures import Precision, last_place, printed, to_place
from tools.templates.formulas import Formula, parsed
from tools.templates.schema import RuleFields

_NUMBER = re.compile(r"[-+]?(?:\d{1,30}\.?\d{0,30}|\.\d{1,30})(?:[eE][-+]?\d{1,2})?")


class Setting(NamedTuple):
    name: str
    shown: str
    value: float | None  # None for a word


@dataclass(frozen=True)
class Range:
    name: str
    low: Decimal
    step: Decimal
    size: int
    notation: str

    def settings(self, index: int) -> tuple[Setting, ...]:
        number = self.low + index * self.step
        return (Setting(self.name, _written(number, self.notation), float(number)),)


@dataclass(frozen=True)
class Choice:
    """A row may set several variables together, such as a planet and its gravity."""

    name: str
    rows: tuple[tuple[Setting, ...], ...]

    @property
    def size(self) -> int:
        return len(self.rows)

    def settings(self, index: int) -> tuple[Setting, ...]:
        return self.rows[index]


@dataclass(frozen=True)
class Derived:
    name: str
    formula: Formula
    precision: Precision


def rule_from(name: str, given: RuleFields) -> Range | Choice | Derived:
    source = given.formula or given.value
    has_range = given.min is not None or given.max is not None
    if sum(map(bool, (source, given.values, has_range))) != 1:
        raise InputError("Give one of these: min and max, a list of values, or a formula.")
    if has_range:
        return _range(name, given)
    if given.values or _NUMBER.fullmatch(source):
        return _choice(name, given.values or [source])
    return Derived(name, parsed(source), Precision(given.figures, given.decimals))


def _range(name: str, given: RuleFields) -> Range:
    low, high, step = given.min, given.max, given.step
    if low is None or high is None:
        raise InputError("A range needs both min and max.")
    if low > high:
        raise InputError(f"Its min, {low}, is above its max, {high}.")
    if step is None:
        step = _usual_step(given, low, high)
        low = (low / step).to_integral_value(ROUND_CEILING) * step
    if step <= 0:
        raise InputError("Its step must be above zero.")
    if given.type == "int" and (low != int(low) or step != int(step)):
        raise InputError("An int needs a whole min and step. Use type: decimal.")
    if max(abs(low), abs(high)) > step * 10**15:
        raise InputError("Its values would have more than 15 digits. Use a larger step.")
    if low > high:
        raise InputError("No value lies between its min and max.")
    if given.decimals is not None:
        if any(to_place(number, -given.decimals) != number for number in (low, step)):
            raise InputError(f"Its min or step has more than {given.decimals} decimals.")
        low, step = to_place(low, -given.decimals), to_place(step, -given.decimals)
    extreme = not -5 <= max(abs(low), abs(high)).adjusted() < 9 and given.type != "int"
    notation = given.notation or ("scientific" if extreme else "plain")
    return Range(name, low, step, int((high - low) / step) + 1, notation)


def _usual_step(given: RuleFields, low: Decimal, high: Decimal) -> Decimal:
    if given.type == "step":
        raise InputError("It needs a step.")
    place = min(last_place(low), last_place(high))
    if given.decimals is not None:
        place = -given.decimals
    elif given.figures:
        place = max(abs(low), abs(high)).adjusted() - given.figures + 1
    elif given.type == "int":
        place = 0
    elif given.type == "decimal" and place >= 0:
        place -= 1
    return Decimal(1).scaleb(place)


def _choice(name: str, values: list[str | dict[str, str]]) -> Choice:
    rows = [value if isinstance(value, dict) else {name: value} for value in values]
    settings = [tuple(_setting(*pair) for pair in sorted(row.items())) for row in rows]
    if len({tuple(one.name for one in row) for row in settings}) > 1 or not settings[0]:
        raise InputError("Each of its values must set the same variables.")
    return Choice(name, tuple(dict.fromkeys(settings)))


def _setting(name: str, text: str) -> Setting:
    if not _NUMBER.fullmatch(text):
        return Setting(name, text, None)
    return Setting(name, printed(Decimal(text), "e" in text.lower()), float(text))


def _written(number: Decimal, notation: str) -> str:
    if notation == "grouped":
        return f"{number:,f}"
    return printed(number or abs(number), bool(number) and notation == "scientific")
