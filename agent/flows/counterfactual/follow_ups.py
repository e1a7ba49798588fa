"""Messages about a variant's style and its knowledge sheet, which the router does not know."""

import re

from agent.flows.counterfactual.job import Style
from agent.request import Request
from agent.routing.counts import count_in
from agent.turn import ChatState, Turn
from knowledge.sheets import CLINICAL_PARTS, Sheet, Statement, sheets_of
from tools.clinical.patients import patient_of
from tools.formats.pasted import parse_pasted
from tools.templates.problems import is_amount

REGENERATE = re.compile(
    r"(?i)(?:please )?(?:regenerate|(?:rewrite|write)(?: it)?(?: again)? from (?:the|this) sheet)"
    r"(?: (?:it|this|the variant))?(?: with)?(?:\W*$|\s*[:\n])"
    r"|(?:再生成|重新生成)(?:して)?(?:\W*$|[:：\n])"
)
_STYLES: dict[Style, str] = {
    "minimal": r"(?i)\bminimal(?:ly)?\b|same patient|最小",
    "fresh": r"(?i)\bfresh (?:case|one)|\bnew (?:case|patient)|新しい症例|全新|新病例",
}
_ASKS_FOR_VARIANTS = re.compile(
    r"(?i)(?:(?:please|make|write|create|generate|give me|now|as|it) )*(?:\w+ )?(?:more )?"
    r"(?:variant|minimal pair|fresh case)s?(?: (?:of|for|from) (?:this|it)(?: \w+)?)?(?:,? please)?"
    r"[.!]? *(?:$|[:\n])"
)
_CORRECTION = re.compile(rf"(?i)(?:({'|'.join(CLINICAL_PARTS)})\s*:\s*)?(.+)")


def follow_up(state: ChatState, turn: Turn) -> Request | None:
    again, variants = REGENERATE.match(turn.message), _ASKS_FOR_VARIANTS.match(turn.message)
    if turn.attachments or not (again or variants):
        return None
    item = turn.workspace.items.find(state.get("item_id") or "")
    if not variants:
        return Request("counterfactual", turn.message) if item and sheets_of(item)[1:] else None
    asked, rest = turn.message[: variants.end()], turn.message[variants.end() :].strip()
    pasted = tuple(parse_pasted(rest).items) if rest else ()
    item = next(iter(pasted), None) if rest else item
    request = Request("counterfactual", asked, count_in(asked, "counterfactual"), pasted)
    # The variants of a calculation have other numbers, not other findings.
    if item is None or "template" in item.extra or any(map(is_amount, item.keys)):
        return None
    return request if item.keys or patient_of(item.stem) else None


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
