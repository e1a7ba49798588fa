"""The prompt that rewords one sentence."""

import re

from agent.flows.model_language import language_note
from agent.model.prompt import Prompt
from knowledge.language import language_of
from tools.paraphrase.asking import asks, wants_a_number

_SYSTEM = (
    "Reword one sentence of an exam question. Change its order and its verbs. Keep every number, "
    "unit, name, technical term, condition, negation and {{placeholder}}. Add nothing. "
    "Never answer it. Reply with the new sentence only."
)
_EXAMPLES = (
    (
        "A crane lifts a 70 kg crate through 9 m at a constant speed.",
        "At a constant speed, a crate of mass 70 kg is raised 9 m by a crane.",
    ),
    ("How much work does it do?", "Determine the work done by it."),
    (
        "A {{boat}} starts from rest and reaches {{v}} m/s in {{t}} s.",
        "Starting from rest, a {{boat}} takes {{t}} s to attain a speed of {{v}} m/s.",
    ),
    (
        "She has had a rash on her left arm for 3 days but no fever.",
        "For 3 days, a rash has been present on her left arm, without fever.",
    ),
    ("Which gland does NOT secrete steroids?", "Steroids are NOT released by which gland?"),
)
_MOVABLE = re.compile(
    r"(?<=\w )(?:at|in|for|on|with|during|after|before|when|because|over|from) [^\s,.]*[^\s,.]"
    r"(?=[ ,]|\.$)"
)


def rewording_prompt(sentence: str) -> Prompt:
    system = " ".join([_SYSTEM, *language_note(sentence)])
    return Prompt(system, _asked(sentence), tuple((_asked(old), new) for old, new in _EXAMPLES))


def plain_prompt(text: str) -> Prompt:
    """The whole text in one call, with no examples: the baseline that models are compared on."""
    system = "Paraphrase the exam question. Reply with the paraphrased question only."
    return Prompt(" ".join([system, *language_note(text)]), f"Paraphrase this question: {text}")


def openings(sentence: str) -> list[str]:
    """First words for each try. Left to itself, a small model copies, or answers the question."""
    if language_of(sentence) != "en":
        return [""]
    if not asks(sentence):
        return ["", *(phrase[0].upper() + phrase[1:] for phrase in _fronted(sentence))]
    if wants_a_number(sentence):
        starts = [
            "Determine the",
            "Work out how" if "how " in sentence.lower() else "Find",
            "Calculate",
        ]
    else:
        starts = ["Identify the", "", "Which", "What"]
    return [one for one in starts if not one or not sentence.startswith(one)]


def _fronted(sentence: str) -> list[str]:
    """The start of each phrase that could be moved to the front, the last one first."""
    return _MOVABLE.findall(sentence)[::-1]


def _asked(sentence: str) -> str:
    return f"Reword: {sentence}"
