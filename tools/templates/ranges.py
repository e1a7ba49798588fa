"""Ranges near a problem's own numbers, and the constraints that keep its story true."""

import ast
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import combinations, islice, product
from typing import NamedTuple

from tools.templates.dimensions import scaled
from tools.templates.figures import last_place, plain, to_place
from tools.templates.formulas import Formula, parsed
from tools.templates.quantities import Quantity
from tools.templates.units import NONE, is_rate_of_things, unit_of


class Reach(NamedTuple):
    spread: Decimal  # either side of the original, as a share of it
    values: int  # wanted in a range
    finer: int  # digits that may be added to a measurement


class Span(NamedTuple):
    low: Decimal
    high: Decimal
    step: Decimal


# Tried in turn until there are enough variants.
REACHES = (
    Reach(Decimal("0.3"), 5, 0),
    Reach(Decimal("0.35"), 9, 1),
    Reach(Decimal("0.4"), 40, 1),
    Reach(Decimal("0.5"), 200, 2),
)
_ANSWER_BAND = 4  # times the original answer, either way


def span_near(one: Quantity, reach: Reach, ceiling: float = math.inf, whole: bool = False) -> Span:
    size = abs(one.number)
    counted = one.unit == unit_of("") or is_rate_of_things(one.unit_text)
    is_count = (whole or counted) and last_place(size) == 0
    spread = size * reach.spread
    if one.unit == unit_of("K") and size > 200:
        spread /= 4
    elif is_count and size < 10:
        spread = max(spread, Decimal(2 + reach.finer))
    ceiling = min(ceiling, _ceiling(one))
    written = last_place(size) if last_place(size) or is_count else min(0, last_place(size))
    finest = written - reach.finer * (not is_count)
    powers = range(size.adjusted(), finest - 1, -1)
    steps = [Decimal(digit).scaleb(power) for power in powers for digit in (5, 2, 1)]
    step = next(
        (s for s in steps if size % s == 0 and 2 * spread / s + 1 >= reach.values), steps[-1]
    )
    # "1 hours" would be wrong, and so would "1 apples".
    floor = 1 if is_count or (re.search(r"[a-z]{2}s$", one.unit_text) and size > 1) else 0
    reach_in_steps = int(spread / step)
    if not (reach_in_steps or reach.finer):  # 3 m has no whole neighbour within 30%
        return span_near(one, reach._replace(finer=1), ceiling, whole)
    down = min(reach_in_steps, math.ceil((size - floor) / step) - 1)
    up = reach_in_steps
    if ceiling < math.inf:
        up = min(up, math.ceil((Decimal(ceiling) - size) / step) - 1)
    low, high = size - max(down, 0) * step, size + max(up, 0) * step
    if one.number < 0:
        low, high = -high, -low
    place = min(written, last_place(step))
    return Span(*(to_place(number, place) for number in (low, high, step)))


def _ceiling(one: Quantity) -> float:
    limits = (
        (100, one.unit_text[:1] == "%" or one.unit_text.startswith("per") or one.unit.offset),
        (90, one.unit.is_angle),
        (180, one.unit.is_angle),
        (1, one.unit.dimension == NONE and not one.unit_text),
        (3e8 / one.unit.factor, one.unit.dimension == unit_of("m/s").dimension),
    )
    return next((top for top, applies in limits if applies and abs(one.value) < top), math.inf)


def constraints_for(
    formula: Formula, quantities: Sequence[Quantity], spans: Mapping[str, Span]
) -> list[str]:
    """What was larger stays larger, and a whole exponent stays whole."""
    original = {one.name: one.value for one in quantities}
    ends = [[(name, float(span.low)), (name, float(span.high))] for name, span in spans.items()]
    corners = [original | dict(corner) for corner in islice(product(*ends), 1024)]
    kept: dict[tuple[bool, ...], str] = {}
    for left, right in _compared(formula, quantities):
        order = next((s for s in "><" if parsed(f"{left} {s} {right}").at(original) == 1), "")
        if order:
            condition = parsed(f"{left} {order} {right}")
            if not all(holds := tuple(condition.at(corner) == 1 for corner in corners)):
                kept.setdefault(holds, str(condition))
    whole = [
        f"{power} == round({power})"
        for node in ast.walk(formula.tree)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow)
        if (power := Formula(node.right)).names & spans.keys()
        if parsed(f"{power} == round({power})").at(original) == 1
    ]
    return [*kept.values(), *dict.fromkeys(whole)]


def answer_band(answer: float, unit: str, is_share: bool) -> list[str]:
    if not answer:
        return []
    low, high = sorted(float(f"{answer * by:.2g}") for by in (1 / _ANSWER_BAND, _ANSWER_BAND))
    top = {"%": 100, "°": 90, "": 1 if is_share else 0}.get(unit, 0)
    return [f"{plain(low)} < answer < {plain(min(high, top) if 0 < answer < top else high)}"]


def _compared(formula: Formula, quantities: Sequence[Quantity]) -> Iterator[tuple[str, str]]:
    for node in ast.walk(formula.tree):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
            yield f"({Formula(node.left)})", f"({Formula(node.right)})"
    for one, other in combinations(quantities, 2):
        both_used = {one.name, other.name} <= formula.names
        measured = one.unit.dimension != NONE or (both_used and one.unit == other.unit)
        if measured and one.unit.dimension == other.unit.dimension and one.name != other.name:
            yield one.name, scaled(other.name, other.unit.factor / one.unit.factor)
