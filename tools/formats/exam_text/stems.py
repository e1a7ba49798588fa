"""The lines above the options: the question's number, its stem, and what is neither."""

import re
from typing import TYPE_CHECKING

from tools.formats.exam_text.wording import CJK, leads_on

if TYPE_CHECKING:
    from tools.formats.exam_text.lines import Line

_TYPE = (
    r"(?:单项?选择?|多项?选择?|不定项选择?|选择|判断|填空|單選|多選)[题題]?|A[1-4]型题"
    r"|必修(?:問題)?|一般問題|状況設定問題|[四五]肢択[一二]|t/f|true/false|easy|medium|hard"
    r"|mcq?|sba|(?:multiple|single)[- ](?:choice|answer|response|select)(?: question)?"
    r"|single best answer"
)
_POINTS = r"\d{1,3}(?:\.\d)? ?(?:points?|pts?|marks?|分|点)"
_TAG = rf"[(（\[【](?:(?:{_TYPE})(?:[,，] ?{_POINTS})?|{_POINTS})[)）\]】]"
STEM_LABEL = (
    r"question(?: stem| text)?|stem|item|q|prompt|vignette|問題文?|設問|問|题干|题目|问题?|设问"
)
_OPENING = re.compile(
    rf"(?i)(?:{_TAG}[:：]?|(?:{_TYPE})(?:[:：]|\s*\n)|[一二三四五]、(?:{_TYPE})[^\n]{{0,40}}\n"
    rf"|\*{{0,2}}(?:{STEM_LABEL})\*{{0,2}}(?: ?[:：]| [-–—] )\*{{0,2}}|(?:stem|question) ?=|Q[.)．]"
    rf"|(?:#{{1,4}} )?\*{{0,2}}(?:問題?|Question|Stem)\*{{0,2}}(?:　|\n)|【(?:{STEM_LABEL})】)\s*"
)
_NUMBER = re.compile(r"\d{1,3}(?:[.)](?!\d)|[．、）])\s*")
_LEAD_IN_LABEL = re.compile(r"(?im)(?<=\n)lead[- ]in ?[:：] ?")
_LEGEND = (
    r"\((?:\* ?= ?(?:correct|key)(?: answer)?"
    r"|(?:correct answer|key) (?:is )?(?:marked|in bold)[ \w*]{0,12})\)"
)
_CLOSING = re.compile(rf"(?i)(?:{_TAG}|{_LEGEND}|\nSelect one(?: or more)?:)$")
_KEY_IN_BRACKETS = re.compile(
    r"([(（])([ 　]{0,6})([A-HＡ-Ｈ](?:[、,， ]?[A-HＡ-Ｈ]){0,7})[ 　]{0,6}([)）])"
)


def question_starts(head: list["Line"], options_combine: bool) -> list[int]:
    """Where numbered questions begin in `head`. Numbered statements in a stem begin none."""
    named = [at for at, line in enumerate(head) if line.question is not None]
    if named:
        return named
    groups: list[list[int]] = []
    for at, line in enumerate(head):
        above = head[at - 1].text if at else ""
        if not line.numbered or (
            len(above) > 60
            and above[-1].isalpha()
            and above.isascii()
            and line.token != "1"
            and not groups
        ):
            continue  # a sentence that wrapped just before a number
        last = head[groups[-1][-1]] if groups else None
        if last and last.style == line.style and int(line.token) == int(last.token) + 1:
            groups[-1].append(at)
        else:
            groups.append([at])
    starts: list[int] = []
    for group in groups:
        is_list = len(group) > 1 and head[group[0]].token == "1"
        introduced = group[0] > 0 and not leads_on(head[group[-1]].text)
        if not (is_list and (starts or options_combine or introduced)):
            starts.extend(group)
    return starts


def bare_stem(text: str) -> str:
    """`text` without a label such as "Stem:", a type tag, its points or bold marks."""
    text = text.strip()
    for _ in range(4):
        if text.startswith("**") and text.endswith("**") and text.count("**") == 2:
            text = text[2:-2]
        if opening := _OPENING.match(text):
            text = text[opening.end() :]
            if number := _NUMBER.match(text):
                text = text[number.end() :]
    if closing := _CLOSING.search(text, max(0, len(text) - 40)):
        text = text[: closing.start()]
    return _LEAD_IN_LABEL.sub("", text).strip()


def key_in_brackets(stem: str) -> tuple[str, str]:
    """Chinese papers write the answer into the gap. Returns the emptied stem and that answer."""
    found = list(_KEY_IN_BRACKETS.finditer(stem))
    if not found or not re.search(f"[{CJK}]", stem) or re.search(r"[(（]\s{0,8}[)）]", stem):
        return stem, ""
    gap = found[-1]
    before, after = stem[: gap.start()], stem[gap.end() :]
    # In 腺嘌呤（A） the letter is an abbreviation.
    stands_as_gap = (
        gap[2]
        or not after.strip("。.？?：: ")
        or not before
        or before[-1] in "是为有于用在由称的做括"
    )
    return (f"{before}{gap[1]} {gap[4]}{after}", gap[3]) if stands_as_gap else (stem, "")
