"""Which words are attested: in general and medical word lists, or in a Japanese dictionary."""

import re
from functools import cache, lru_cache
from math import log10

from knowledge.aliases import built_in_groups
from knowledge.aliases.medical import medical_words
from knowledge.aliases.scripts import morphemes
from knowledge.aliases.spelling import american, word_form

# A capital after the first word marks a proper name, and no list holds all of those.
_ENGLISH_WORD = re.compile(r"(?:^[A-Za-z]|(?<![\w'’-])[a-z])[a-z]{5,}(?![\w'’])")
_KATAKANA_WORD = re.compile(r"[ァ-ヺー]{4,}")
# Prefixes that make a real word of almost any other.
_PREFIX = re.compile(
    r"^(?:non|un|re|de|pre|post|anti|sub|super|supra|infra|inter|intra|extra|semi|multi|micro|macro"
    r"|over|under|peri|para|trans|retro|mono|di|tri|poly|bi|uni|hemi|co)"
)
_INFLECTIONS = tuple(
    (re.compile(f"{ending}$"), base)
    for ending, bases in {
        "s": [""], "es": ["", "is"], "ies": ["y"], "ed": ["", "e"], "ing": ["", "e"], "ly": [""],
        "ae": ["a"], "i": ["us"], "a": ["um", "on"], "ic": ["", "e", "y", "ia"], "al": ["", "a"],
    }.items()
    for base in bases
)  # fmt: skip


@lru_cache(maxsize=20_000)
def unlisted_words(term: str) -> tuple[str, ...]:
    """The words of `term`, as written, that no list has."""
    english = [word for word in _ENGLISH_WORD.findall(term) if not _is_listed(word.lower())]
    japanese = [
        part.written
        for part in morphemes(term)
        if not part.known and _KATAKANA_WORD.fullmatch(part.written)
    ]
    return (*english, *(word for word in japanese if word not in _frequent("ja")))


def rarity(word: str) -> float:
    """Powers of ten: 3 for an English word met once in a thousand, 9 for one never met."""
    return -log10(_frequent("en").get(word, 1e-9))


def _is_listed(word: str) -> bool:
    if word in _frequent("en"):
        return True
    roots = {word, american(word), word_form(word)}
    roots |= {bare for root in roots if len(bare := _PREFIX.sub("", root)) > 4}
    forms = roots | {ending.sub(base, root) for root in roots for ending, base in _INFLECTIONS}
    return any(form in _frequent("en") or form in _specialised() for form in forms)


@cache
def _frequent(language: str) -> dict[str, float]:
    from wordfreq import get_frequency_dict

    return get_frequency_dict(language)


@cache
def _specialised() -> frozenset[str]:
    from english_words import get_english_words_set

    own = " ".join(name for group in built_in_groups("*") for name in group).lower()
    return medical_words().union(get_english_words_set(["web2"], lower=True), own.split())
