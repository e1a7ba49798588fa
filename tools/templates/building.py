"""The template for a plain problem whose formula is known."""

import math
import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from knowledge.errors import InputError
from knowledge.language import Phrase, language_of
from tools.templates import latex
from tools.templates.drawing import Drawing
from tools.templates.figures import exact, with_unit
from tools.templates.problems import Problem
from tools.templates.proposing import Proposal, continues
from tools.templates.quantities import Quantity, symbol_for
from tools.templates.ranges import REACHES, Reach, Span, answer_band, constraints_for, span_near
from tools.templates.schema import as_yaml
from tools.templates.template import Template
from tools.templates.units import unit_of

Wishes = Mapping[str, Span | None]  # the teacher's own ranges; None keeps a quantity fixed

_ENOUGH = 30
_SOLUTION = Phrase(
    en="Given: {given}.\n{working}\nThe answer is {answer}.",
    ja="与えられた値: {given}。\n{working}\n答えは{answer}です。",
    zh="已知：{given}。\n{working}\n答案是{answer}。",
)
_COUNTS = r"(?i)how many|number of|何[個人本錠台回]|多少[个人本片辆次]|几"


def template_for(problem: Problem, proposal: Proposal, count: int, wishes: Wishes) -> Template:
    """With the narrowest ranges that give `count` variants, or else the widest."""
    wanted = min(max(count, _ENOUGH), 1000)
    for reach in REACHES[:-1]:
        template = _template(problem, proposal, reach, wishes)
        try:
            drawing = Drawing(template)
            if drawing.combinations >= count and len(drawing.take(wanted)) == wanted:
                return template
        except InputError:
            continue
    return _template(problem, proposal, REACHES[-1], wishes)


def _template(problem: Problem, proposal: Proposal, reach: Reach, wishes: Wishes) -> Template:
    same = _repeats(proposal)
    formula = proposal.formula.substituted(same)
    quantities = [one for one in proposal.quantities if one.name not in same]
    joined = [pair for pair in pairwise(proposal.quantities) if continues(problem.text, *pair)]
    tops = {after.name: one.unit.factor / after.unit.factor for one, after in joined}
    whole = {one.name for pair in joined for one in pair}
    near = {
        one.name: span_near(one, reach, tops.get(one.name, math.inf), one.name in whole)
        for one in quantities
        if one.name in formula.names and not one.fixed
    }
    spans = {
        name: span for name, span in (near | dict(wishes)).items() if span and name not in same
    }
    constraints = constraints_for(formula, quantities, spans)
    if not any(wishes.values()):
        is_share = bool(
            re.search("(?i)probab|fraction|efficien|coefficient|確率|概率", problem.text)
        )
        constraints += answer_band(proposal.answer, proposal.unit, is_share)
    precision = _precision(problem, proposal)
    if precision == {"decimals": 0} and not problem.precision:
        constraints.append("answer == round(answer)")
    named = {*formula.names, *spans, *re.findall(r"\w+", " ".join(constraints))}
    fields = {
        "text": _with_placeholders(problem.text, proposal, same, spans),
        "rules": {
            one.name: _rule(one, spans.get(one.name), problem.text)
            for one in quantities
            if one.name in named
        },
        "constraints": constraints,
        "answer": str(formula),
        "unit": proposal.unit,
        **precision,
        "explanation": _solution(
            problem, Proposal(formula, tuple(quantities), proposal.unit, "law")
        ),
    }
    return Template(as_yaml({name: part for name, part in fields.items() if part not in ("", [])}))


def _repeats(proposal: Proposal) -> dict[str, str]:
    """A quantity said twice, as in "60 km and another 60 km", stays equal to its first mention."""
    first: dict[object, str] = {}
    names = {
        one.name: first.setdefault((one.number, one.unit), one.name)
        for one in proposal.quantities
        if not one.fixed
    }
    return {name: earlier for name, earlier in names.items() if name != earlier}


def _precision(problem: Problem, proposal: Proposal) -> dict[str, int]:
    if asked := problem.precision:
        return {"figures": asked.figures} if asked.figures else {"decimals": asked.decimals or 0}
    whole = not exact(proposal.answer) % 1 if abs(proposal.answer) < 1e15 else False
    if whole and unit_of(proposal.unit) == unit_of("") and re.search(_COUNTS, problem.question):
        return {"decimals": 0}
    if proposal.unit in ("$", "€", "£", "dollars", "euros"):
        return {"decimals": 2}
    digits = len(problem.answer.number.normalize().as_tuple().digits) if problem.answer else 0
    rounded = problem.answer and exact(proposal.answer) != problem.answer.number
    return {"figures": min(digits, 8)} if rounded and digits > 3 else {}


def _with_placeholders(
    text: str, proposal: Proposal, same: dict[str, str], spans: dict[str, Span]
) -> str:
    for one in reversed(proposal.quantities):
        if one.span and (name := same.get(one.name, one.name)) in spans:
            text = f"{text[: one.span[0]]}{{{{{name}}}}}{text[one.span[1] :]}"
    return text


def _rule(one: Quantity, span: Span | None, text: str) -> dict[str, Any]:
    unit = {"unit": one.unit_text} if one.unit_text else {}
    if span is None:
        return {"type": "fixed", "value": str(one.number), **unit}
    written = text[slice(*one.span)] if one.span else ""
    notation = {}
    if re.search(r"\d ?[×x*·eE^⁻⁰¹²³⁴⁵⁶⁷⁸⁹]", written):
        notation = {"notation": "scientific"}
    elif re.search(r",\d{3}", written):
        notation = {"notation": "grouped"}
    low, high, step = map(str, span)
    return {"type": "step", "min": low, "max": high, "step": step, **unit, **notation}


def _solution(problem: Problem, proposal: Proposal) -> str:
    formula = proposal.formula
    given = ", ".join(
        f"$${latex.symbol(one.name)} = {{{{{one.name}}}}}$$ {one.written_unit}".strip()
        for one in proposal.quantities
        if one.name in formula.names
    )
    unknown = symbol_for(unit_of(proposal.unit))
    steps = [latex.symbol(unknown)] * (unknown not in formula.names)
    steps += [latex.with_symbols(formula), latex.with_placeholders(formula)]
    return _SOLUTION(
        language_of(problem.text),
        given=given,
        working=f"$${' = '.join(steps)}$$",
        answer=with_unit("{{answer}}", proposal.unit),
    )
