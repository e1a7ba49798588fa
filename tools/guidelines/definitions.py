"""Other names that the writer's own text gives: "X (ABBR)", "also called", 又称, とも呼ばれる."""

import re
from collections.abc import Iterable, Iterator

from knowledge.aliases.scripts import CJK
from knowledge.aliases.spelling import name_key
from tools.guidelines.abbreviations import could_abbreviate

Definitions = frozenset[frozenset[str]]  # pairs of name keys

_REACH = 80  # characters read on each side of a marker
_MARKER = re.compile(
    r"(?:also|sometimes|commonly|often|otherwise|formerly) (?:called|known as|termed|named"
    r"|referred to as)|a\.k\.a\.|abbreviated(?: as| to)?|short for|stands for"
    r"|[又也亦简俗别](?:被)?[称叫名](?:为|作|做|之为)?|別名|別称|通称|略して|いわゆる"
)
_ALSO_CALLED_JA = re.compile(r"とも(?:呼|よ[ばぶ]|い[ういわ]|言)")
_BRACKETED = re.compile(r"[(（]([^()（）]{2,40})[)）]")
_BEFORE_MARKER = re.compile(r"(?:[\s,，、(（:：—–]|\b(?:which|that|is|are|was)\b|は)+$")
_CJK_BREAK = r"[\s,.;:!?，。；：、！？()（）\[\]=]"
_ENGLISH_END = re.compile(
    r"[,.;:!?()—–]|\b(?:is|are|was|were|which|that|and|because|in|has|have|can|when|with)\b"
)
_QUOTES = "*\"'“”「」『』《》 "


def definitions_in(texts: Iterable[str]) -> Definitions:
    pairs = (pair for text in texts for pair in _pairs(text))
    return frozenset(frozenset(map(name_key, pair)) for pair in pairs if all(pair))


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    for found in _MARKER.finditer(text):
        before = _BEFORE_MARKER.sub("", text[max(0, found.start() - _REACH) : found.start()])
        for name in _names_ending(before):
            yield from ((name, other) for other in _names_opening(text[found.end() :][:_REACH]))
    for found in _ALSO_CALLED_JA.finditer(text):
        before = text[max(0, found.start() - _REACH) : found.start()]
        first, *others = re.split("と?は、?|[(（]", before.rpartition("。")[2])[-2:]
        yield from ((name, o.strip(_QUOTES)) for o in others for name in _names_ending(first))
    for found in _BRACKETED.finditer(text):
        inside = found[1].strip(_QUOTES)
        for name in _names_ending(text[max(0, found.start() - _REACH) : found.start()]):
            if _is_gloss(inside, name):
                yield name, inside
                break


def _is_gloss(inside: str, name: str) -> bool:
    if CJK.search(name):
        return inside.isascii() and inside[:2].isalpha()  # 哈希表（hash table）
    return could_abbreviate(inside, name) or could_abbreviate(name, inside)


def _names_ending(text: str) -> list[str]:
    """Where an English name begins is unknown, so each run of last words is one."""
    text = text.strip(_QUOTES)
    if CJK.search(text[-1:]):
        last = re.split(rf"{_CJK_BREAK}|[的是把将为はをのが]", text)[-1]
        return [last.strip(_QUOTES)]
    words = re.split(r"[,.;:!?()]\s|[^\x00-\u2fff]", text)[-1].split()[-7:]
    return [" ".join(words[start:]).strip(_QUOTES) for start in reversed(range(len(words)))]


def _names_opening(text: str) -> list[str]:
    text = text.lstrip(" :：")
    if CJK.search(text[:6]):
        names = re.split("或者?|または|、", re.split("[,，。；;)）(（是的はでを]", text)[0])
    else:
        names = _ENGLISH_END.split(text)[0].split(" or ")
    return [name.strip(_QUOTES) for name in names]
