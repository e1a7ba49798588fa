"""The wording by which a text introduces a term."""

import re
from typing import NamedTuple

# Another name in brackets: "(ADH)", "（hash table）", "(plural = lacunae)".
GLOSS = re.compile(r"\s?[（(]([^()（）]{1,60})[)）]")

_REACH = 40  # characters
_ARTICLE = r"(?:(?:the|an?) )?[“\"]?$"
_NAMED_BEFORE = re.compile(
    rf"(?i)\b(?:called|termed|known as|referred to as|named|the term|we call \w+) {_ARTICLE}"
    r"|(?:称之?为|称作|叫[做作]|[又也简俗]称)[“「]?\s?$|\b(?:llama|denomina|appel[lé]|nomm)\w* $"
)
_NAMED_AFTER = re.compile(r"」?\s?と(?:呼|よ[ばびぶ]|い[いうわ]|言[いうわ]|定義)")
_OPENS = re.compile(rf"(?i)(?:^|[,;:，、；] ?){_ARTICLE}|^(?:所谓|[eE]l |[lL][ae]s? |[dD]\w\w )$")
_DEFINED_AFTER = re.compile(
    r",? (?:which )?(?:is|are) (?:an?|the|one|defined|any)\b| (?:refers? to|means|occurs when"
    r"|consists? of)\b|, (?:an?|or|also called) |: |—| (?:es|est|ist|é|è) "
    r"|[”」]?\s?(?:是|指的?是|指(?![向针定数])|[：:]|とは"
    r"|は[^$]*(?:一種|こと|もの|[^なの]で(?:あ[るり]|す)))"
)
_CLOSES_A_DEFINITION = re.compile(r"(?i)\b(?:is|are) the $|(?:就是|が)$")
_LISTED_BEFORE = re.compile(
    r"(?:[\w)], (?:and |or )?|\b(?:and|or) |[、和与或及やと])(?:the )?[“「]?$"
)
_ENDS_AN_ENTRY = re.compile(r"$|\s?[^\sA-Za-z]| (?:and|or|are|in|to|of|that|which)\b")
_LISTED_AFTER = re.compile(
    r",? (?:and|or) |, (?!which|or |an? )[\w-]+(?: [\w-]+){0,2}(?:,| \()"
    r"|[”」]?[、和与或及や]|」?と(?![呼はいよ言し])"
)
_GIVEN_A_VALUE = re.compile(r"(?: is| of|.{0,2}[为是]|は(?:いずれも)?)\s?\$|.{0,6}[至到]\s?\$")
_EXAMPLE_BEFORE = re.compile(r"(?:such as|including|like|e\.g\.,?) (?:the )?$|(?:例如|比如|如)$")


class Cues(NamedTuple):
    named: bool  # "is called X"
    defined: bool  # "X is a"
    glossed: bool  # "X (ABBR)"
    opens: bool  # a sentence or clause
    label: bool
    valued: bool  # "X is 5": the value is the fact, and X only names its kind
    listed: bool  # one of several, so that others might fill its place
    bracketed: bool


def cues_at(text: str, start: int, end: int) -> Cues:
    before, after = text[max(0, start - _REACH) : start], text[end:]
    gloss = GLOSS.match(after)
    after = after[gloss.end() :] if gloss else after
    opens = bool(_OPENS.search(before))
    # Without a gloss, what stands before a colon is as often a run-in heading as a term.
    label = not gloss and after.startswith((":", "：")) and not before
    closes = bool(_CLOSES_A_DEFINITION.search(before)) and after[:1] in (".", ",", "。", "で")
    topic_comma = bool(re.search("[ぁ-ん]、$", before))
    listed = (
        (_LISTED_BEFORE.search(before) and not topic_comma and _ENDS_AN_ENTRY.match(after))
        or _LISTED_AFTER.match(after)
        or _EXAMPLE_BEFORE.search(before)
    )
    return Cues(
        named=bool(_NAMED_BEFORE.search(before) or _NAMED_AFTER.match(after)),
        defined=closes or (opens and not label and bool(_DEFINED_AFTER.match(after))),
        glossed=bool(gloss and is_a_name(gloss[1], text[start:end])),
        opens=opens and not listed,
        label=label,
        valued=bool(_GIVEN_A_VALUE.match(after)),
        listed=bool(listed),
        bracketed=sum(map(text[:start].count, "(（")) > sum(map(text[:start].count, ")）")),
    )


def is_a_name(gloss: str, term: str) -> bool:
    """Whether what follows `term` in brackets is its abbreviation, translation or plural."""
    if not term.isascii() and re.fullmatch(r"[A-Za-z][A-Za-z ,，、'’+-]+", gloss):
        return True
    return bool(re.fullmatch(r"[a-z]?[A-Z][\w+-]*[A-Z\d]\w?|(?:plural|singular)\b.*", gloss))
