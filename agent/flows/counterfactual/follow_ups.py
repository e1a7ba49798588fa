"""Messages about a variant's style and its knowledge sheet, which the router does not know."""

import re

from agent.flows.counterfactual.job import Style
from agent.request import Request
from agent.turn import ChatState, Turn
from knowledge.sheets import CLINICAL_PARTS, Sheet, Statement, sheets_of

REGENERATE = re.compile(
    r"(?i)(?:please )?(?:regenerate|(?:rewrite|write)(?: it)?(?: again)? from (?:the|this) sheet)"
    r"(?: (?:it|this|the variant))?(?: with)?(?:\W*$|\s*[:\n])"
    r"|(?:再生成|重新生成)(?:して)?(?:\W*$|[:：\n])"
)
_STYLES: dict[Style, str] = {
    "minimal": r"(?i)\bminimal(?:ly)?\b|same patient|最小",
    "fresh": r"(?i)\bfresh (?:case|one)|\bnew (?:case|patient)|新しい症例|全新|新病例",
}
_ONLY_A_STYLE = re.compile(
    r"(?i)(?:(?:make|write|give me|now|as) )*(?:it )?(?:an? )?(?:minimal pair|fresh case)\W*"
)
_CORRECTION = re.compile(rf"(?i)(?:({'|'.join(CLINICAL_PARTS)})\s*:\s*)?(.+)")


def follow_up(state: ChatState, turn: Turn) -> Request | None:
    if not state.get("item_id"):
        return None
    again = REGENERATE.match(turn.message) and sheets_of(turn.current_item(state))[1:]
    if again or _ONLY_A_STYLE.fullmatch(turn.message):
        return Request("counterfactual", turn.message)
    return None


def style_in(instruction: str) -> Style | None:
    return next((style for style, cue in _STYLES.items() if re.search(cue, instruction)), None)


def corrected(sheet: Sheet, corrections: str) -> Sheet:
    """ "tests: a high TSH" replaces that part. A finding with no label is added."""
    statements = list(sheet.statements)
    for line in filter(str.strip, re.split(r"[\n;；]", corrections)):
        label, text = _CORRECTION.findall(line.strip())[0]
        part = next((one for one in CLINICAL_PARTS if one == label.lower()), None)
        statements = [one for one in statements if one.part != part]
        statements.append(Statement(part=part or "fact", text=text.rstrip("."), basis="writer"))
    order = (*CLINICAL_PARTS, "fact")
    return sheet.but(statements=tuple(sorted(statements, key=lambda one: order.index(one.part))))
