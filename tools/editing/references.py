"""Which entries of a list the writer means by "B", "②", "the last two" or their wording."""

import re
import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase

from knowledge.language import comparable
from tools.editing.numerals import NUMBER, value_of
from tools.editing.wording import is_quoted, occurrences, outside_quotations, unquoted

ORDINALS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth"
CANDIDATE = r"\b(?:candidates?|suggestions?|(?:from|in) the pool)\b|候補の?|候选项?|备选项?"
DISTRACTOR = r"\b(?:distract[oe]rs?|wrong (?:answers?|options?))\b|誤答肢?|干扰项"
OPTION = r"\b(?:options?|choices?|answers?|letter|position)\b|選択肢|选项"

_NOUN = re.compile(f"{CANDIDATE}|{DISTRACTOR}|{OPTION}", re.IGNORECASE)
_FILLER = re.compile(
    r"^that\b|\b(?:(?:one )?about|the|both|of|those|these|them|numbers?|ones?$)\b|\bno\.|#|の"
    r"(?!\d)|的|那个|这个|这[两三四几]个"
    r"|^(?:那|这)|もの|やつ",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r"\s*(?:[,，、&+・]\s*(?:and )?|\band\b|と|和|与|跟|以及|及び?)\s*", re.I)
_NUMBERED = re.compile(rf"第?({NUMBER})(?:st|nd|rd|th|番目?|[つ個]目|个|项|号|条)?")
_RANGE = re.compile(r"(\w+?) ?(?:-|–|~|〜|to|through|から|到|至) ?(\w+?)(?:まで)?")
_FIRST_FEW = re.compile(rf"(?:first|top|最初|上から|前面?) ?の?({NUMBER})[つ個个项]?")
_LAST_FEW = re.compile(rf"(?:last|bottom|最後|最?后面?) ?の?({NUMBER})[つ個个项]?")
_EVERY = re.compile(rf"all(?: {NUMBER})?|everything|全部|すべて|全て|所有")
_ENDS = {"last": -1, "final": -1, "最後": -1, "最后": -1, "最初": 0}


class AmbiguousReferenceError(Exception):
    """The words fit more than one entry."""


def letter(position: int) -> str:
    return ascii_uppercase[position] if position < len(ascii_uppercase) else str(position + 1)


def labelled(reference: str, size: int) -> list[int] | None:
    """The positions that labels alone name in a list of `size`. They may lie beyond it."""
    found = [_label(part, size) for part in _parts(reference)]
    if not found or None in found:
        return None
    return [position for positions in found for position in positions or ()]


def resolved(reference: str, texts: Sequence[str], partly: bool = True) -> list[int] | None:
    """Positions in `texts`, by label or wording; None unless every part names something.

    With `partly`, words that stand in just one entry name it. A label may lie beyond the list.
    """
    marked = bool(_NOUN.search(outside_quotations(reference)))
    if (whole := _one(reference, texts, marked, partly=False)) is not None:
        return whole
    found = [_one(part, texts, marked, partly) for part in _parts(reference)]
    if not found or None in found:
        return None
    return list(dict.fromkeys(position for positions in found for position in positions or ()))


def _one(part: str, texts: Sequence[str], marked: bool, partly: bool) -> list[int] | None:
    by_label = None if is_quoted(part) else _label(part, len(texts))
    circled = any(unicodedata.category(sign) == "No" for sign in part)
    if by_label is not None and (marked or circled):
        return by_label
    wordings = [unquoted(part), unquoted(_bare(part))]
    same = [at for at, text in enumerate(texts) if text in wordings] or [
        at for at, text in enumerate(texts) if comparable(text) in map(comparable, wordings)
    ]
    if by_label is not None:
        if same and same != by_label and all(0 <= at < len(texts) for at in by_label):
            raise AmbiguousReferenceError(part)  # "2" among the options 2, 4, 6 and 8
        return same or by_label
    if not same and partly:
        same = [at for at, text in enumerate(texts) if occurrences(wordings[-1], text)]
    if len(same) > 1:
        raise AmbiguousReferenceError(part)
    return same or None


def _parts(reference: str) -> list[str]:
    spaced = re.sub(r"(?<=[①-⑳])(?=[①-⑳])", ",", reference.strip())
    if re.fullmatch(r"\w{1,2}(?: \w{1,2})+", spaced) and not _SEPARATOR.search(spaced):
        spaced = spaced.replace(" ", ",") if _all_labels(spaced.split()) else spaced
    cuts = [found.span() for found in _SEPARATOR.finditer(outside_quotations(spaced))]
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(spaced)]
    return [spaced[start:end] for start, end in zip(starts, ends, strict=True) if start < end]


def _all_labels(words: list[str]) -> bool:
    return all(word.isdecimal() for word in words) or all(len(word) == 1 for word in words)


def _bare(part: str) -> str:
    """Without the words around a label or wording: "the aspirin one" is "aspirin"."""
    if quotation := re.search(r'"\0*"', outside_quotations(part)):
        around = part[: quotation.start()] + part[quotation.end() :]
        return part if _bare(around) else part[quotation.start() : quotation.end()]
    return " ".join(_FILLER.sub(" ", _NOUN.sub(" ", part).strip()).split())


def _label(part: str, size: int) -> list[int] | None:
    plain = unicodedata.normalize("NFKC", part).strip()
    if re.fullmatch(r"(?:(?:option|candidate|number) )?one", plain, re.IGNORECASE):
        return [0]
    plain = _bare(plain).strip(" ().:")
    if re.fullmatch(r"A?B?C?D?E?", plain) and len(plain) > 1:
        return [ascii_uppercase.index(sign) for sign in plain]
    plain = plain.casefold().replace(" ", "") if not plain.isascii() else plain.casefold()
    if (position := _position(plain, size)) is not None:
        return [position]
    if few := _FIRST_FEW.fullmatch(plain):
        return list(range(min(value_of(few[1]), size + 1)))
    if few := _LAST_FEW.fullmatch(plain):
        return list(range(max(size - value_of(few[1]), -1), size))
    if _EVERY.fullmatch(plain):
        return list(range(size))
    if span := _RANGE.fullmatch(plain):
        first, last = _position(span[1], size), _position(span[2], size)
        if first is not None and last is not None and first < last < 50:
            return list(range(first, last + 1))
    return None


def _position(plain: str, size: int) -> int | None:
    if re.fullmatch("[a-z]", plain):
        return ascii_uppercase.index(plain.upper())
    if plain in _ENDS:
        return size - 1 if _ENDS[plain] else 0
    if plain in ORDINALS.split("|"):
        return ORDINALS.split("|").index(plain)
    numbered = _NUMBERED.fullmatch(plain)
    return value_of(numbered[1]) - 1 if numbered else None
