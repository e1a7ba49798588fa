"""The sentences of the writer's text that a draft may rest on."""

import re
from collections.abc import Iterator, Sequence

from knowledge.items import Passage
from knowledge.language import comparable
from knowledge.workspace import Workspace
from tools.distractors.form import words
from tools.sentences import sentences
from tools.textrank.prose import leans_on_context

_PASSAGES = 12
_ON_TOPIC = 0.5  # the least cosine at which a passage that lacks the topic's words counts
_FEWEST_WORDS, _MOST_WORDS = 5, 70
_DEFINES = re.compile(
    r"\b(?:is|are) (?:an?|the|called|known as)\b|\b(?:causes?|secretes?|produces?|because)\b"
    r"|とは|と呼|という|称为|是指"
)


def given_facts(passages: Sequence[Passage], about: str) -> list[Passage]:
    """From text that the writer chose, so even a poor sentence is better than none."""
    return _best_first(passages, about) or [*_statements(passages)] or [*passages]


def source_facts(workspace: Workspace, about: str, documents: Sequence[str]) -> list[Passage]:
    """From `documents`, or from every source if none is named."""
    sources = workspace.sources
    scopes: Sequence[str | None] = documents or [None]
    if not about:
        return _best_first([one for name in scopes for one in sources.passages(name)], "")
    found = (pair for name in scopes for pair in sources.search(about, _PASSAGES, name))
    close = [one for one, cosine in found if cosine >= _ON_TOPIC or _mentions(one.text, about)]
    return _best_first(close, about)


def _best_first(passages: Sequence[Passage], about: str) -> list[Passage]:
    """Statements that stand alone. With no topic, successive ones come from far apart."""
    facts = [one for one in _statements(passages) if not leans_on_context(one.text)]
    asked = set(words(about))

    def order(place: int) -> tuple[float, bool, float]:
        text = facts[place].text
        spread = place if about else (place * 0.618034) % 1
        return -len(asked.intersection(words(text))), not _DEFINES.search(text), spread

    return [facts[place] for place in sorted(range(len(facts)), key=order)]


def _statements(passages: Sequence[Passage]) -> Iterator[Passage]:
    for passage in passages:
        for text in sentences(passage.text):
            if _FEWEST_WORDS <= len(words(text)) <= _MOST_WORDS:
                yield passage.but(text=text)


def _mentions(text: str, about: str) -> bool:
    return comparable(about) in comparable(text)
