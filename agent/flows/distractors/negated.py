"""Answers to the negated stem, which Kido et al. propose as distractors."""

from agent.flows.distractors.listed import votes
from agent.flows.distractors.option_prompt import key_line, lettered
from agent.model.chat import Call, ChatModel, Prompt
from knowledge.items import Item
from tools.distractors.evidence import Evidence
from tools.distractors.negation import negated

_SYSTEM = "List five different answers to each question, in its language."
_EXAMPLES = (
    (
        "Which gland does NOT release melatonin?\nNot: pineal gland",
        lettered(["pituitary gland", "thyroid gland", "adrenal gland", "thymus", "pancreas"]),
    ),
    (
        "Which of these is a noble gas?\nNot: Nitrogen",
        lettered(["Argon", "Neon", "Helium", "Krypton", "Xenon"]),
    ),
)


def negated_options(model: ChatModel, item: Item, seed: int = 0) -> Evidence:
    key = key_line(item)
    prompt = Prompt(_SYSTEM, f"{negated(item.stem)}\nNot: {key}", _EXAMPLES)
    call = Call(prompt, 60 + 2 * len(key), 0.8 if seed else 0.0, seed=seed)
    return votes(model.complete(call), "negated stem", signal="negated")
