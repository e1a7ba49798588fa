"""A text as the terms that carry its facts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from knowledge.aliases.spelling import written_plainly
from tools.paraphrase.amounts import NUMERAL, measured_by, numeral_key, unit_at
from tools.paraphrase.vocabulary import CJK_LETTER, FILLER, Senses, entries, root

Kind = Literal["amount", "unit", "literal", "word", "stop"]

# Maths, code and gaps, which are copied or lost.
LITERAL = r"\$\$.+?\$\$|\\\(.+?\\\)|`[^`]+`|_{2,}|\*\*blank\*\*|\(\s*\)"

_OPERAND = r"(?:\d*[A-Za-z]\b|\d+(?:\.\d+)?\b)(?:\^\d)?"
_PIECE = re.compile(
    rf"(?P<literal>{LITERAL}|(?:\d*[A-Za-z]\b(?:\^\d)?(?: [-+*/×] {_OPERAND})+))"
    rf"|(?P<amount>{NUMERAL})"
    r"|(?P<stop>[,;:.?!。、()]|(?<=[ぁ-ゖ])が(?!ん))"
    rf"|(?P<word>{CJK_LETTER}|[ァ-ヺー]+|[A-Za-zÀ-ÖØ-öø-ÿ][A-Za-zÀ-ÖØ-öø-ÿ\d^]*(?:[+#]+|-(?![\w{{]))?"
    r"|[^\s'=-])"
)
_CONTRACTIONS = tuple(
    (re.compile(written, re.IGNORECASE), meant)
    for written, meant in (
        (r"\bcan(?:'t|not)\b", "can not"),
        (r"\bwon't\b", "will not"),
        (r"n't\b", " not"),
        (r"(?<=\w)'s\b", ""),
        (r"\bfrictionless\b", "without friction"),
    )
)
_LONGEST_PHRASE = 4
_HIRAGANA = re.compile("[ぁ-ゖ]+")
# Co is not CO, nor g G.
_CASED = re.compile(r"[b-zB-Z]|.+[A-Z\d].*")
_STRESSED = re.compile(r"[A-Z]{3,}|NO")
_CONJUNCTIONS = {"and", "but", "while", "whereas", "although", "但"}
_PREPOSITIONS = {
    "from": "from", "to": "to", "into": "to", "onto": "to", "by": "by", "of": "of", "at": "at",
    "in": "in", "on": "on", "for": "for", "with": "with", "over": "over", "through": "through",
}  # fmt: skip


@dataclass(frozen=True)
class Term:
    kind: Kind
    text: str
    senses: Senses  # two terms mean the same when they share one
    implies: Senses = frozenset()  # what may be said beside it, or for a word in its place
    dimension: str = ""
    preposition: str = ""  # the one that governs it

    @property
    def idle(self) -> bool:
        return FILLER in self.senses or self.kind == "stop"

    def means(self, other: "Term") -> bool:
        shared = self.senses & other.senses
        if self.kind == other.kind == "word":
            shared |= self.implies & other.senses | self.senses & other.implies
        return bool(shared - {FILLER})


@lru_cache(maxsize=2_000)
def terms_of(text: str) -> tuple[Term, ...]:
    plain = written_plainly(text)
    for written, meant in _CONTRACTIONS:
        plain = written.sub(meant, plain)
    return tuple(_governed(list(_with_phrases(list(_pieces(plain))))))


def _pieces(text: str) -> Iterator[Term]:
    position, previous = 0, ""
    while found := _PIECE.search(text, position):
        written, position = found[0], found.end()
        if found["amount"]:
            unit = unit_at(text, position, after_number=True)
            key = frozenset({f"{numeral_key(written)} {unit.key if unit else ''}"})
            position = unit.end if unit else position
            named = (measured_by(unit), unit.dimension) if unit else (frozenset(), "")
            if text.startswith(("-old", " old", " of age"), position):
                named = (frozenset(), "age")
            yield Term("amount", text[found.start() : position], key, *named)
        elif previous in ("in", "many", "of") and (unit := unit_at(text, found.start(), False)):
            position = unit.end
            key = frozenset({unit.key})
            yield Term("unit", text[found.start() : position], key, measured_by(unit))
        elif found["literal"]:
            yield Term("literal", written, frozenset({written}))
        elif found["stop"] or written.lower() in _CONJUNCTIONS:
            yield Term("stop", written, frozenset())
        else:
            yield Term("word", written, frozenset())
        previous = written.lower()


def _with_phrases(pieces: list[Term]) -> Iterator[Term]:
    """Gives the words their senses, joining those that make a listed phrase."""
    at = 0
    while at < len(pieces):
        length, term = 1, pieces[at]
        if term.kind == "word":
            roots = tuple(root(one.text) for one in pieces[at : at + _LONGEST_PHRASE])
            length = next((n for n in range(len(roots), 1, -1) if roots[:n] in entries()), 1)
            space = " " if term.text.isascii() else ""
            text = space.join(one.text for one in pieces[at : at + length])
            term = _word(text, roots[:length], pieces[at - 1].text if at else ".")
        yield term
        at += length


def _word(text: str, roots: tuple[str, ...], previous: str) -> Term:
    entry = entries().get(roots)
    if text == "A" and previous not in ".?!:":  # vitamin A
        return Term("word", text, frozenset({text}))
    if entry:
        return Term("word", text, entry.senses | {" ".join(roots)}, entry.wider)
    if _HIRAGANA.fullmatch(text):
        return Term("word", text, frozenset({FILLER}))
    return Term("word", text, frozenset({text if _CASED.fullmatch(text) else roots[0]}))


def _governed(terms: list[Term]) -> Iterator[Term]:
    preposition = ""
    for term, following in zip(terms, [*terms[1:], None], strict=False):
        word = term.text.lower()
        yield replace(term, preposition=preposition)
        # "to a speed of 5 m/s" is "to 5 m/s".
        names_amount = any(
            term.senses & one.implies for one in terms if one.kind == "amount"
        ) and bool(following and following.text == "of")
        if word in _PREPOSITIONS and not (word == "of" and preposition):
            preposition = _PREPOSITIONS[word]
        elif term.kind == "stop" or not (term.idle or names_amount or term.senses & {"he", "she"}):
            preposition = ""


def stressed(terms: tuple[Term, ...]) -> set[str]:
    """Words in capitals, such as NOT and EXCEPT."""
    return {one.text for one in terms if one.kind == "word" and _STRESSED.fullmatch(one.text)}
