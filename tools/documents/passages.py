"""Packing paragraphs into passages that the embedding model reads whole."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from knowledge.errors import InputError
from knowledge.items import Passage
from tools.sentences import SENTENCE_END

MAX_CHARACTERS = 10_000_000  # a textbook of 1,500 pages has about 4 million

# The model reads 128 tokens: about 450 characters of English, or 170 of Japanese or Chinese.
_ROOM = 420
_WIDE_COST = 2.6
_WIDE = re.compile(r"[⺀-꓏가-힣豈-﫿＀-￯]")
_HEADING_LINE = re.compile(r"\w[^|\n]{0,58}\w\n")  # it belongs with what follows
# Where to cut a text that is too long, the best place first.
_CUTS = (SENTENCE_END, re.compile(r"[;,]\s|[；，、]"), re.compile(r"\s+"), re.compile(r".{100}"))


@dataclass(frozen=True)
class Paragraph:
    text: str
    place: str = ""


@dataclass(frozen=True)
class Unread:
    """A part of a document that gave no text."""

    place: str


def packed(paragraphs: Iterable[Paragraph], document: str) -> Iterator[Passage]:
    """No passage spans two places, and a sentence is cut only when it is very long."""
    for place, together in groupby(paragraphs, key=lambda paragraph: paragraph.place):
        pieces = (piece for each in together for piece in _pieces(each.text.strip() + "\n"))
        for text in filter(None, map(str.strip, _filled(pieces))):
            yield Passage(text=text, document=document, place=place)


def check_length(characters: int, path: Path) -> None:
    if characters > MAX_CHARACTERS:
        raise InputError(
            f"{path.name} has more than the limit of {MAX_CHARACTERS:,} characters. Split it."
        )


def size_of(text: str) -> float:
    """In English characters."""
    return len(text) + (_WIDE_COST - 1) * len(_WIDE.findall(text))


def is_wide(character: str) -> bool:
    return bool(_WIDE.match(character))


def _pieces(text: str, level: int = 0) -> Iterator[str]:
    # A whole sentence serves a writer better than two halves, and the embedder averages it.
    if level == len(_CUTS) or size_of(text) <= _ROOM * (2 if level == 1 else 1):
        yield text
        return
    ends = [cut.end() for cut in _CUTS[level].finditer(text)]
    for start, end in zip([0, *ends], [*ends, len(text)], strict=True):
        yield from _pieces(text[start:end], level + 1)


def _filled(pieces: Iterable[str]) -> Iterator[str]:
    held: list[str] = []
    used = 0.0
    for piece in pieces:
        if held and used + size_of(piece) > _ROOM:
            heading = [held.pop()] if _HEADING_LINE.fullmatch(held[-1]) else []
            yield "".join(held)
            held, used = heading, sum(map(size_of, heading))
        held.append(piece)
        used += size_of(piece)
    yield "".join(held)


class Outline:
    """The headings above the paragraph being read."""

    def __init__(self) -> None:
        self._headings: dict[int, str] = {}

    def enter(self, level: int, heading: str) -> None:
        self._headings = {above: text for above, text in self._headings.items() if above < level}
        self._headings[level] = " ".join(heading.split())[:120]

    @property
    def place(self) -> str:
        return " > ".join(list(filter(None, self._headings.values()))[-3:])
