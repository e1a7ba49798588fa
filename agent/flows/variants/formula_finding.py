"""Proposing a formula: code first, and the model only where code is unsure."""

from contextlib import suppress
from dataclasses import replace

from agent.model.prompt import Call, Prompt
from agent.turn import Turn
from knowledge.errors import InputError, ModelError
from knowledge.language import Phrase
from tools.templates.problems import Problem
from tools.templates.proposing import FAR_FETCHED, SURE, Proposal, best, misfit, proposals
from tools.templates.typed import checked_proposal

_SAMPLES = 4
_MODEL_COST = 3.5  # on the scale of tools/templates/proposing.py

_SYSTEM = (
    "Write one arithmetic expression that solves the problem from its numbers. Do not work it out."
)
_EXAMPLES = (
    ("A crate of 8 kg is raised 3 m. Take g = 10 N/kg. How much work is done?", "8*10*3"),
    (
        "Mia has 40 stamps, gives away 4 and shares the rest among 6 friends. How many each?",
        "(40-4)/6",
    ),
    ("A kart at 5 m/s gains 3 m/s² over 4 m. Find its final speed.", "sqrt(5^2+2*3*4)"),
)
_GRAMMAR = r"""root ::= term ([-+*/^] term){1,12}
term ::= [0-9]{1,9} ("." [0-9]{1,5})? | "pi" | ("sqrt" | "sin" | "cos")? group
group ::= "(" term ([-+*/^] term){0,6} ")"
"""
_ASKING = Phrase("Asking the model for a formula", "モデルに式を尋ねています", "正在向模型询问公式")


def formulas_for(turn: Turn, problem: Problem, refused: tuple[str, ...] = ()) -> list[Proposal]:
    """Those that give the answer and pass the units check, likeliest first."""

    def fresh(found: list[Proposal]) -> list[Proposal]:
        return [p for p in found if str(p.formula) not in refused and p.cost < FAR_FETCHED]

    found = fresh(proposals(problem, thorough=bool(refused)))
    if found and found[0].cost < SURE:
        return found
    turn.step(_ASKING)
    with suppress(ModelError):  # the teacher is asked for the formula instead
        found += fresh(_from_model(turn, problem))
    return best(found)


def _from_model(turn: Turn, problem: Problem) -> list[Proposal]:
    """The model is not told the answer, so a formula that gives it is no mere coincidence."""
    prompt = Prompt(_SYSTEM, problem.text, _EXAMPLES)
    call = Call(prompt, 48, 0.7, ("\n",), samples=_SAMPLES, grammar=_GRAMMAR)
    found = []
    for text in dict.fromkeys(reply.text for reply in turn.model.complete(call)):
        with suppress(InputError):
            one = checked_proposal(text, problem, "model")
            rounding = misfit(one.answer, problem.answer, problem) if problem.answer else 0
            found.append(replace(one, cost=one.cost + _MODEL_COST + rounding))
    return found
