"""Whether two options name one thing, or one names a part of the other."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import Literal

from knowledge.aliases import Aliases, built_in_groups
from knowledge.aliases.medical import medical_entries
from knowledge.aliases.scripts import kana_for_kanji, morphemes, standard_japanese
from knowledge.aliases.spelling import joined, name_key, name_words, shared_length, written_plainly
from tools.guidelines.abbreviations import abbreviates
from tools.guidelines.definitions import Definitions
from tools.guidelines.opposites import opposed
from tools.guidelines.quantities import quantity_of
from tools.guidelines.rewording import padded, reordered

Match = Literal["certain", "probable"]

# In such an item, two spellings of one word are the whole point.
_ABOUT_THE_FORM = re.compile(
    r"(?i)\bspell|\bplural|\bsingular|punctuat|\bgramma(?:r|tical)|capitali[sz](?:ed|ation)"
    r"|apostrophe|\bsyntax\b|\bidentifier|case-sensitive|\bprint\(|```|漢字|読み方|表記|拼写|别字|读音"
    r"|标识符"
)
_GENOTYPE = re.compile(r"(?i:(?:([a-z])\1)+)|(?:[XI][A-Za-z]|Y|i){2,}")
_UNCAPITALISED_FORMULA = re.compile(r"[a-z]+\d[a-z\d]*")  # h2o: its writer types no capitals
_GLOSSED = re.compile(r"(.{3,}?)(?: \(|(?<=[^\x00-\x7f])\()([^()]+)\)")
_LABEL = re.compile(r"\d+|[a-z]|alpha|beta|gamma|delta")
_LONGEST_NAME = 120
_CONTEXT = 4  # words or characters tried on each side of the place where two options differ


@dataclass(frozen=True)
class Names:
    """What is known about names while one item is judged."""

    aliases: Aliases
    definitions: tuple[Definitions, ...] = ()
    stem: str = ""

    def match(self, first: str, second: str) -> Match | None:
        if first.strip() == second.strip():
            return "certain"
        if _tests_the_form(self.stem):
            return None
        if name_key(first) == name_key(second):
            return None if _case_matters(first, second) else "certain"
        if max(len(first), len(second)) > _LONGEST_NAME:
            return None
        if match := self._by_lists(first, second):
            return match
        likely = (
            self._defined(first, second)
            or abbreviates(first, second)
            or abbreviates(second, first)
            or padded(first, second, self.stem)
            or reordered(first, second, self.stem)
            or self._one_part_renamed(first, second)
            or self._glossed(first, second)
            or self._glossed(second, first)
            or (_japanese_synonyms(first, second) and not self._listed_apart(first, second))
        )
        return "probable" if likely else None

    def includes(self, whole: str, part: str) -> bool:
        """By the lists of kinds and parts, or by the tree of diseases."""
        if self.aliases.kinds(part) & self.aliases.keys(name_key(whole)):
            return True
        return any(
            branch.startswith(f"{trunk}.")
            for broad, narrow in product(medical_entries(whole), medical_entries(part))
            if broad.field == narrow.field == "disease" and broad.preferred
            for trunk, branch in product(broad.branches, narrow.branches)
        )

    def _by_lists(self, first: str, second: str) -> Match | None:
        if first.isascii() and second.isascii():
            listed = self._listed(name_key(first), name_key(second))
            return "certain" if listed else _medical_match(first, second)
        if any(self._listed(*pair) for pair in product(_keys(first), _keys(second))):
            return "certain"
        if kana_for_kanji(first, second) or kana_for_kanji(second, first):
            return "probable"
        return _medical_match(first, second)

    def _listed(self, one: str, other: str) -> bool:
        groups = self.aliases.groups(one)
        return one == other or (
            bool(groups) and any(g in groups for g in self.aliases.groups(other))
        )

    def _listed_apart(self, first: str, second: str) -> bool:
        """The dictionary's synonyms are loose: it has 消毒 with 滅菌, which exams set apart."""
        return all(self.aliases.groups(name_key(name)) for name in (first, second))

    def _defined(self, first: str, second: str) -> bool:
        pair = frozenset((name_key(first), name_key(second)))
        return any(pair in definitions for definitions in self.definitions)

    def _one_part_renamed(self, first: str, second: str) -> bool:
        """ "Give Tylenol" and "Give acetaminophen"; "renal failure" and "kidney failure"."""
        for one, other in _differences(name_words(first), name_words(second), _CONTEXT):
            pair = joined(one), joined(other)
            if frozenset(pair) in _interchangeable() or (
                min(map(len, pair)) > 1 and self._listed(*pair)
            ):
                return True
        return any(
            _medical_match(" ".join(one), " ".join(other)) == "certain"
            for one, other in _differences(tuple(first.split()), tuple(second.split()), 0)
        )

    def _glossed(self, first: str, second: str) -> bool:
        """ "Myocardial infarction (MI)" is each of its two names."""
        found = first.endswith((")", "）")) and _GLOSSED.fullmatch(written_plainly(first))
        if not found or "(" in written_plainly(second) or len(found[2]) < 2:
            return False
        name, gloss = found.groups()
        return bool(
            self.match(name, second) or (self.match(name, gloss) and self.match(gloss, second))
        )


