"""Which words mean the same, and which mean nothing."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from knowledge.aliases.spelling import word_form

FILLER = "filler"
CJK_LETTER = "[ぁ-ゖ㐀-鿿]"

_LISTS = Path(__file__).parent / "lists"
_ENDING = re.compile(
    r"(?<=[a-z]{3})(?:ing|ed|(?<=[a-z]{4})ly|(?<=[a-z]{2}t)ion|e)$|(?<=^us)(?:ing|ed|e)$"
)
_DOUBLED = re.compile(r"([b-df-hj-np-rt-z])\1$")

Senses = frozenset[str]


class Entry(NamedTuple):
    senses: Senses = frozenset()
    wider: Senses = frozenset()


@lru_cache(maxsize=20_000)
def root(word: str) -> str:
    """What a word shares with its inflections. A stemmer would make "positive" a "position"."""
    form = word.lower()
    if len(form) > 3 and not form.endswith("eed"):
        form = word_form(re.sub("ied$", "y", re.sub("ily$", "y", form)))
        form = _DOUBLED.sub(r"\1", _ENDING.sub("", form))
    return "us*" if form in ("use", "us") and word.lower() != "us" else form


@cache
def entries() -> dict[tuple[str, ...], Entry]:
    """Each listed word or phrase, under the roots of its words."""
    senses: dict[tuple[str, ...], set[str]] = defaultdict(set)
    wider: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for number, line in enumerate(_lines("synonyms")):
        name, _, listed = line.rpartition(": ")
        same, *general = listed.split(" > ")
        for phrase in map(_roots, same.split(" | ")):
            senses[phrase].add(name or str(number))
            wider[phrase] += general
    for line in _lines("fillers"):
        for phrase in map(_roots, line.split(" | ")):
            senses[phrase].add(FILLER)
    return {
        phrase: Entry(
            frozenset(own), frozenset().union(*(senses[_roots(one)] for one in wider[phrase]))
        )
        for phrase, own in list(senses.items())
    }


def _roots(phrase: str) -> tuple[str, ...]:
    return tuple(map(root, re.findall(rf"{CJK_LETTER}|[A-Za-z]+", phrase)))


def _lines(name: str) -> list[str]:
    lines = (_LISTS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
