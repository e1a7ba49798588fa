"""The key with one part exchanged for its counterpart, or with its parts in another order."""

import re
from collections.abc import Iterator
from itertools import islice, permutations

from knowledge.items import Item
from tools.distractors.contrast_words import CJK_SERIES, PREFIX_SERIES, WORD_SERIES
from tools.distractors.evidence import CONTRAST, Evidence, Lead

_WORD = re.compile(r"\d*[A-Za-z]+")
# "Vitamin D", "type 2", "factor VIII": a label at the end of a name.
_LABEL = re.compile(r"(?<=[A-Za-z]{2}[ -])(?:[A-EXYZa-exyz]|\d{1,2})$")
_SEPARATOR = re.compile(r"\s*(?:;|→|->|>|<|、)\s*|, ")
_ASKS_FOR_ORDER = re.compile(r"(?i)order|sequence|respectively|_{3,}.+_{3,}|順|顺序|依次")
_MOST_ORDERS = 6


def contrasts(item: Item) -> Evidence:
    if len(item.keys) != 1:
        return Evidence()
    key = item.keys[0]
    exchanged = list(dict.fromkeys([*exchanges(key), *_relabelled(key)]))
    return Evidence(
        (
            *(Lead(text, CONTRAST, {"exchanged": len(exchanged) ** -0.5}) for text in exchanged),
            *(Lead(text, CONTRAST, {"reordered": 1}) for text in _reordered(key, item.stem)),
        )
    )


def exchanges(text: str) -> Iterator[str]:
    for word in _WORD.finditer(text):
        for other in _counterparts(word[0]):
            before = _with_article_for(other, text[: word.start()])
            yield before + _cased_like(word[0], other) + text[word.end() :]
    for series in CJK_SERIES:
        for part in filter(text.__contains__, series):
            yield from (text.replace(part, other, 1) for other in series if other != part)


def _counterparts(word: str) -> Iterator[str]:
    from wordfreq import zipf_frequency

    lower = word.lower()
    for series in WORD_SERIES:
        if lower in series:
            yield from (other for other in series if other != lower)
    for series in PREFIX_SERIES:
        for prefix in filter(lower.startswith, series):
            root = lower.removeprefix(prefix)
            others = (other + root for other in series if other != prefix and len(root) > 4)
            yield from (other for other in others if zipf_frequency(other, "en"))


def _relabelled(key: str) -> Iterator[str]:
    if label := _LABEL.search(key):
        start, text = key[: label.start()], label[0]
        if text.isdigit():
            others = [str(n) for n in range(max(1, int(text) - 3), int(text) + 4)]
        else:
            letters = "XYZ" if text.upper() in "XYZ" else "ABCDE"
            others = list(letters if text.isupper() else letters.lower())
        yield from (start + other for other in others if other != text)


def _reordered(key: str, stem: str) -> Iterator[str]:
    """Only where order is asked for: elsewhere the same list in another order is the key."""
    separators = set(_SEPARATOR.findall(key))
    if len(separators) == 1 and _ASKS_FOR_ORDER.search(stem):
        separator = separators.pop()
        parts = key.rstrip(".。").split(separator)
        if len(parts) <= _MOST_ORDERS and not parts[-1].startswith("and "):
            if parts[1][:1].islower():
                parts[0] = parts[0][:1].lower() + parts[0][1:]
            orders = list(islice(permutations(parts), 1, None))
            yield from map(separator.join, orders[:: max(1, len(orders) // _MOST_ORDERS)])


def _cased_like(model: str, word: str) -> str:
    if model.isupper():
        return word.upper()
    return word.capitalize() if model[0].isupper() else word


def _with_article_for(word: str, before: str) -> str:
    vowel = word[0] in "aeiou" and not word.startswith(("eu", "uni"))
    return re.sub(r"\b([Aa])n? $", r"\1n " if vowel else r"\1 ", before)
