"""From a message to a Request, trying the cheapest and surest readings first."""

import re
from dataclasses import replace

from agent.request import Intent, Request
from agent.routing.answers import key_in, new_answer_in
from agent.routing.briefs import brief_in
from agent.routing.classifying import Guess, classified
from agent.routing.counts import count_in
from agent.routing.passages import split_passage
from agent.routing.shortcuts import shortcut, slash_command
from agent.routing.steering import difficulty_in, steering_in
from agent.routing.topics import topic_in
from agent.turn import Turn
from knowledge.items import Item, Option
from tools.editing.parsing import parse_edits
from tools.editing.remarks import is_new_wording
from tools.formats.pasted import parse_pasted

_ENOUGH_DISTRACTORS = 3
_LONGEST_INSTRUCTION = 1000  # characters searched for particulars

# These read the whole message as their own words, even where it looks like an item.
_TAKE_NO_ITEM: tuple[Intent, ...] = ("edit", "undo", "help", "other", "from_text", "analyse")
# For these, a bare problem or vignette in the message is the item to work on.
_TAKE_A_STEM: tuple[Intent, ...] = (
    "distractors",
    "chart",
    "counterfactual",
    "paraphrase",
    "variants",
)

_IS_A_STEM = re.compile(
    r"(?!.*\b(?:you|i|we|questions?|items?)\b)(?:wh(?:ich|at|ere|o|y|en)|how (?!about)).+\?"
    r"|.+(?:どれか|何か)。?|.*(?:下列|以下)哪.+",
    re.IGNORECASE,
)

# Log odds added to the classifier's.
_WITH_A_FILE: dict[Intent, float] = {
    "from_text": 2,
    "analyse": 1,
    "draft": -4,
    "other": -2,
    "help": -1,
}
_WITH_A_PASSAGE: dict[Intent, float] = {"from_text": 2, "draft": -2, "search": -2, "help": -2}
_WITH_AN_ITEM: dict[Intent, float] = {
    "from_text": -4,
    "other": -3,
    "help": -3,
    "undo": -4,
    "analyse": -2,
}
_READS_AS_AN_EDIT: dict[Intent, float] = {"edit": 1.5}


def understand(turn: Turn, has_current_item: bool) -> Request:
    commanded, message = slash_command(turn.message.strip())
    if not message and not commanded:
        return Request("from_text" if turn.attachments else "help")
    if not commanded and (certain := shortcut(message, has_current_item)):
        return _detailed(Request(certain, message))
    if commanded in (None, "draft") and (
        brief := brief_in(message, has_current_item and not commanded)
    ):
        return _detailed(brief)
    request = _separated(message, commanded)
    guess = Guess(commanded) if commanded else _guessed(turn, request, has_current_item)
    if guess.intent == "edit" and not request.pasted:
        request = Request("edit", message)
    request = replace(request, intent=guess.intent, unsure_between=guess.unsure_between)
    return _detailed(request)


def _separated(message: str, commanded: Intent | None) -> Request:
    """The message cut into an instruction and the items or passage that came with it."""
    if commanded not in _TAKE_NO_ITEM and (pasted := parse_pasted(message)).items:
        return Request("other", pasted.instruction, pasted=tuple(pasted.items))
    instruction, passage = split_passage(message)
    if commanded in _TAKE_A_STEM and not passage and message.endswith(("?", "？", "か。")):
        instruction, passage = "", message
    return Request("other", instruction, passage=passage)


def _guessed(turn: Turn, request: Request, has_current_item: bool) -> Guess:
    instruction = request.instruction
    if request.pasted:
        few = len(request.pasted[0].distractors) < _ENOUGH_DISTRACTORS
        usual: Intent = "distractors" if few else "review"
        if not instruction.strip():
            return Guess(usual)
        if certain := shortcut(instruction, True):
            return Guess(usual if certain in ("help", "other") else certain)
        guess = classified(turn, instruction, True, _WITH_AN_ITEM | {usual: 1.5})
        return Guess(usual) if guess.unsure_between or guess.intent in _WITH_AN_ITEM else guess
    if not instruction:
        return Guess("from_text")
    edits = parse_edits(instruction) if has_current_item else None
    spelled_out = edits and all(is_new_wording(edit.value) for edit in edits.steps)
    leanings = _READS_AS_AN_EDIT if spelled_out else {}
    if turn.attachments:
        leanings = leanings | _WITH_A_FILE
    elif request.passage:
        leanings = leanings | _WITH_A_PASSAGE
    has_material = has_current_item or bool(request.passage or turn.attachments)
    return classified(turn, instruction, has_material, leanings)


def _detailed(request: Request) -> Request:
    intent, words = request.intent, request.instruction[:_LONGEST_INSTRUCTION]
    request = replace(request, count=count_in(words, intent))
    if intent in _TAKE_A_STEM and request.passage:
        request = replace(request, pasted=(Item(stem=request.passage),), passage="")
    if intent == "draft" and not request.pasted and _IS_A_STEM.fullmatch(words):
        return Request("draft", pasted=(Item(stem=words),))
    if intent in ("draft", "from_text", "chart", "search"):
        unmarked = intent in ("draft", "search") and not request.pasted and not request.passage
        request = replace(request, topic=topic_in(words, unmarked))
    if intent in ("draft", "from_text", "distractors"):
        request = replace(request, difficulty=difficulty_in(words))
    if intent in ("draft", "from_text"):
        return _keyed(request, key_in(words))
    if intent == "counterfactual":
        return replace(request, key=new_answer_in(words))
    if intent == "distractors":
        return replace(request, steering=steering_in(words))
    return request


def _keyed(request: Request, key: str) -> Request:
    pasted = request.pasted
    if key and len(pasted) == 1 and not pasted[0].options:
        pasted = (pasted[0].but(options=(Option(text=key, is_key=True),)),)
    return replace(request, key=key, pasted=pasted)
