"""A variant's options. The key's rank is dealt first, and wrong values are found to fit it."""

import random
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from knowledge.items import Item, Option
from tools.distractors.numeric import numeric_options
from tools.templates.figures import Precision, last_place, to_place, with_unit


class Shown(NamedTuple):
    value: Decimal
    number: str
    text: str  # with the unit


class Choice(NamedTuple):
    shown: Shown
    mistake: str = ""
    is_key: bool = False


class OptionMaker:
    def __init__(self, precision: Precision, unit: str, count: int, seed: str) -> None:
        self._precision, self._unit, self._count = precision, unit, count
        self._chance = random.Random(f"{seed} ranks")
        self._ranks: list[int] = []
        self.show = lru_cache(maxsize=50_000)(self._show)
        self._neighbours = lru_cache(maxsize=50_000)(self._find_neighbours)

    def around(self, key: Shown, mistakes: Sequence[tuple[str, float]], top: float) -> list[Choice]:
        """Ascending, all different, and no neighbour above `top`."""
        if not self._ranks:
            self._ranks = self._chance.sample(range(self._count), self._count)
        seen = {key.value}
        below, above = sides = list[Choice](), list[Choice]()
        wrong = [Choice(self.show(value), name) for name, value in mistakes]
        for choice in (*wrong, *self._neighbours(key, top)):
            if (value := choice.shown.value) not in seen:
                seen.add(value)
                sides[value > key.value].append(choice)
        rank = min(max(self._ranks.pop(), self._count - 1 - len(above)), len(below))
        return sorted([*below[:rank], Choice(key, "", True), *above[: self._count - 1 - rank]])

    def _show(self, value: float) -> Shown:
        return self._shown(self._precision.rounded(value))

    def _like(self, key: Shown, value: Decimal) -> Shown:
        """Beside 11.0 stands 10.0, or the zero would mark the key."""
        if self._precision != Precision() or abs(value.adjusted() - key.value.adjusted()) > 3:
            return self.show(float(value))
        return self._shown(
            to_place(value, min(last_place(key.value), last_place(value.normalize())))
        )

    def _shown(self, rounded: Decimal) -> Shown:
        number = self._precision.printed(rounded)
        return Shown(rounded, number, with_unit(number, self._unit))

    def _find_neighbours(self, key: Shown, top: float) -> list[Choice]:
        """Nearest first. They keep the key's sign, or the odd one out would be ruled out."""
        step, size = _step(key.value.normalize()), abs(key.value)
        decimals = self._precision.decimals
        finest = Decimal(0) if decimals is None else Decimal(1).scaleb(-decimals)
        room = min(size, Decimal(top) - size) if 0 < size < top else size or Decimal("inf")
        while step * (self._count - 1) >= room and step / 2 >= finest and step > size / 40:
            step /= 2 if step.normalize().as_tuple().digits != (5,) else Decimal("2.5")
        step = max(step, finest)
        values = (key.value + n * way * step for n in range(1, 2 * self._count) for way in (-1, 1))
        shown = (self._like(key, value) for value in values if value <= top)
        return [Choice(one) for one in shown if not size or one.value * key.value > 0][
            : 3 * self._count
        ]


def is_plausible(wrong: float, answer: float, top: float, farthest: float) -> bool:
    if wrong > top or wrong <= 0 < answer:
        return False
    return abs(answer) / farthest < abs(wrong) < abs(answer) * farthest


def _step(key: Decimal) -> Decimal:
    """The gap that the numeric rules leave beside such a key."""
    shift = last_place(key) if last_place(key) < 0 or key.adjusted() > 6 else 0
    return _whole_step(abs(int(key.scaleb(-shift)))).scaleb(shift)


@lru_cache(maxsize=50_000)
def _whole_step(key: int) -> Decimal:
    if key >= 100 and key % 10:  # its last digits make no difference
        return 10 * _whole_step(key // 10)
    item = Item(id="", stem="", options=(Option(text=str(key), is_key=True),))
    return abs(Decimal(numeric_options(item, 1)[0]) - key)
