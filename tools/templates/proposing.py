"""Formulas that reproduce a problem's answer and pass the units check, likeliest first."""

import ast
import math
import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import combinations
from typing import Literal

from tools.templates import laws, search
from tools.templates.constants import CONSTANTS
from tools.templates.dimensions import with_conversions
from tools.templates.formulas import Formula, parsed
from tools.templates.problems import Answer, Problem
from tools.templates.quantities import Quantity
from tools.templates.search import Operand
from tools.templates.tidying import tidied
from tools.templates.units import unit_of

Origin = Literal["law", "search", "model", "writer"]

# Costs, on the scale of a formula's extras in search.py.
SURE = 5.0  # below this, nothing slower is tried
FAR_FETCHED = 10.0
_LEFT_OUT = 4.0
_UNSAID_CONSTANT = 1.0
_NEGATED = 1.0
_SEARCHED = 2.0
_MOST = 5
_MOST_SEARCHED = 9  # operands
_MOST_WORK = 1000


@dataclass(frozen=True)
class Proposal:
    formula: Formula  # for the numbers as they are written
    quantities: tuple[Quantity, ...]  # the problem's, and any constant that the formula adds
    unit: str
    origin: Origin
    cost: float = 0

    @property
    def values(self) -> dict[str, float]:
        return {one.name: one.value for one in self.quantities}

    @property
    def answer(self) -> float:
        return self.formula.at(self.values)


def proposals(problem: Problem, thorough: bool = False) -> list[Proposal]:
    """`thorough` searches even when a known relation fits."""
    found: list[Proposal] = []
    readings = list(_with_constants(problem))
    for source in (_from_laws, _from_search):
        for place, unit in enumerate(problem.answer_units()):
            for way, quantities in enumerate(readings):
                cheapest = math.inf if thorough else min((p.cost for p in found), default=math.inf)
                bound, doubt = min(cheapest, FAR_FETCHED), place / 2 + way / 10
                asked = problem.with_unit(unit)
                for one in source(asked, quantities, bound - doubt, way > 0):
                    found.append(replace(one, cost=one.cost + doubt))
    return [converted(one) for one in best(found) if one.cost < FAR_FETCHED]


def best(found: Iterable[Proposal]) -> list[Proposal]:
    """The cheapest few, less those that are the same formula written another way."""
    kept: dict[str, Proposal] = {}
    for one in sorted(found, key=lambda one: (one.cost, len(str(one.formula)))):
        nudged = {n: v * random.Random(n).uniform(0.99, 1.01) for n, v in one.values.items()}
        nudged |= {q.name: math.sqrt(len(q.name) + 1) for q in one.quantities if not q.span}
        kept.setdefault(f"{one.formula.at(nudged):.9e}", one)
    return list(kept.values())[:_MOST]


def misfit(value: float, answer: Answer, problem: Problem) -> float:
    """Nothing for the very answer, more the more rounding it takes, and infinity for another."""
    given = float(answer.number)
    gap = abs(value - given)
    if gap <= 1e-9 * abs(given):
        return 0
    if not gap <= answer.margin or not given:
        return math.inf
    return 0.3 if problem.precision else min(4.0, 0.6 + 120 * gap / abs(given))


def omissions(used: Iterable[str], quantities: Sequence[Quantity]) -> float:
    names = set(used)
    said = {(one.number, one.unit) for one in quantities if one.name in names}
    cost, left_out = 0.0, 0
    for one in quantities:
        if one.name in names:
            cost += 0.5 * one.optional + _UNSAID_CONSTANT * (one.span is None)
        elif not one.optional and ((one.number, one.unit) in said or one.fixed):
            cost += 1
        elif one.unit.is_angle:  # often a bearing
            cost += 2
        elif not one.optional:
            left_out += 1
    return cost + _LEFT_OUT * math.sqrt(left_out)  # one spare number makes another likelier


def unsaid_constants(problem: Problem) -> list[list[Quantity]]:
    """For each constant that the problem may take for granted, its usual values."""
    given = problem.quantities
    return [
        [
            Quantity(c.name, Decimal(v), c.unit, unit_of(c.unit), None, 0, True, True)
            for v in c.values
        ]
        for c in CONSTANTS
        if re.search(c.cue, problem.text, re.IGNORECASE)
        and not any(one.fixed and one.unit.dimension == unit_of(c.unit).dimension for one in given)
    ]


def _with_constants(problem: Problem) -> Iterator[tuple[Quantity, ...]]:
    constants = unsaid_constants(problem)
    for way in range(max(map(len, constants), default=1)):
        yield (*problem.quantities, *(values[min(way, len(values) - 1)] for values in constants))


def _operands(problem: Problem, quantities: Sequence[Quantity]) -> list[Operand]:
    """1 h 30 min is one operand. Those that a formula may leave out come last."""
    operands: list[Operand] = []
    for at, one in enumerate(quantities):
        operand = Operand(one.name, one.si, one.unit, 1 << at)
        if at and continues(problem.text, quantities[at - 1], one) and operands:
            last = operands.pop()
            source, value = f"({last.source} + {one.name})", last.value + one.si
            operand = Operand(source, value, one.unit, last.uses | operand.uses)
        operands.append(operand)
    usable = [one for one in operands if 1e-60 < abs(one.value) < 1e60 or one.unit.offset]
    return sorted(usable, key=lambda one: quantities[one.uses.bit_length() - 1].optional)