@lru_cache(maxsize=200)
def _tests_the_form(stem: str) -> bool:
    return bool(_ABOUT_THE_FORM.search(stem))


@lru_cache(maxsize=20_000)
def _keys(text: str) -> frozenset[str]:
    return frozenset({name_key(text), name_key(standard_japanese(written_plainly(text)))})


def _case_matters(first: str, second: str) -> bool:
    """Aa is not AA, nor mW MW; but a capital alone does not make a new word."""
    one, other = (re.findall("[A-Za-z]+", written_plainly(text)) for text in (first, second))
    differing = [a for a, b in zip(one, other, strict=False) if a != b and a.lower() == b.lower()]
    if any(_GENOTYPE.fullmatch(word) for word in differing):
        return True
    if any(map(_UNCAPITALISED_FORMULA.fullmatch, (first, second))):
        return False
    amount = quantity_of(first)
    symbolic = first.isascii() and max(map(len, one), default=0) < 3 and not first.startswith("O(")
    is_unit = bool(amount and differing and differing[0] in amount.unit and len(differing[0]) < 4)
    return bool(differing) and (is_unit or (symbolic and len(first) > 2))


def _medical_match(first: str, second: str) -> Match | None:
    """MeSH files narrower terms under a heading too, so two of those need not be synonyms."""
    for one, other in product(medical_entries(first), medical_entries(second)):
        if one[:2] != other[:2] or _told_apart(first, second):
            continue
        one_word = all(name.strip(". ").isalpha() for name in (first, second))
        if one.field == "drug" and one_word:
            return "certain" if one.preferred or other.preferred else "probable"
        if one.preferred or other.preferred:
            return "probable"
    return None


def _told_apart(first: str, second: str) -> bool:
    one, other = set(name_words(first)), set(name_words(second))
    labelled = all(any(map(_LABEL.fullmatch, words)) for words in (one - other, other - one))
    return labelled or one < other or other < one or opposed(first, second)


def _japanese_synonyms(first: str, second: str) -> bool:
    one, other = morphemes(first), morphemes(second)
    return len(one) == len(other) == 1 and bool(one[0].synonym_groups & other[0].synonym_groups)


def _differences(
    one: tuple[str, ...], other: tuple[str, ...], context: int
) -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
    """What is left of each once their shared start and end are cut, with ever more context."""
    if one[:1] != other[:1] and one[-1:] != other[-1:]:
        return
    start = shared_length([one, other])
    end = shared_length([one[start:][::-1], other[start:][::-1]])
    if max(len(one), len(other)) - start - end > 8:
        return
    for left, right in product(range(min(start, context) + 1), range(min(end, context) + 1)):
        first, second = (words[start - left : len(words) - end + right] for words in (one, other))
        if first and second:
            yield first, second


@cache
def _interchangeable() -> set[frozenset[str]]:
    groups = ([name_key(word) for word in group] for group in built_in_groups("parts"))
    return {frozenset(pair) for keys in groups for pair in product(keys, keys)}
