"""A formula as a teacher or a model writes it, such as "v = sqrt(2gh)" or "450/90", checked."""

import ast
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise, permutations
from itertools import product as combinations

from knowledge.errors import InputError
from knowledge.language import Language, Phrase
from tools.templates.arithmetic import FUNCTIONS
from tools.templates.dimensions import units_fault
from tools.templates.formulas import LONGEST_FORMULA, Formula, in_ascii, number_in, parsed
from tools.templates.problems import Problem
from tools.templates.proposing import (
    Origin,
    Proposal,
    converted,
    misfit,
    omissions,
    unsaid_constants,
)
from tools.templates.quantities import Quantity
from tools.templates.units import unit_of

_MOST_READINGS = 400
_TOKEN = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|[^\W\d]\w*|\*\*|\S")
_WRONG_UNITS = Phrase(
    en="That formula fails the units check: it {fault}.",
    ja="その式は単位の検査を通りません（{fault}）。",
    zh="该公式未通过单位检查（{fault}）。",
)
_WRONG_VALUE = Phrase(
    en="That formula gives {value:.4g}, but your answer is {answer}.",
    ja="その式の値は{value:.4g}で、答えの{answer}と合いません。",
    zh="该公式算得{value:.4g}，与答案{answer}不符。",
)
_UNKNOWN = Phrase(
    en="That formula must be made of the problem's quantities: {names}.",
    ja="式には問題中の量を使ってください: {names}。",
    zh="公式须由题中的量构成：{names}。",
)


def checked_proposal(
    source: str, problem: Problem, origin: Origin = "writer", language: Language = "en"
) -> Proposal:
    """The reading of `source` that has the right units and gives the answer, or InputError."""
    given = problem.quantities
    formula = parsed(_explicit(source, {one.name for one in given}))
    faults: dict[Phrase, dict[str, object]] = {
        _UNKNOWN: {"names": ", ".join(q.name for q in given)}
    }
    passed = []
    for reading, quantities in islice(_readings(formula, problem), _MOST_READINGS):
        dimensions = {one.name: one.unit.dimension for one in quantities}
        for unit in problem.answer_units() if problem.answer else ():
            if fault := units_fault(reading, dimensions, unit_of(unit).dimension):
                faults.setdefault(_WRONG_UNITS, {"fault": fault})
                continue
            written = Proposal(
                reading, quantities, unit, origin, omissions(reading.names, quantities)
            )
            for one in (converted(written), replace(written, formula=_in_radians(written))):
                if problem.answer and misfit(one.answer, problem.answer, problem) < math.inf:
                    passed.append(one)
                elif problem.answer:
                    faults.setdefault(
                        _WRONG_VALUE, {"value": one.answer, "answer": problem.answer.number}
                    )
    if passed:
        return min(passed, key=lambda one: one.cost)
    phrase = next(one for one in (_WRONG_VALUE, _WRONG_UNITS, _UNKNOWN) if one in faults)
    raise InputError(phrase(language, **faults[phrase]))


def _explicit(source: str, known: set[str]) -> str:
    """The side of an equation that does the work, with every product written out."""
    sides = in_ascii(
        source[: LONGEST_FORMULA + 1].replace("θ", " theta ").replace("ρ", " rho ")
    ).split("==")
    side = next((one for one in sides if re.search(r"[-+*/(]|\w \w|\d[a-z]", one)), sides[-1])
    side = re.sub(r"(?<=[\d)] )x(?= [\d(])|(?<=\d)x(?=\d)", "*", side.strip().rstrip("."))
    side = re.sub(r"\b(sin|cos|tan) *([\d.]+|theta\d?)", r"\1(\2)", side.replace("°", ""))
    tokens = [part for token in _TOKEN.findall(side) for part in _letters(token, known)]
    written = tokens[:1]
    for before, token in pairwise(tokens):
        ends, starts = re.search(r"[\w)]$", before), re.match(r"[\w(]", token)
        written += ["*"] * bool(ends and starts and before not in FUNCTIONS) + [token]
    return " ".join(written)


def _letters(token: str, known: set[str]) -> list[str]:
    """ "mgh" is three symbols, and "mass" is one."""
    whole = token in {*known, *FUNCTIONS, "pi", "rho"} or not re.fullmatch("[A-Za-z]{2,3}", token)
    return [token] if whole else list(token)


def _readings(formula: Formula, problem: Problem) -> Iterator[tuple[Formula, tuple[Quantity, ...]]]:
    """Each way to take its numbers and unknown symbols as the problem's quantities."""
    given = problem.quantities
    unsaid = [one for values in unsaid_constants(problem) for one in values]
    numbers = [node for node in ast.walk(formula.tree) if isinstance(node, ast.Constant)]
    own = [
        n.args[1]
        for n in ast.walk(formula.tree)
        if isinstance(n, ast.Call) and n.args[1:2] and ast.unparse(n.func) == "round"
    ]
    numbers = [node for node in numbers if node not in own]
    alike = [[q for q in (*given, *unsaid) if abs(q.value) == number_in(node)] for node in numbers]
    meanings = [[*(q for q in some if q.unit_text or not q.optional), None] for some in alike]
    symbols = sorted(formula.names - {"pi", "e"})
    by_name = {one.name: one for one in (*reversed(unsaid), *given)}
    for chosen in islice(combinations(*meanings), _MOST_READINGS):
        places = {
            node.col_offset: one.name if one.value > 0 else f"-{one.name}"
            for node, one in zip(numbers, chosen, strict=True)
            if one
        }
        for named in _assignments(symbols, by_name):
            reading = _read_as(formula, places, named)
            picked = by_name | {one.name: one for one in chosen if one}
            if any(name in picked and not picked[name].fixed for name in reading.names):
                added = (q for q in picked.values() if not q.span and q.name in reading.names)
                yield reading, (*given, *added)


def _read_as(formula: Formula, numbers: dict[int, str], symbols: dict[str, str]) -> Formula:
    def change(node: ast.expr) -> str | None:
        if isinstance(node, ast.Constant):
            return numbers.get(node.col_offset)
        return symbols.get(node.id) if isinstance(node, ast.Name) else None

    return formula.rewritten(change)


def _assignments(symbols: list[str], known: dict[str, Quantity]) -> Iterator[dict[str, str]]:
    """A symbol that we use too means what it does for us."""
    own = [symbol for symbol in symbols if symbol not in known]
    free = [name for name in reversed(known) if name not in symbols]
    for names in islice(permutations(free, len(own)), 120):
        yield dict(zip(own, names, strict=True))


def _in_radians(proposal: Proposal) -> Formula:
    """sin(theta) is meant in degrees when theta is given so."""
    if re.search(r"radians|\b180\b", str(proposal.formula)):
        return proposal.formula
    angles = (one.name for one in proposal.quantities if one.unit.is_angle)
    has_trig = re.search(r"\b(?:sin|cos|tan)\(", str(proposal.formula))
    return proposal.formula.substituted({name: f"radians({name})" for name in angles if has_trig})
