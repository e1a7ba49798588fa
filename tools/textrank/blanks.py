"""Choosing which term to blank in which sentence."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from math import log

from knowledge.aliases.spelling import name_key, name_words
from knowledge.items import GAP, Passage
from tools.documents.passages import size_of
from tools.guidelines.abbreviations import could_abbreviate
from tools.textrank.cues import GLOSS
from tools.textrank.languages import UNSPACED, zipf
from tools.textrank.names import OtherNames
from tools.textrank.prose import doubts, without_pointers
from tools.textrank.ranking import Ranking, Term
from tools.textrank.text import Mention

_CROWDING = 0.5  # what a blank loses for each one already taken from its part of the text
_LEAST_CONTEXT = 2  # content words left in the stem
_RENAMES = re.compile(
    rf"(?i){GAP},? \(?(?:or|(?:is |are )?also (?:called|known as)) |{GAP}[，、]?[又也简俗]称"
    rf"|(?:also (?:called|known as|referred to as)|, or) (?:the |an? )?{GAP}"
    rf"|[又也简俗]被?称[为作]?“?{GAP}|{GAP}」?とも"
)


@dataclass(frozen=True)
class Blank:
    term: Term
    mention: Mention
    source: Passage
    score: float

    @property
    def key(self) -> str:
        return self.mention.text

    @property
    def stem(self) -> str:
        """The gap also covers a gloss such as "(ADH)", which would give the key away."""
        text, mention = self.source.text, self.mention
        gloss = GLOSS.match(text, mention.end) if mention.cues.glossed else None
        end = gloss.end() if gloss else mention.end
        return without_pointers(text[: mention.start] + GAP + text[end:])

    def favoured(self) -> "Blank":
        return replace(self, score=self.score + 10)


def possible_blanks(
    ranking: Ranking, terms: Sequence[Term], within: Collection[int] | None = None
) -> list[Blank]:
    """Best first. `within` holds the numbers of the sentences that may be used."""
    sentences = ranking.text.sentences
    blanks = [
        Blank(term, mention, sentence.source, _tempered(term.worth) + _fitness(ranking, mention))
        for term in terms
        for mention in term.node.mentions
        if (sentence := sentences[mention.sentence]).alone
        and mention.whole
        and not mention.cues.bracketed
        and len(sentence.uses) > _LEAST_CONTEXT
        and (within is None or mention.sentence in within)
    ]
    return sorted(blanks, key=lambda blank: -blank.score)


def spread(
    blanks: Sequence[Blank], count: int, names: OtherNames, language: str
) -> Iterator[Blank]:
    """No sentence or term twice, and each of `count` parts of the text in its turn."""
    numbers = sorted({blank.mention.sentence for blank in blanks})
    part = {number: at * count // len(numbers) for at, number in enumerate(numbers)}
    taken: Counter[int] = Counter()
    waiting = list(blanks)
    while waiting:
        best = max(waiting, key=lambda b: b.score - _CROWDING * taken[part[b.mention.sentence]])
        others = names.of(best.term)
        if GAP not in best.stem or gives_away(best, others, language):
            waiting.remove(best)
            continue
        yield best
        taken[part[best.mention.sentence]] += 1
        same = {name_key(name) for name in (best.term.text, *others)}
        waiting = [
            blank
            for blank in waiting
            if blank.mention.sentence != best.mention.sentence and blank.term.key not in same
        ]


def gives_away(blank: Blank, other_names: Sequence[str], language: str) -> bool:
    """Whether the stem has the key, another name for it, or its one telling word."""
    stem = blank.stem
    if _RENAMES.search(stem) or any(mentions(stem, name) for name in (blank.key, *other_names)):
        return True
    if any(could_abbreviate(short, blank.key) for short in re.findall(r"\b[A-Z]{2,6}\b", stem)):
        return True
    if language in UNSPACED:
        return False
    words = re.findall(r"\w+", blank.key.lower())
    rarest = min(words, key=lambda word: zipf(word, language))
    root = rarest[: max(5, len(rarest) - 3)]
    return blank.key.lower() in stem.lower() or (len(rarest) > 3 and root in stem.lower())


def mentions(text: str, name: str) -> bool:
    """Whatever its case, spelling or number."""
    wanted = " ".join(name_words(name))
    return bool(wanted) and f" {wanted} " in f" {' '.join(name_words(text))} "


def _tempered(worth: float) -> float:
    """Once a term is surely worth asking, it is the sentence that matters."""
    return min(worth, worth / 2)


def _fitness(ranking: Ranking, mention: Mention) -> float:
    """How well the rest of the sentence points at this one term."""
    sentence, cues = ranking.text.sentences[mention.sentence], mention.cues
    text = without_pointers(sentence.source.text)
    size = size_of(text) - size_of(mention.text)
    return (
        0.5 * log(ranking.sentences[mention.sentence])
        + 1.5 * (cues.named or cues.defined)
        + 0.7 * cues.glossed
        + 1.2 * cues.opens
        - 0.5 * (text != sentence.source.text)
        - 1.5 * cues.label
        - 2.0 * cues.valued
        - 2.0 * cues.listed
        - 0.7 * min(4, doubts(text))
        - max(0, 60 - size) / 20
        - max(0, size - 200) / 100
    )
