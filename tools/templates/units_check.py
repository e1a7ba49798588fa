"""The units check of a template, from the units in its rules and in its text."""

import ast
import re
from typing import Literal

from tools.templates.dimensions import UnitsError, dimension_of, units_fault
from tools.templates.filling import PLACEHOLDER
from tools.templates.formulas import Formula, number_in
from tools.templates.quantities import quantities_in
from tools.templates.template import Template
from tools.templates.units import UNIT, Unit, unit_of

Verdict = Literal["passed", "failed", "not checked"]

_PURE_NUMBERS = (0.5, 1, 2, 3, 4, 8)


def units_verdict(template: Template) -> tuple[Verdict, str]:
    """And for a failure, its cause. A number in a formula may have a unit that nobody wrote."""
    text = template.text.source
    after = re.finditer(rf"{PLACEHOLDER.pattern}[ -]?({UNIT})", text)
    written = {found[1]: found[2] for found in after} | {
        n: u for n, u in template.units.items() if u
    }
    units = {name: unit_of(unit).dimension for name, unit in written.items()}
    stated = {one.value: one.unit for one in quantities_in(PLACEHOLDER.sub("_", text))}
    constants = {
        f"_{at}": (n, u) for at, (n, u) in enumerate(stated.items()) if n not in _PURE_NUMBERS
    }
    names = {number: name for name, (number, _) in constants.items()}
    with_constants = template.answer.rewritten(lambda node: names.get(number_in(node) or 0))
    units |= {name: unit.dimension for name, (_, unit) in constants.items()}
    wanted = unit_of(template.unit).dimension
    try:
        for rule in template.derived:
            units.setdefault(rule.name, dimension_of(rule.formula.tree, units))
    except UnitsError:
        return "not checked", ""
    faults = [units_fault(formula, units, wanted) for formula in (template.answer, with_constants)]
    if not written:
        return "not checked", ""
    formula = with_constants if faults[0] else template.answer
    numbers = [number_in(node) for node in ast.walk(formula.tree)]
    unexplained = any(number not in (None, *_PURE_NUMBERS) for number in numbers)
    if not all(faults):
        known = {name: unit_of(unit) for name, unit in written.items()}
        known |= {name: unit for name, (_, unit) in constants.items()}
        missing = not unexplained and _needs_conversion(formula, known, template.unit)
        return (
            ("failed", "The answer's formula lacks a unit conversion.")
            if missing
            else ("passed", "")
        )
    if unexplained or not template.unit or not template.answer.names <= {*written, "pi"}:
        return "not checked", ""
    return "failed", f"The answer's formula {faults[-1]}."


def _needs_conversion(formula: Formula, units: dict[str, Unit], unit: str) -> bool:
    if (
        not formula.names <= {*units, "pi"}
        or "radians" in str(formula)
        or "degrees" in str(formula)
    ):
        return False
    numbers = {name: 1 + at / 7 for at, name in enumerate(units)}
    in_si = formula.at({name: number * units[name].factor for name, number in numbers.items()})
    return abs(formula.at(numbers) * unit_of(unit).factor - in_si) > 1e-9 * abs(in_si)
