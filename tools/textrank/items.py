"""Whole items from a text: a blank, its options, and the sentence that it came from."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from knowledge.aliases import load_aliases
from knowledge.aliases.spelling import name_key
from knowledge.items import Candidate, Item, Option
from knowledge.language import Phrase, language_of
from knowledge.workspace import Workspace
from tools.distractors.evidence import SOURCES
from tools.distractors.form import styled_like
from tools.guidelines import Guidelines
from tools.textrank.blanks import Blank, possible_blanks, spread
from tools.textrank.distractors import Distractors
from tools.textrank.names import OtherNames
from tools.textrank.ranking import Ranking, Term
from tools.textrank.topics import sentences_on

Difficulty = Literal["easy", "medium", "hard"]

ORIGIN = "TextRank"

_LEAST_WORTH = -5.0  # log odds; below it lie everyday words used once
_SPARES = 4
_MOST_KEYS = 3
SELECT_ALL = Phrase(
    en=" Select all that apply.", ja="当てはまるものをすべて選べ。", zh="（不定项选择）"
)


@dataclass(frozen=True)
class Order:
    """What the writer wants from a text."""

    count: int
    topic: str = ""
    terms: Sequence[Term] = ()  # empty: those most worth asking
    difficulty: Difficulty = "medium"
    multiple: bool = False  # the key's other names are keys too
    earlier: Sequence[Item] = ()  # not to be repeated


@dataclass(frozen=True)
class Cloze:
    term: Term
    item: Item  # with its keys only
    distractors: list[Candidate]
    spares: list[Candidate]


class ClozeWriter:
    def __init__(self, ranking: Ranking, workspace: Workspace, guidelines: Guidelines) -> None:
        self.ranking = ranking
        self._workspace = workspace
        self._aliases = load_aliases(workspace.settings.home)
        self._names = OtherNames(ranking, self._aliases)
        self._distractors = Distractors(ranking, self._names, workspace, guidelines)

    def sentences_on(self, topic: str) -> set[int] | None:
        """None stands for the whole text."""
        embedder = self._workspace.embedder
        return sentences_on(topic, self.ranking, self._aliases, embedder) if topic else None

    def terms(self, topic: str = "") -> Iterator[Term]:
        """Those that some sentence can ask, best first."""
        within = self.sentences_on(topic)
        for term in self._worth_asking():
            if any(self._spread(possible_blanks(self.ranking, [term], within), 1)):
                yield term

    def term_named(self, name: str) -> Term | None:
        exact = self.ranking.by_key.get(name_key(name))
        return exact or next(
            (t for t in self.ranking.terms if self._names.same(name, t.text)), None
        )

    def write(self, order: Order, options: int, each: Callable[[], None]) -> list[Cloze]:
        """In the order of the text. `each` is called before each item, and may raise to stop."""
        made: list[tuple[Blank, Cloze]] = []
        short: list[tuple[Blank, Cloze]] = []
        for blank in islice(self._blanks(order), 3 * order.count + 10):
            each()
            cloze = self._cloze(blank, order, options)
            full = len(cloze.item.options) + len(cloze.distractors) >= options
            (made if full else short).append((blank, cloze))
            if len(made) == order.count:
                break
        usable = [pair for pair in short if order.terms or len(pair[1].distractors) > 1]
        made = [*made, *usable][: order.count] or short[:1]
        return [cloze for _, cloze in sorted(made, key=lambda pair: pair[0].mention.sentence)]

    def _worth_asking(self) -> list[Term]:
        return [term for term in self.ranking.terms if term.worth >= _LEAST_WORTH]

    def _blanks(self, order: Order) -> Iterator[Blank]:
        used = {item.source.text for item in order.earlier if item.source}
        asked = {name_key(key) for item in order.earlier for key in item.keys}
        terms = order.terms or [term for term in self._worth_asking() if term.key not in asked]
        blanks = possible_blanks(self.ranking, terms, self.sentences_on(order.topic))
        fresh = [blank for blank in blanks if blank.source.text not in used]
        if order.multiple and not order.terms:
            renamed = {term.key for term in terms[: 10 * order.count] if self._further_keys(term)}
            fresh = [blank.favoured() if blank.term.key in renamed else blank for blank in fresh]
        return self._spread(fresh, order.count)

    def _further_keys(self, term: Term) -> list[str]:
        """A translation would stand out among the options."""
        return [name for name in self._names.of(term) if name.isascii() == term.text.isascii()]

    def _spread(self, blanks: Sequence[Blank], count: int) -> Iterator[Blank]:
        return spread(blanks, count, self._names, self.ranking.text.language)

    def _cloze(self, blank: Blank, order: Order, options: int) -> Cloze:
        key = blank.source.text[blank.mention.start : blank.mention.end]
        item = Item(
            stem=blank.stem,
            stem_origin=ORIGIN,
            options=(_key(key),),
            source=blank.source,
            extra={"topic": order.topic} if order.topic else {},
        )
        others = self._further_keys(blank.term)[: min(_MOST_KEYS, options - 1) - 1] * order.multiple
        wanted = options - 1 - len(others)
        found = self._distractors.found(item, blank, wanted)
        if order.difficulty != "medium":
            found = found if order.difficulty == "easy" else found[: 2 * wanted]
            found.sort(key=lambda one: one.closeness, reverse=order.difficulty == "hard")
        if order.multiple:
            keys = (*item.options, *(_key(styled_like(key, name)) for name in others))
            item = item.but(stem=item.stem + SELECT_ALL(language_of(item.stem)), options=keys)
        return Cloze(blank.term, item, found[:wanted], found[wanted:][:_SPARES])


def _key(text: str) -> Option:
    return Option(text=text, is_key=True, origin=SOURCES)
