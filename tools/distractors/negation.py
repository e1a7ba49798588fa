"""Turn a stem into the question whose right answers are the item's wrong ones."""

import re
from collections.abc import Callable

from knowledge.language import language_of
from tools.sentences import split_lead_in

# A stem that is already negative loses its negation: its distractors are true statements.
_JAPANESE = {"され": "される", "られ": "られる", "まれ": "まれる", "し": "する"}
_TO_POSITIVE: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"(?i)\ball (?:of )?(?:the following|these)(.*?),? except\b", r"which of these\1"),
    (r"(?i),? except\b:?", ":"),
    (r"(?i)\bcannot\b", "can"),
    (r"(?i)\bleast (likely|appropriate)\b", r"\1"),
    (r"(?i)\b(?:false|untrue)\b(?![ -](?:positive|negative|rib|vocal))", "true"),
    (r"(?i)\bincorrect\b", "correct"),
    (
        r"(?i)^(\W*(?:\w+ )?(?:which|what|who)\b(?:(?!\b(?:that|when|if|because)\b).)*?) not\b",
        r"\1",
    ),
    (r"\bNOT |^Not ", ""),
    ("誤っている|正しくない", "正しい"),
    ("適切でない|不適切な", "適切な"),
    ("(され|られ|まれ|し)ない(?=[^。]{0,6}はどれ)", lambda found: _JAPANESE[found[1]]),
    ("でない(?=[^。]{0,6}はどれ)", "である"),
    ("错误的|不正确的", "正确的"),
    ("不(属于|包括|是|能|会|符合)", r"\1"),
)
_TO_NEGATIVE = (
    (r"(?i)\b(true|correct)\b", r"NOT \1"),
    (r"(?i)^((?:which|what)\b.*?\b(?:is|are|was|were|can|would|will|should))\b", r"\1 NOT"),
    ("正しい(?=のはどれ)", "誤っている"),
    ("正确的", "错误的"),
)
_ASKED_OUTRIGHT = {
    "en": "Which are NOT the answer?",
    "ja": "この答えにならないものはどれか。",
    "zh": "哪些不是本题的答案？",
}


def is_negative(stem: str) -> bool:
    return any(re.search(pattern, split_lead_in(stem)[1]) for pattern, _ in _TO_POSITIVE)


def negated(stem: str) -> str:
    case, lead_in = split_lead_in(stem)
    for pattern, replacement in (*_TO_POSITIVE, *_TO_NEGATIVE):
        changed, count = re.subn(pattern, replacement, lead_in, count=1)
        if count:
            return case + changed
    return f"{stem}\n{_ASKED_OUTRIGHT[language_of(stem)]}"
