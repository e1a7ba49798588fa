"""A text's language, and how common its words are in that language at large."""

import re
from functools import cache
from importlib import import_module
from math import log10

from knowledge.language import language_of

UNSPACED = ("zh", "ja")

_SAMPLE = 20_000  # characters
# Those that both spaCy and wordfreq have lists for, English first so that it wins a tie.
_SPACED = (
    "en", "es", "fr", "de", "it", "pt", "nl", "sv", "da", "nb", "fi", "pl", "cs", "ro", "hu", "tr",
    "id", "ru", "uk", "bg", "el", "ar", "he", "fa", "hi", "ko", "ca",
)  # fmt: skip
_SURELY_ENGLISH = 0.3  # the share of its function words


def language_in(text: str) -> str:
    """An ISO 639 code, from the script or else from the function words."""
    step = len(text) // _SAMPLE + 1
    sample = " ".join(text[at : at + 500] for at in range(0, len(text), 500 * step))
    if (by_script := language_of(sample)) != "en":
        return by_script
    words = re.findall(r"[^\W\d_]+", sample.lower())

    def share(language: str) -> float:
        return sum(word in function_words(language) for word in words) / max(1, len(words))

    if share("en") >= _SURELY_ENGLISH:
        return "en"
    best = max(_SPACED, key=share)
    return best if share(best) > 1.5 * share("en") else "en"


@cache
def function_words(language: str) -> frozenset[str]:
    return frozenset(import_module(f"spacy.lang.{language}.stop_words").STOP_WORDS)


@cache
def frequencies(language: str) -> dict[str, float]:
    from wordfreq import get_frequency_dict

    return get_frequency_dict(language)


def is_only_a_name(word: str) -> bool:
    """Whether an English dictionary has it with its capital and not without."""
    return word in _dictionary() and word.lower() not in _dictionary()


@cache
def _dictionary() -> set[str]:
    from english_words import get_english_words_set

    return get_english_words_set(["web2"])


def zipf(word: str, language: str) -> float:
    """7 for "the", 5 for "method", 3 for "enzymes", and 1 for a word that no list has."""
    return 9 + log10(frequencies(language).get(word.casefold(), 1e-8))
