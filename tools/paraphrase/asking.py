"""What a text asks for."""

import re
from itertools import takewhile

from tools.paraphrase.terms import Term, terms_of
from tools.paraphrase.vocabulary import Senses

_QUESTION_WORD = re.compile(r"(?i)(?:how|who|whom|where|why)\b")
_COMMAND = re.compile(
    r"(?i)(?:^|[,.;:?!)] |\band |\bthen )(?:please )?"
    r"(?:calculate|compute|determine|find|work out|identify|estimate|name|state|select|choose)\b"
    r"|求め|選べ|どれか|何か|[求哪]|多少|什么"
)
_WANTS_A_NUMBER = re.compile(
    r"(?i)\bhow (?:much|many|far|long|fast|high|deep)|\b(?:calculate|compute|find|determine)\b"
    r"|\bwhat (?:(?:is|was|are|will be) (?:its|his|her|their)\b|(?:\w+ ){0,4}(?:speed|velocity"
    r"|acceleration|force|distance|time|mass|energy|power|current|resistance|pressure|density"
    r"|momentum|volume|height|voltage|frequency|wavelength|magnitude|rate)\b)"
)


def wants_a_number(text: str) -> bool:
    return bool(_WANTS_A_NUMBER.search(text))


def asks(text: str) -> bool:
    return bool(re.search("[?？]", text) or _COMMAND.search(text))


def asked_for(text: str) -> list[Term]:
    """The words that name the unknown: "final speed" in "What is its final speed?"."""
    terms = terms_of(text) if asks(text) and text[:1] < "\u3000" else ()
    for at, term in enumerate(terms):
        if _QUESTION_WORD.match(term.text) and "ask" not in term.senses:
            return [term]
        if "ask" in term.senses and not _is_relative(terms, at):
            rest = terms[at + 1 :]
            start = next((n for n, one in enumerate(rest) if _can_be_asked(one)), len(rest))
            return list(takewhile(_can_be_asked, rest[start:]))
    return []


def senses_asked(text: str) -> Senses:
    return frozenset().union(*(one.senses | one.implies for one in asked_for(text)))


def _can_be_asked(term: Term) -> bool:
    answers_unit = term.kind == "unit" and term.preposition == "in"
    return not (term.idle or answers_unit or term.senses & {"ask", "he", "she"})


def _is_relative(terms: tuple[Term, ...], at: int) -> bool:
    """ "…, which is 5 km away, how…": a later word does the asking."""
    later = ("ask" in one.senses or _QUESTION_WORD.match(one.text) for one in terms[at + 1 :])
    return at > 0 and terms[at].text == "which" and any(later)
