"""The surface form of an option: its words, its length and its capitals."""

import re

from knowledge.items import Item
from knowledge.language import comparable, language_of

_WORD = re.compile(r"[ァ-ヶー]+|[ぁ-ゖ㐀-鿿]|[^\Wぁ-ヶ㐀-鿿]+")
_SENTENCE_WORDS = 6
_SENTENCE_CHARACTERS = 14


def words(text: str) -> list[str]:
    """Lower-case words. Each Han character or hiragana counts as one."""
    return _WORD.findall(comparable(text))


def names(text: str, term: str) -> bool:
    """Whether `text` has every word of `term`, give or take a plural."""
    have = {word.removesuffix("s") for word in words(text)}
    return all(word.removesuffix("s") in have for word in words(term))


def is_sentence(text: str) -> bool:
    if language_of(text) == "en":
        count = len(text.split())
        return count >= _SENTENCE_WORDS or (count > 2 and text.endswith("."))
    return len(text) >= _SENTENCE_CHARACTERS or text.endswith("。")


def has_sentence_options(item: Item) -> bool:
    return 2 * sum(is_sentence(option.text) for option in item.options) > len(item.options)


def styled_like(key: str, text: str) -> str:
    """`text` with the key's article, capital and full stop, any of which could give it away."""
    text = text.strip()
    if not re.search(r"\b[A-Za-z]\.[A-Za-z]\.$", text):
        ending = key[-1] if key.endswith((".", "。")) else ""
        text = text.rstrip(".。") + ending
    if not is_sentence(key) and not re.match(r"(?i)(the|an?) ", key):
        text = re.sub(r"^(?:[Tt]he|[Aa]n|a) (?=\w\w)", "", text)
    if not _plain_first_word(text):
        return text
    if key[0].isupper() and (_plain_first_word(key) or is_sentence(key)):
        return text[0].upper() + text[1:]
    if key[0].islower() and _plain_first_word(key) and not re.match(r"\w+['’]s", text):
        return text.lower() if text.istitle() and _all_plain(text) else text[0].lower() + text[1:]
    return text


def _plain_first_word(text: str) -> bool:
    """Not a symbol or an acronym, such as pH, mRNA, Na or T cell, whose case has meaning."""
    return bool(re.match(r"([A-Za-z][a-z]{2,}|[Ii]t|[Aa]n|[Ii]n|[Tt]o|[Bb]y)\b", text))


def _all_plain(text: str) -> bool:
    return all(map(_plain_first_word, text.split()))
