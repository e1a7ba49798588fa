"""A search over dimensionally valid formulas, simplest first, for those that give a value.

Each operand is used once. Formulas are built over subsets of the operands, and the last
step is looked up backwards from the answer, so the largest subsets are never built in full.
"""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from operator import attrgetter
from typing import NamedTuple

from tools.templates.units import NONE, Dimension, Unit, product

MOST_OPERANDS = 6
_DEAREST = 4.6  # what a formula's extras may cost together
_KEPT = (0, 20, 100, 250, 300)  # formulas for a subset of each size
_DEAREST_PART = (0, 0, 3.1, 1.8, 0.9)
_product = lru_cache(maxsize=100_000)(product)


class Operand(NamedTuple):
    source: str
    value: float  # in SI
    unit: Unit
    uses: int  # one bit for each quantity

    @property
    def dimension(self) -> Dimension:
        return self.unit.dimension


class Term(NamedTuple):
    cost: float  # of its extras: every factor, power, root and function
    value: float
    dimension: Dimension
    source: str
    shadow: float  # its value for other numbers, which tells formulas apart


_Table = dict[Dimension, list[Term]]  # each list by value
_value = attrgetter("value")
# Each last step: its cost, how it is written, and what it must be applied to to give y.
_ENDINGS = (
    (0.0, "{}", 1, lambda y: y),
    (1.5, "({}) / 2", 1, lambda y: 2 * y),
    (1.5, "2 * ({})", 1, lambda y: y / 2),
    (2.0, "sqrt({})", 2, lambda y: y * abs(y)),
    (3.0, "sqrt(2 * ({}))", 2, lambda y: y * abs(y) / 2),
    (3.0, "pi * ({})", 1, lambda y: y / math.pi),
    (3.0, "2 * pi * ({})", 1, lambda y: y / math.tau),
    (3.0, "({}) / pi", 1, lambda y: y * math.pi),
)


def matches(
    operands: Sequence[Operand],
    subsets: Iterable[tuple[int, ...]],
    dimension: Dimension,
    low: float,
    high: float,
) -> Iterator[tuple[float, str]]:
    """The cost and source of formulas on each subset whose value lies from `low` to `high`."""
    built: dict[tuple[int, ...], _Table] = {}

    def table(subset: tuple[int, ...]) -> _Table:
        if subset not in built:
            terms = _leaves(operands[subset[0]], subset[0]) if len(subset) == 1 else joined(subset)
            built[subset] = _table(terms, _KEPT[len(subset)])
        return built[subset]

    def joined(subset: tuple[int, ...]) -> Iterator[Term]:
        for left, right in _splits(subset):
            yield from _joined(table(left), table(right), _DEAREST_PART[len(subset)])

    for subset in subsets:
        for extra, form, power, undo in _ENDINGS[: 3 if len(subset) > 4 else None]:
            wanted = _product(NONE, dimension, power), undo(low), undo(high)
            if len(subset) == 1:
                found = [(term.cost, term.source) for term in _within(table(subset), *wanted)]
            else:
                halves = ((table(a), table(b)) for a, b in _splits(subset) if len(b) < len(_KEPT))
                found = [one for a, b in halves for one in _met(a, b, *wanted)]
            for cost, source in sorted(found)[:4]:
                if cost + extra <= _DEAREST:
                    yield cost + extra, form.format(source)


