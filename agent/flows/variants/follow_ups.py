"""Messages that this flow takes before the router sees them."""

import re

from agent.flows.selection import plain, says
from agent.flows.variants import replies
from agent.flows.variants.message import VERSIONS, cut, labelled_answer, template_in
from agent.flows.variants.work import pending
from agent.request import Request
from agent.turn import ChatState, Turn
from tools.editing.numerals import NUMBER
from tools.formats.pasted import parse_pasted
from tools.templates.problems import LONGEST_PROBLEM, Problem, answer_in, is_amount, parts_of
from tools.templates.units import UNIT

TEMPLATE_FILES = (".yaml", ".yml")

_LONGEST_REPLY = 300
_ANOTHER_KIND = (
    r"counterfactual|diagnosis|(?:different|another|new) (?:right |correct )?(?:answer|key)\b"
    r"|chart|distractor|反事実|反事实"
)
_A_REQUEST = (
    r"\b(?:i|we|me|my|please|items?|questions?|mcqs?|stems?|options?|distractors?|draft|write|review"
    r"|check|explain|chart|reword|paraphrase|rewrite|edit|replace|year-old|exam|students)\b"
    r"|問題|作っ|作成|選択肢|ください|して$|出题|道题|选项|干扰|请|改写"
)
_NEW_NUMBERS = r"number|numeric|values|数"
_JUST_VERSIONS = (
    rf"(?:(?:now|please|make|give me|generate|i need|i want) )*{NUMBER} (?:more |numeric )?"
    r"(?:versions|variants)(?: of (?:it|this))?(?:,? please)?\W*"
)
_JUST_MORE = (
    rf"(?:(?:give me|make) )?(?:{NUMBER} more|another {NUMBER})"
    rf"(?: versions| variants)?(?: please)?\W*"
    rf"|あと{NUMBER}問|再来{NUMBER}道"
)


def follow_up(state: ChatState, turn: Turn) -> Request | None:
    message = turn.message
    if message.startswith("/") and not message.startswith("/variants"):
        return None
    claimed = (
        any(file.suffix.lower() in TEMPLATE_FILES for file in turn.attachments)
        or template_in(message)[1]
        or (not turn.attachments and (is_reply(state, turn) or _asks_for_versions(state, turn)))
    )
    return Request("variants", message) if claimed else None


def is_reply(state: ChatState, turn: Turn) -> bool:
    """Whether the message carries on from this flow's last turn."""
    message = turn.message
    if state.get("last_intent") != "variants" or len(message) > _LONGEST_REPLY:
        return False
    if not (last := pending(state, turn)) or cut(message).problem:
        return False
    awaited, text = state.get("template_awaits"), plain(message)
    if awaited and says(replies.CANCEL, text):
        return True
    if last.work and awaited == "part":
        return bool(replies.part_in(message, list(parts_of(last.work.text)))[0])
    if last.work and any(replies.ranges_in(message, last.work.problem.quantities)):
        return True
    if not awaited:
        reseeds = says(replies.SEED, text) and not says("export|paper|forms|出力|导出", text)
        return bool(reseeds or says(replies.NUMERIC, text) or re.fullmatch(_JUST_MORE, text, re.I))
    gives_answer = is_amount(message) or answer_in(labelled_answer(message))
    changes_order = says(f"{VERSIONS}|{replies.SEED}|{replies.NUMERIC}", text)
    verdict = replies.agrees(text) or says(replies.NO, text)
    return bool(gives_answer or changes_order or verdict or replies.formula_in(message))


def _asks_for_versions(state: ChatState, turn: Turn) -> bool:
    """Only where the key is a number: versions of anything else are another flow's work."""
    if not says(VERSIONS, turn.message):
        return is_bare_calculation(turn.message)
    if re.fullmatch(_JUST_VERSIONS, plain(turn.message), re.IGNORECASE):
        item = turn.workspace.items.find(state.get("item_id") or "")
        return bool(item and ("template" in item.extra or any(map(is_amount, item.keys))))
    request, problem, answer = cut(turn.message)
    only_rewords = says(replies.PARAPHRASE, request) and not says(_NEW_NUMBERS, request)
    if not problem or not says(VERSIONS, request) or says(_ANOTHER_KIND, request) or only_rewords:
        return False
    if answer:
        return is_amount(answer) or bool(parts_of(problem) and answer_in(answer))
    return _is_a_calculation(problem)


def is_bare_calculation(message: str) -> bool:
    """A problem with no answer and no request. Drafting from it would have a model do the sum."""
    if len(message) > LONGEST_PROBLEM or not re.search(r"\d", message):
        return False
    if says(_A_REQUEST, message) or cut(message) != ("", message, ""):
        return False
    return not parse_pasted(message).items and _is_a_calculation(message)


def _is_a_calculation(text: str) -> bool:
    if len(text) > LONGEST_PROBLEM or not Problem(text).asks_for_an_amount:
        return False
    return bool(re.search(rf"\d ?{UNIT}", text))
