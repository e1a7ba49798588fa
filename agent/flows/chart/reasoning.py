"""The chart's first two steps: what the vignette is about, and its differential diagnoses."""

import re

from agent.flows.counterfactual.prompts import request
from agent.flows.distractors.option_prompt import listed_options
from agent.flows.knowledge_sheet import named_disease
from agent.model.chat import Call, ChatModel, Prompt
from agent.turn import Turn
from knowledge.items import Item
from tools.clinical.lead_ins import kind_of
from tools.clinical.reference import answers, could_be_right, nearest_conditions
from tools.clinical.sorting import case_and_lead_in

_NEAR = 3  # notes
_DIFFERENTIALS = "List three diseases that resemble the one given. Give names alone, as bullets."
_THREE_NAMES = r"""root ::= ("- " [A-Z] [^\n:(.]{3,45} "\n"){3}"""


def diagnosis_of(model: ChatModel, item: Item) -> str:
    """The key where the item asks for it, and otherwise the model's reading of the case."""
    key = "; ".join(item.keys)
    if kind_of(case_and_lead_in(item.stem)[1], key) == "diagnosis":
        return key
    question = f"{item.stem}\nAnswer: {key}\nName the disease that this patient has."
    named = named_disease(model, question, "The patient's diagnosis is")
    return re.sub(r"^(?:(?:most )?likely (?:to be )?)?(?:due to )?(?:an? )?", "", named) or key


def trusted_diagnosis(turn: Turn, item: Item) -> str:
    """A weak model often misreads a case, so its reading counts only where a near note agrees."""
    key, diagnosis = "; ".join(item.keys), diagnosis_of(turn.model, item)
    if diagnosis == key or turn.model.is_capable():
        return diagnosis
    turn.model.wait_for(turn.workspace.embedder.load)
    near = nearest_conditions(item.stem, key, turn.workspace.embedder)[:_NEAR]
    agreeing = (one for one in near if could_be_right(diagnosis, answers(one, "diagnosis")))
    return diagnosis if any(agreeing) else ""


def differentials_of(model: ChatModel, diagnosis: str) -> list[str]:
    grammar = _THREE_NAMES if diagnosis.isascii() else ""
    reply = model.complete(Call(Prompt(_DIFFERENTIALS, request(diagnosis)), 50, grammar=grammar))[0]
    return [
        one
        for one in dict.fromkeys(listed_options(reply))
        if len(one.split()) < 5 and not could_be_right(one, [diagnosis])
    ]