def _splits(subset: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    """The smaller part first."""
    for size in range(1, len(subset) // 2 + 1):
        for part in combinations(subset, size):
            if 2 * size < len(subset) or part[0] == subset[0]:
                yield part, tuple(at for at in subset if at not in part)


def _leaves(operand: Operand, place: int) -> Iterator[Term]:
    value, source = operand.value, operand.source
    shadow = value * (1 + math.sqrt(place + 2) / 97)
    if operand.unit.is_angle:
        for cost, trig in ((0.5, math.sin), (0.5, math.cos), (1.5, math.tan)):
            yield Term(cost, trig(value), NONE, f"{trig.__name__}({source})", trig(shadow))
    yield Term(3 * operand.unit.is_angle, value, operand.dimension, source, shadow)
    if operand.unit.offset:
        yield Term(1, value + 273.15, operand.dimension, f"({source} + 273.15)", shadow + 273.15)
    if operand.unit.is_angle:
        return
    if operand.dimension == NONE:
        cost = 0.5 if 0 < value < 1 else 2.5
        yield Term(cost, 1 + value, NONE, f"(1 + {source})", 1 + shadow)
        yield Term(
            cost,
            abs(1 - value),
            NONE,
            f"(1 - {source})" if value < 1 else f"({source} - 1)",
            abs(1 - shadow),
        )
    for cost, power in ((1.5, 2), (3.0, 3)):
        dimension = _product(NONE, operand.dimension, power)
        yield Term(
            cost + (dimension == NONE), value**power, dimension, f"{source}^{power}", shadow**power
        )
    yield Term(2.5, 2 * value, operand.dimension, f"(2 * {source})", 2 * shadow)
    yield Term(2.5, value / 2, operand.dimension, f"({source} / 2)", shadow / 2)


def _joined(left: _Table, right: _Table, dearest: float) -> Iterator[Term]:
    others = sorted(term for terms in right.values() for term in terms)
    for one in (term for terms in left.values() for term in terms):
        for other in others:
            if (cost := one.cost + other.cost) > dearest:
                break
            yield Term(
                cost, one.value * other.value, _product(one.dimension, other.dimension),
                f"({one.source} * {other.source})", one.shadow * other.shadow,
            )  # fmt: skip
            for a, b in ((one, other), (other, one)):
                dimension = _product(a.dimension, b.dimension, -1)
                source = f"({a.source} / {b.source})"
                yield Term(cost + 0.1, a.value / b.value, dimension, source, a.shadow / b.shadow)
            if one.dimension == other.dimension:
                a, b = (one, other) if one.value > other.value else (other, one)
                for sign, way in (("+", 1), ("-", -1)):
                    value, shadow = a.value + way * b.value, a.shadow + way * b.shadow
                    yield Term(
                        cost + 0.1, value, a.dimension, f"({a.source} {sign} {b.source})", shadow
                    )


def _table(terms: Iterator[Term], most: int) -> _Table:
    table: _Table = defaultdict(list)
    seen: set[tuple[Dimension, str]] = set()
    for term in sorted(terms):
        usable = 1e-100 < abs(term.value) < 1e100 and term.shadow
        if usable and (mark := (term.dimension, f"{term.shadow:.9e}")) not in seen:
            seen.add(mark)
            table[term.dimension].append(term)
            if len(seen) == most:
                break
    return {dimension: sorted(found, key=_value) for dimension, found in table.items()}


def _within(table: _Table, dimension: Dimension, low: float, high: float) -> list[Term]:
    if not (terms := table.get(dimension)):
        return []
    low, high = min(low, high), max(low, high)
    return terms[bisect_left(terms, low, key=_value) : bisect_right(terms, high, key=_value)]


def _met(
    left: _Table, right: _Table, dimension: Dimension, low: float, high: float
) -> Iterator[tuple[float, str]]:
    for own, terms in left.items():
        times, over = _product(dimension, own, -1), _product(own, dimension, -1)
        under = _product(dimension, own)
        for one in terms:
            x = one.value
            steps = [
                (0.0, "{0} * {1}", times, low / x, high / x),
                (0.1, "{1} / {0}", under, low * x, high * x),
            ]
            if low * high > 0:
                steps.append((0.1, "{0} / {1}", over, x / low, x / high))
            if own == dimension:
                steps += [
                    (0.1, "{1} + {0}", own, low - x, high - x),
                    (0.1, "{0} - {1}", own, x - low, x - high),
                    (0.1, "{1} - {0}", own, x + low, x + high),
                ]
            for cost, form, *wanted in steps:
                for other in _within(right, *wanted):  # type: ignore[arg-type]
                    yield one.cost + other.cost + cost, form.format(one.source, other.source)
