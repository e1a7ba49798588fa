"""The checks that a rewording must pass. A word may change only for a listed synonym."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from knowledge.language import Language, Phrase
from tools.paraphrase.asking import asked_for, asks, senses_asked
from tools.paraphrase.relations import NEGATIONS, Terms, misplaced
from tools.paraphrase.terms import LITERAL, Term, stressed, terms_of
from tools.paraphrase.vocabulary import Senses
from tools.sentences import sentences

LEAST_CHANGE = 0.25  # of the words
ENOUGH_EDITS = 12  # in a long text

_MESSAGES = {
    "lost": Phrase("it loses “{words}”", "「{words}」が抜けています", "丢失了“{words}”"),
    "added": Phrase("it adds “{words}”", "「{words}」が加わっています", "多出了“{words}”"),
    "moved": Phrase(
        "it ties “{words}” to something else",
        "「{words}」の係り先が変わっています",
        "“{words}”的所指变了",
    ),
    "asked": Phrase(
        "it changes what is asked", "問われている内容が変わっています", "所问的内容变了"
    ),
}
_PLACEHOLDER_OR_LITERAL = re.compile(rf"\{{\{{.*?\}}\}}|{LITERAL}")
_RELATIVE = re.compile(r"\b((?:An?|The)(?: \S+){1,4}?) (that|which|who) (\w+)")
_PERSONS = frozenset({"he", "she"})
_SEXES = {"man": "he", "boy": "he", "woman": "she", "girl": "she"}


class Fault(NamedTuple):
    kind: str
    words: str = ""

    def message(self, language: Language) -> str:
        return _MESSAGES[self.kind](language, words=self.words)


def faults(original: str, reworded: str) -> list[Fault]:
    """How `reworded` fails to say what `original` says, gravest first."""
    old, new = sentences(original), sentences(reworded)
    if len(old) == len(new) > 1 and not any(map(_faults, old, new)):
        return []
    return _faults(original, reworded)


def _faults(original: str, reworded: str) -> list[Fault]:
    old, new = terms_of(original), terms_of(reworded)
    found = [
        *_miscounted(old, new),
        *_miscopied(original, reworded),
        *_new_relatives(original, reworded),
        *([] if _asks_the_same(original, reworded) else [Fault("asked")]),
        *(Fault("lost", one.text) for one in _lost(old, new, asked_for(original))),
        *(Fault("added", one.text) for one in (*_added(old, new), *_repeated(old, new))),
    ]
    return list(dict.fromkeys(found or (Fault("moved", one.text) for one in misplaced(old, new))))


def word_edits(original: str, reworded: str) -> tuple[int, float]:
    """How many words differ, and their share. Spelling out a unit or a number changes none."""
    old, new = (
        [
            min(one.senses) if one.kind in ("amount", "unit") else one.text.lower()
            for one in terms_of(text)
            if one.kind != "stop" or one.text.isalpha()
        ]
        for text in (original, reworded)
    )
    return Levenshtein.distance(old, new), Levenshtein.normalized_distance(old, new)


def really_differs(original: str, reworded: str) -> bool:
    edits, share = word_edits(original, reworded)
    return edits >= ENOUGH_EDITS or (edits > 1 and share >= LEAST_CHANGE)


def _miscounted(old: Terms, new: Terms) -> Iterator[Fault]:
    """Amounts, units and negations must occur as often as they did."""

    def counted(terms: Terms) -> list[tuple[Senses, str]]:
        return [
            (NEGATIONS if one.senses & NEGATIONS else one.senses, one.text)
            for one in terms
            if one.kind in ("amount", "unit", "literal") or one.senses & NEGATIONS
        ]

    for kind, own, other in (("lost", old, new), ("added", new, old)):
        spare = Counter(key for key, _ in counted(other))
        for key, text in counted(own):
            spare[key] -= 1
            if spare[key] < 0:
                yield Fault(kind, text)


def _miscopied(original: str, reworded: str) -> Iterator[Fault]:
    old, new = (Counter(_PLACEHOLDER_OR_LITERAL.findall(text)) for text in (original, reworded))
    capitals = stressed(terms_of(original)) - stressed(terms_of(reworded))
    yield from (Fault("lost", text) for text in (*(old - new), *sorted(capitals)))
    yield from (Fault("added", text) for text in new - old)


def _new_relatives(original: str, reworded: str) -> Iterator[Fault]:
    """“A car moves…” must not become “A car that moves…”, which has no main verb."""
    for subject, pronoun, verb in _RELATIVE.findall(reworded):
        if f"{subject} {verb}".lower() in original.lower():
            yield Fault("added", pronoun)


def _asks_the_same(original: str, reworded: str) -> bool:
    if asks(original) != asks(reworded):
        return False
    old, new = senses_asked(original), senses_asked(reworded)
    return bool(old & new) or not (old or new)


def _lost(old: Terms, new: Terms, asked: Terms) -> Iterator[Term]:
    said = _union(one.senses for one in new)
    measured = _union(one.implies for one in new if one.kind == "amount")
    for term in _words(old):
        understood = term.senses & measured and term not in asked and _names_amount(old, term)
        if not ((term.senses | term.implies) & said or term.senses & _PERSONS or understood):
            yield term


def _names_amount(terms: Terms, word: Term) -> bool:
    """As "speed" does in "a speed of 5 m/s"."""
    rest = terms[next(at for at, one in enumerate(terms) if one is word) + 1 :]
    following = next((one for one in rest if not one.idle), word)
    return following.kind == "amount" and bool(word.senses & following.implies)


def _added(old: Terms, new: Terms) -> Iterator[Term]:
    said = _union(one.senses | one.implies for one in old)
    said |= {pronoun for noun, pronoun in _SEXES.items() if noun in said}
    said |= {"patient"} if said & _PERSONS else set()
    said |= {"gravity"} if {"g", "acceleration"} <= said else set()
    said |= {"initial"} if any(one.preposition == "from" for one in old) else set()
    said |= {"reach"} if any(one.preposition == "to" for one in old) else set()
    return (term for term in _words(new) if not term.senses & said)


def _repeated(old: Terms, new: Terms) -> Iterator[Term]:
    """A second "bus" is another bus."""
    implied = _union(one.implies for one in old) | _PERSONS
    for term in _words(new):
        if not term.senses & implied and sum(map(term.means, new)) > sum(map(term.means, old)) > 0:
            yield term


def _words(terms: Terms) -> Iterator[Term]:
    """Those that no other check answers for."""
    checked = NEGATIONS | {"ask"}
    return (one for one in terms if one.kind == "word" and not (one.idle or one.senses & checked))


def _union(senses: Iterator[Senses]) -> Senses:
    return frozenset().union(*senses)
