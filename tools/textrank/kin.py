"""Terms of the same kind as a blank's key, as leads for the distractor ranker."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np

from knowledge.aliases import built_in_groups
from knowledge.aliases.spelling import name_key, name_words
from knowledge.embeddings import Embedder, Vectors
from knowledge.items import GAP
from knowledge.language import comparable
from tools.distractors.evidence import SOURCES, Lead
from tools.textrank.blanks import Blank
from tools.textrank.languages import UNSPACED, zipf
from tools.textrank.names import is_written_in
from tools.textrank.ranking import Ranking, Term

WORD_LISTS = "word lists"

_POOL, _POOL_PER_SENTENCE = 150, 0.15
_NEARBY = 25  # sentences
_AFTER_AN_ARTICLE = re.compile(rf"(?i)\b(an?) {GAP}")


class Kin:
    def __init__(self, ranking: Ranking, embedder: Embedder) -> None:
        self._ranking, self._embedder = ranking, embedder
        self._language = ranking.text.language
        self._pool = ranking.terms[: _POOL + int(_POOL_PER_SENTENCE * len(ranking.text.sentences))]

    def leads(self, blank: Blank) -> list[tuple[Lead, float]]:
        """Each term in the key's grammatical number, with its kinship, the closest first."""
        if not self._pool:
            return []
        key = blank.term
        cosines = self._vectors @ self._embedder.embed([comparable(key.text)])[0]
        usual, spread = cosines.mean(), cosines.std() + 0.05
        lists, leads = self._lists[key.key], []
        for term, cosine in zip(self._pool, cosines, strict=True):
            if term is key or not (text := self._in_the_number_of(blank.key, term)):
                continue
            listed = bool(lists & self._lists[term.key])
            same_head = self._head(term.text) == self._head(key.text)
            near = any(
                abs(m.sentence - blank.mention.sentence) < _NEARBY for m in term.node.mentions
            )
            kinship = (
                min(3.0, (cosine - usual) / spread)
                + 1.5 * listed
                + 1.5 * same_head
                + 0.7 * (text[-2:] == blank.key[-2:] and not same_head and not _is_plural(text))
                + 0.5 * near
                + 0.5 * (blank.source.place in self._places[term.key])
                + 0.5 * min(term.worth, 0.5)
                - 0.8 * abs(np.log(len(text) / len(blank.key)))
            )
            signals = {"listed_with_key": float(listed), "same_head_in_sources": float(same_head)}
            leads.append((Lead(text, SOURCES, signals), float(kinship)))
        return sorted(leads, key=lambda pair: -pair[1])

    @cached_property
    def _vectors(self) -> Vectors:
        return self._embedder.embed([comparable(term.text) for term in self._pool])

    @cached_property
    def _lists(self) -> dict[str, set[int]]:
        """The sentences in which each term is one of several."""
        found = {
            term.key: {one.sentence for one in term.node.mentions if one.cues.listed}
            for term in self._ranking.terms
        }
        return defaultdict(set, found)

    @cached_property
    def _places(self) -> dict[str, set[str]]:
        sentences = self._ranking.text.sentences
        return {
            term.key: {sentences[one.sentence].source.place for one in term.node.mentions}
            for term in self._pool
        }

    def _head(self, term: str) -> str:
        if self._language in UNSPACED:
            return re.findall(r"[ァ-ヺー]+$|[A-Za-z]+$|.$", term)[0]
        return name_words(term)[-1]

    def _in_the_number_of(self, key: str, term: Term) -> str:
        if self._language != "en":
            return term.text
        for form, _ in term.node.forms.most_common():
            if _is_plural(form) == _is_plural(key):
                return form
        return _renumbered(term.text)


def fits(candidate: str, blank: Blank) -> bool:
    """Not the key's own kind or part, which may be right too, nor ruled out by "a" or "an"."""
    own, keys = name_words(candidate), name_words(blank.key)
    if _within(own, keys) or _within(keys, own):
        return False
    article = _AFTER_AN_ARTICLE.search(blank.stem)
    return not article or (candidate[0].lower() in "aeiou") == (len(article[1]) == 2)


def listed_beside(key: str, language: str) -> list[Lead]:
    """Other members of its class in the built-in lists, for a text with too few terms."""
    lines = _classes().get(name_key(key), ())
    members = (name for line in lines for name in line if is_written_in(name, language))
    if language == "en":
        members = (
            name if _is_plural(name) == _is_plural(key) else _renumbered(name) for name in members
        )
    return [Lead(name, WORD_LISTS) for name in members if name]


@cache
def _classes() -> dict[str, list[list[str]]]:
    found = defaultdict(list)
    for _, *entries in built_in_groups("kinds_*"):
        members = [name for name in entries if name[0].isalnum() and not name.endswith("spp.")]
        for name in members:
            found[name_key(name)].append(members)
    return found


def _renumbered(term: str) -> str:
    """The plural of a singular, or the reverse, where that is regular and in use."""
    other = re.sub("s$", "", re.sub("ies$", "y", term)) if _is_plural(term) else f"{term}s"
    last, other_last = term.split()[-1], other.split()[-1]
    is_used = zipf(other_last, "en") > max(1, zipf(last, "en") - 1)
    return other if is_used and name_words(other) == name_words(term) else ""


def _within(part: Sequence[str], whole: Sequence[str]) -> bool:
    """In order, as "beta blocker" is in "beta-adrenergic blocker" and 二叉树 in 二叉搜索树."""
    rest = iter(whole)
    return all(word in rest for word in part)


def _is_plural(term: str) -> bool:
    return bool(
        re.search(
            r"(?<![siu])s$|ae$|(?:cle|ol|ill|ch)i$|(?:ter|ndr|cil)ia$", re.split(" of ", term)[0]
        )
    )
