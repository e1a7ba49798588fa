"""What this conversation has been about. Its state holds ids only, so its messages are read."""

import re

from langgraph.config import get_config

from agent.flows.draft.flow import NO_TEXT
from agent.routing.passages import split_passage
from agent.turn import Turn
from knowledge.errors import InputError
from knowledge.items import GAP, Passage
from knowledge.language import Phrase
from knowledge.store.conversations import Message
from tools.documents import split_passages

TERMS = Phrase(
    en="The terms most worth asking. Choose by number or name, as in “Ask about 1, 2”:",
    ja="問う価値の高い用語です。「1、2を問う」のように、番号か名前で選んでください:",
    zh="最值得考的术语如下。可按编号或名称选择，如“考1、2”：",
)

_REMEMBERED = 40  # messages


def last_reply(turn: Turn) -> str:
    return next((one.text for one in _newest_first(turn) if one.role == "assistant"), "")


def numbered_terms(turn: Turn) -> dict[str, str]:
    """The latest list of terms, by the numbers that it showed."""
    replies = (one.text for one in _newest_first(turn) if one.role == "assistant")
    listing = next(filter(_lists_terms, replies), "")
    return dict(re.findall(r"(?m)^(\d+)\. (.+)$", listing))


def text_meant(turn: Turn, topic: str) -> tuple[list[Passage], list[str]]:
    """Its passages and its sources' names: pasted, attached, named, or last spoken of."""
    sources, request = turn.workspace.sources, turn.request
    if request.passage:
        return split_passages(request.passage), []
    known = [document.name for document in sources.documents()]
    documents = turn.documents or _named(request.instruction, known)
    if not documents:
        pasted, documents = _last_spoken_of(turn, known)
        if pasted:
            return split_passages(pasted), []
    if not documents and topic:
        found = (passage.document for passage, _ in sources.search(topic, 1))
        documents = list(found)
    if not (documents := documents or known[-1:]):
        raise InputError(NO_TEXT(turn.language))
    return [passage for name in documents for passage in sources.passages(name)], documents


def _last_spoken_of(turn: Turn, known: list[str]) -> tuple[str, list[str]]:
    answer = ""
    for message in _newest_first(turn):
        if message.role == "assistant":
            answer = message.text
        elif (GAP in answer or _lists_terms(answer)) and (text := split_passage(message.text)[1]):
            return text, []
        elif named := _named(answer, known):
            return "", named
    return "", []


def _named(text: str, known: list[str]) -> list[str]:
    """ "notes.md (2)" does not also name "notes.md"."""
    named = []
    for name in sorted(known, key=len, reverse=True):
        text, count = re.subn(rf"(?i)(?<![a-z\d_-]){re.escape(name)}", " ", text)
        named += [name] * bool(count)
    return [name for name in known if name in named]


def _lists_terms(reply: str) -> bool:
    return any(heading in reply for heading in (TERMS.en, TERMS.ja, TERMS.zh))


def _newest_first(turn: Turn) -> list[Message]:
    thread = get_config()["configurable"]["thread_id"]
    return turn.workspace.conversations.messages(thread, _REMEMBERED)[::-1]


def was_said(turn: Turn, text: str) -> bool:
    return any(text in one.text for one in _newest_first(turn))
