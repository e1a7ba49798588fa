"""Finding the writer's words in a text: quotations, whole words and sentences."""

import re
from collections.abc import Iterable, Iterator

from tools.sentences import SENTENCE_END

Span = tuple[int, int]

QUOTATION = re.compile(
    r'"[^"]*"|“[^“”]*”|「[^「」]*」|『[^『』]*』|`[^`]*`|‘[^‘’]*’'
    r"|(?<![A-Za-z0-9])'[^']+'(?![A-Za-z0-9])"
)
# None is in "E. coli" or "St. John's wort", but one may follow "vitamin D".
FULL_STOP = (
    r"(?:\.$|(?<!\b[A-Z])(?<!\bSt)(?<!\bvs)\.\s|(?<!\bSt)\.\s(?-i:[A-Z][a-z]*(?: [a-z]|\W*$)))"
)
# What may not touch a match: "5" is not in "2.5" or "50", nor "in" in "insulin".
_BEFORE = {"digit": r"(?<![A-Za-z\d])(?<!\d[.,])", "letter": r"(?<![A-Za-zÀ-ÿ])"}
_AFTER = {"digit": r"(?![.,]?\d)", "letter": r"(?![A-Za-zÀ-ÿ\d])"}


def is_quoted(text: str) -> bool:
    return QUOTATION.fullmatch(text.strip()) is not None


def unquoted(text: str) -> str:
    return text.strip()[1:-1] if is_quoted(text) else text.strip()


def outside_quotations(text: str) -> str:
    """`text` with the inside of each quotation blanked, so that positions still agree."""
    return QUOTATION.sub(lambda found: '"' + "\0" * (len(found[0]) - 2) + '"', text)


def without(pattern: re.Pattern[str], text: str) -> str:
    """`text` less the first match outside quotations."""
    found = pattern.search(outside_quotations(text))
    return text[: found.start()] + text[found.end() :] if found else text


def captured(patterns: Iterable[str], text: str) -> Iterator[str]:
    """The group of each pattern that is found. A quotation is taken whole or not at all."""
    masked = outside_quotations(text)
    for pattern in patterns:
        if found := re.search(pattern, masked, re.IGNORECASE):
            yield unquoted(text[slice(*found.span(1))])


def occurrences(words: str, text: str) -> list[Span]:
    """Where `words` stand whole in `text`, in any case or spacing."""
    if not (words := words.strip()):
        return []
    body = r"\s+".join(map(re.escape, words.split()))
    pattern = _BEFORE.get(_kind(words[0]), "") + body + _AFTER.get(_kind(words[-1]), "")
    return [found.span() for found in re.finditer(pattern, text, re.IGNORECASE)]


def sentences(text: str) -> list[Span]:
    """Each sentence with the space that follows it."""
    ends = [found.end() for found in SENTENCE_END.finditer(text)]
    spans = zip([0, *ends], [*ends, len(text)], strict=True)
    return [(start, end) for start, end in spans if text[start:end].strip()]


def _kind(character: str) -> str:
    if character.isdecimal():
        return "digit"
    return "letter" if character.isalpha() and character <= "ÿ" else ""
