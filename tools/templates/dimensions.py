"""The units check, and the conversions that a formula in SI needs for the numbers as written."""

import ast
import math
import random
import re
from collections.abc import Mapping, Sequence
from itertools import islice
from itertools import product as combinations

from tools.templates.figures import plain
from tools.templates.formulas import Formula, parsed
from tools.templates.quantities import Quantity
from tools.templates.units import NONE, Dimension, Unit, in_base_units, product

_KEEP_THE_UNIT = ("abs", "floor", "ceil", "min", "max", "hypot")
_ROOTS = {"sqrt": 1 / 2, "cbrt": 1 / 3}
_KELVIN = (273, 273.15)
_MOST_TRIALS = 300


class UnitsError(Exception):
    """The message completes "The formula ..."."""


def units_fault(formula: Formula, units: Mapping[str, Dimension], wanted: Dimension) -> str:
    try:
        found = dimension_of(formula.tree, units)
    except UnitsError as error:
        return str(error)
    if all(abs(a - b) < 1e-9 for a, b in zip(found, wanted, strict=True)):
        return ""
    return f"gives {in_base_units(found)}, not {in_base_units(wanted)}"


def dimension_of(node: ast.expr, units: Mapping[str, Dimension]) -> Dimension:
    match node:
        case ast.Name(id=name):
            return units.get(name, NONE)
        case ast.UnaryOp():
            return dimension_of(node.operand, units)
        case ast.BinOp(op=ast.Mult() | ast.Div() | ast.FloorDiv()):
            left, right = dimension_of(node.left, units), dimension_of(node.right, units)
            return product(left, right, 1 if isinstance(node.op, ast.Mult) else -1)
        case ast.BinOp(op=ast.Pow()):
            return _power(node, units)
        case ast.BinOp(right=ast.Constant(value=number)) if number in _KELVIN:
            return dimension_of(node.left, units)
        case ast.BinOp():
            return _common([node.left, node.right], units)
        case ast.IfExp():
            return _common([node.body, node.orelse], units)
        case ast.Call(func=ast.Name(id=name)):
            return _of_a_call(name, node.args, units)
    return NONE


def _power(node: ast.BinOp, units: Mapping[str, Dimension]) -> Dimension:
    base, exponent = dimension_of(node.left, units), Formula(node.right)
    if base == NONE and isinstance(node.right, ast.Name):  # a number of years or of periods
        return NONE
    if dimension_of(node.right, units) != NONE or (base != NONE and exponent.names):
        raise UnitsError("has a power whose units make no sense")
    return base if base == NONE else product(NONE, base, exponent.at({}))


def _of_a_call(name: str, arguments: list[ast.expr], units: Mapping[str, Dimension]) -> Dimension:
    inner = _common(arguments if name in _KEEP_THE_UNIT else arguments[:1], units)
    if name in _ROOTS:
        return product(NONE, inner, _ROOTS[name])
    if inner != NONE and name not in (*_KEEP_THE_UNIT, "round"):
        raise UnitsError(f"takes {name} of {in_base_units(inner)}")
    return inner


def _common(parts: list[ast.expr], units: Mapping[str, Dimension]) -> Dimension:
    first, *others = (dimension_of(part, units) for part in parts)
    for other in others:
        if other != first:
            raise UnitsError(f"adds {in_base_units(first)} to {in_base_units(other)}")
    return first


def with_conversions(in_si: Formula, quantities: Sequence[Quantity], answer: Unit) -> Formula:
    """The same formula for the numbers as written, with as few conversions as will do."""
    used = [one for one in quantities if one.name in in_si.names]
    chance = random.Random(0)
    probes = [{one.name: one.value * chance.uniform(0.999, 1.001) for one in used} for _ in "abc"]
    probes.append({one.name: one.value for one in used})
    to_si = {one.name: one.unit.factor for one in used}
    wanted = [in_si.at({n: v * to_si[n] for n, v in p.items()}) / answer.factor for p in probes]
    units = [answer, *(one.unit for one in used)]
    plans = [(math.inf, to_si, 1 / answer.factor)]
    for factors in islice(combinations(*(_factors(one, units) for one in used)), _MOST_TRIALS):
        plan = dict(zip(to_si, factors, strict=True))
        found = [in_si.at({n: v * plan[n] for n, v in probe.items()}) for probe in probes]
        last = wanted[-1] / found[-1] if found[-1] else 1
        if all(
            math.isclose(w, f * last, rel_tol=1e-10) for w, f in zip(wanted, found, strict=True)
        ):
            steps = [factor for factor in (*factors, last) if not math.isclose(factor, 1)]
            awkward = sum((len(scaled("", step)) > 9) + 0.01 * (step < 1) for step in steps)
            plans.append((len(steps) + awkward + 0.1 * (not math.isclose(last, 1)), plan, last))
    _, plan, last = min(plans, key=lambda one: one[0])
    converted = in_si.substituted({name: scaled(name, factor) for name, factor in plan.items()})
    # A law that counts in years divides by what the conversion multiplies by.
    return parsed(re.sub(r" \* (\d+) / \1\b(?!\.)", "", scaled(f"({converted})", last)))


def _factors(quantity: Quantity, units: list[Unit]) -> list[float]:
    own = quantity.unit
    if own.dimension == NONE:
        return list(dict.fromkeys([1, own.factor]))
    alike = (own.factor / unit.factor for unit in units if unit.dimension == own.dimension)
    return list(dict.fromkeys([1, own.factor, *alike]))


def scaled(term: str, factor: float) -> str:
    if math.isclose(factor, 1):
        return term
    if math.isclose(factor, math.pi / 180):
        return f"radians({term})"
    if math.isclose(factor, 180 / math.pi):
        return f"degrees({term})"
    times, over = (plain(float(f"{number:.10g}")) for number in (factor, 1 / factor))
    return (
        f"{term} / {over}"
        if (len(over), factor) < (len(times) + (factor < 1), 1)
        else f"{term} * {times}"
    )
