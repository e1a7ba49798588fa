"""Messages that this flow takes before the router sees them."""

from dataclasses import replace

from agent.flows.from_text import wording
from agent.flows.from_text.direct import is_a_blank
from agent.flows.from_text.history import last_reply, numbered_terms
from agent.request import Request
from agent.routing import understand
from agent.routing.passages import split_passage
from agent.turn import ChatState, Turn
from knowledge.items import GAP
from tools.documents import EXTENSIONS

_LONGEST = 200  # characters


def follow_up(state: ChatState, turn: Turn) -> Request | None:
    last = state.get("last_intent")
    instruction, passage = split_passage(turn.message)
    if len(instruction) > _LONGEST or instruction.startswith("/"):
        return None
    words = wording.plain(instruction)
    if wording.LISTS_TERMS.fullmatch(words):
        return _as_from_text(turn)
    if turn.attachments:
        documents = all(file.suffix.lower() in EXTENSIONS for file in turn.attachments)
        asked = wording.ON_A_TOPIC.fullmatch(words.removeprefix("draft "))
        return _as_from_text(turn) if documents and asked else None
    if passage:
        return None
    if wording.ONLY_DIRECT.fullmatch(words):
        item = turn.workspace.items.find(state.get("item_id") or "")
        return Request("from_text", instruction) if item and is_a_blank(item) else None
    if last == "draft" and (count := wording.further_items(words)):
        return Request("draft", count=count)
    return _after_a_text(turn, instruction, words) if last == "from_text" else None


def _after_a_text(turn: Turn, instruction: str, words: str) -> Request | None:
    said = last_reply(turn)
    if count := wording.further_items(words, bare_numbers=said.count(GAP) > 1):
        return Request("from_text", instruction, count)
    if wording.ON_A_TOPIC.fullmatch(words):
        return _as_from_text(turn)
    names = wording.names_chosen(words)
    if names and (numbered_terms(turn) or not any(map(str.isdigit, names))):
        return Request("from_text", instruction)
    return None


def _as_from_text(turn: Turn) -> Request:
    """The router still reads the count, the topic and any passage."""
    return understand(replace(turn, message=f"/from_text {turn.message}"), False)
