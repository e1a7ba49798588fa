"""Terms that stand near the key in the writer's sources."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from knowledge.items import Item
from knowledge.language import comparable, language_of
from knowledge.workspace import Workspace
from tools.distractors.evidence import SOURCES, Evidence, Lead
from tools.distractors.form import is_sentence

_PASSAGES = 8
_MOST_LEADS = 30
_LONGEST_TERM = {"en": 4, "ja": 14, "zh": 7}  # in words, or in characters
_COMMONEST_TERM_WORD = 5.45  # on the Zipf scale; above it lie "the", "which", "also"
_CLAUSE = re.compile(r"[^.!?;:。！？；：\n]+")
_LIST_JOINT = re.compile(r",? (?:and|or) |, |、|および|または|以及|[和与或やと・]")
_JAPANESE_TERM = re.compile(r"[A-Za-z0-9]*[ァ-ヶー㐀-鿿々]{2,}")
# Without a parser, only the members of a Chinese list have known edges.
_CHINESE_TERM = re.compile(
    r"(?:^|(?<=[、，“「（*和与或])|(?<=包括|分为|称为|例如))[A-Za-z+]*[㐀-鿿]{1,7}?(?=[、”」）*和与或等]|$)"
)


def from_sources(workspace: Workspace, item: Item) -> Evidence:
    if is_sentence(item.keys[0]):
        return Evidence()
    found = workspace.sources.search(f"{item.keys[0]} {item.stem}", _PASSAGES)
    own = [item.source] if item.source else []
    return terms_near_key(item, [one.text for one in (*own, *(pair[0] for pair in found))])


def terms_near_key(item: Item, passages: Sequence[str]) -> Evidence:
    key, language = comparable(item.keys[0]), language_of(item.stem)
    signals: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for passage in dict.fromkeys(passages):
        for clause in _CLAUSE.findall(passage):
            beside_key = key in comparable(clause)
            for term in _terms(clause, language):
                signals[term]["in_sources"] += 0.3
                listed = re.search(
                    f"(?:{_LIST_JOINT.pattern})(?:the )?{re.escape(term)}"
                    f"|{re.escape(term)}(?:{_LIST_JOINT.pattern})",
                    clause,
                )
                signals[term]["listed_with_key"] += bool(beside_key and listed)
                signals[term]["same_head_in_sources"] += _head(term) == _head(key)
    best = sorted(signals, key=lambda term: -sum(signals[term].values()))[:_MOST_LEADS]
    return Evidence(tuple(Lead(term, SOURCES, dict(signals[term])) for term in best))


def _head(term: str) -> str:
    return term.split()[-1].lower().removesuffix("s") if term.isascii() else term[-1]


def _terms(clause: str, language: str) -> Iterator[str]:
    if language == "en":
        yield from _english_terms(clause)
    else:
        pattern = _JAPANESE_TERM if language == "ja" else _CHINESE_TERM
        terms = pattern.findall(clause)
        yield from (t for t in terms if len(t) <= _LONGEST_TERM[language] and "的" not in t)


def _english_terms(clause: str) -> Iterator[str]:
    """Runs of words between punctuation and everyday words."""
    from wordfreq import zipf_frequency

    run: list[str] = []
    for word in [*re.findall(r"[\w’'+-]+|[^\w\s]", clause), "."]:
        ends_term = not word[0].isalpha() or re.search(r"[a-z]{3}(?:ed|ly)$", word)
        if not ends_term and zipf_frequency(word, "en") < _COMMONEST_TERM_WORD:
            run.append(word)
            continue
        if 0 < len(run) <= _LONGEST_TERM["en"]:
            yield " ".join(run)
        run = []