def continues(text: str, larger: Quantity, smaller: Quantity) -> bool:
    if not smaller.span or larger.unit.dimension != smaller.unit.dimension:
        return False
    link = text[larger.end : smaller.span[0]]
    return smaller.si < larger.unit.factor > smaller.unit.factor and link in (
        "",
        " ",
        ", ",
        " and ",
    )


def _from_laws(
    problem: Problem, quantities: tuple[Quantity, ...], bound: float, again: bool
) -> Iterator[Proposal]:
    """`bound` is the cost to beat. `again` means that only the unsaid constants are new."""
    if not (answer := problem.answer) or bound <= (_UNSAID_CONSTANT + 1.5 if again else 1):
        return
    unit = unit_of(answer.unit)
    for filling in laws.fillings(problem.text, _operands(problem, quantities), unit):
        value = filling.value / unit.factor
        for sign in (1, -1) if answer.number < 0 else (1,):
            if (cost := misfit(sign * value, answer, problem)) < math.inf:
                formula = filling.formula if sign > 0 else parsed(f"-({filling.formula})")
                cost += filling.cost + _NEGATED * (sign < 0) + _faults(formula, quantities)
                yield Proposal(formula, quantities, answer.unit, "law", cost)


def _from_search(
    problem: Problem, quantities: tuple[Quantity, ...], bound: float, again: bool
) -> Iterator[Proposal]:
    if not (answer := problem.answer) or not answer.number or bound <= _SEARCHED:
        return
    unit, operands = unit_of(answer.unit), _operands(problem, quantities)[:_MOST_SEARCHED]
    subsets = _subsets(operands, quantities, bound - _SEARCHED, again)
    si = {one.name: one.si for one in quantities}
    for sign, form in ((1, "{}"), (-1, "-({})"))[: 1 + (answer.number < 0)]:
        ends = (sign * (float(answer.number) + w * answer.margin) * unit.factor for w in (-1, 1))
        for cost, source in search.matches(operands, subsets, unit.dimension, *ends):
            formula = parsed(form.format(source))
            rounding = misfit(formula.at(si) / unit.factor, answer, problem)
            # Among many formulas, some come near any number.
            by_chance = (cost + max(0, len(formula.names) - 3)) / 2 if rounding else 0
            cost += _SEARCHED + _NEGATED * (sign < 0) + rounding + by_chance
            if (cost := cost + _faults(formula, quantities)) < math.inf:
                yield Proposal(formula, quantities, answer.unit, "search", cost)


def _subsets(
    operands: list[Operand], quantities: Sequence[Quantity], bound: float, again: bool
) -> list[tuple[int, ...]]:
    """The likeliest few, which bounds the time that a search takes."""
    costs = {}
    for size in range(1, search.MOST_OPERANDS + 1):
        for subset in combinations(range(len(operands)), size):
            uses = sum(operands[at].uses for at in subset)
            used = [one for at, one in enumerate(quantities) if uses >> at & 1]
            if not again or not all(one.span for one in used):
                costs[subset] = omissions((one.name for one in used), quantities)
    chosen, work = [], 0
    for subset in sorted(costs, key=costs.__getitem__):
        if costs[subset] < bound and work + 3 ** len(subset) <= _MOST_WORK / (1 + again):
            chosen.append(subset)
            work += 3 ** len(subset)
    return chosen


def _faults(formula: Formula, quantities: Sequence[Quantity]) -> float:
    return omissions(formula.names, quantities) + _oddity(formula, quantities)


def _oddity(formula: Formula, quantities: Sequence[Quantity]) -> float:
    """A formula that only repeats a number explains nothing, unless it converts the unit."""
    used = [one for one in quantities if one.name in formula.names]
    if all(one.fixed for one in used):
        return 20
    match formula.tree:
        case ast.Call(func=ast.Name(id="ceil" | "floor"), args=[inner]):
            si = {one.name: one.si for one in used}
            return 20 * math.isclose(Formula(inner).at(si), formula.at(si))
    si = {one.name: one.si for one in used}
    idle = any(  # such as tan 45°, which fits into any formula
        isinstance(node, ast.Call) and math.isclose(Formula(node).at(si), 1)
        for node in ast.walk(formula.tree)
    )
    return 2.0 * (idle or isinstance(formula.tree, ast.Name))


def converted(proposal: Proposal) -> Proposal:
    """`proposal`, whose formula is in SI, for the numbers as they are written."""
    names = proposal.formula.names
    quantities = tuple(one for one in proposal.quantities if one.span or one.name in names)
    formula = with_conversions(tidied(proposal.formula), quantities, unit_of(proposal.unit))
    return replace(proposal, formula=formula, quantities=quantities)
