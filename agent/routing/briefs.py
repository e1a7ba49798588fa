"""A draft's brief: any mix of topic, passage, stem and key, labelled or named in plain words."""

import re

from agent.request import Request
from agent.routing.cues import CUES
from knowledge.items import Item
from tools.editing.wording import outside_quotations, unquoted

_PASSAGE = "passage|source|text|paragraph|excerpt|本文|文章|材料|原文"
_STEM = "stem|lead-in|問題文|設問文?|题干"
_TOPIC = "topic|subject|テーマ|トピック|主题|知识点"
_KEY = "key|(?:correct )?answer|正解|正答|(?:正确)?答案"
_OPTIONS = "options|choices|distractors|選択肢|誤答|选项|干扰项"

_AT_A_BREAK = r"(?:^|(?<=[\n。、，；？])|(?<=[.,;?] ))"
_DETERMINER = r"(?:(?:here(?: is|'s) )?(?:the following|the|this|my|a) )?"
_INTRODUCES = r"(?: ?[:：]| (?:is|should be|reads):?|[はを是为][:：]?)"
_NEXT_LABEL = rf"{_AT_A_BREAK}(?:{_PASSAGE}|{_STEM}|question|{_TOPIC}|{_KEY}) ?[:：]"
_QUOTED = r'(?P<value>"\0*")'

_PASSAGES = (
    rf"{_DETERMINER}(?<![a-z])(?:{_PASSAGE}){_INTRODUCES}?\s*{_QUOTED}(?![ \w]*[.。]\s*\S+ "
    rf"\S+ \S+ \S+)",
    rf"{_DETERMINER}(?<![a-z])(?:{_PASSAGE}) ?[:：](?P<value>.+?)(?={_NEXT_LABEL}|\Z)",
)
_STEM_NAMED = rf"(?:{_DETERMINER}(?<![a-z])(?:{_STEM}){_INTRODUCES}|{_AT_A_BREAK}question ?:)"
_STEMS = (
    rf"(?:{_STEM_NAMED}|{_DETERMINER}\b(?:{_STEM}|question|asking|that asks))\s*{_QUOTED}"
    r"(?!\s*(?:is|means|refers)\b)",
    rf"{_QUOTED}(?: as (?:the|my) stem|という(?:問題文|設問)|を問題文に|作?为题干)",
    rf"(?:{_STEM_NAMED}|(?:finish|complete) (?:this|my) (?:item|question):)"
    rf"(?P<value>(?:(?!{_NEXT_LABEL}).){{1,3000}}(?:[?？]|か。))",
    rf"{_DETERMINER}(?<![a-z])(?:{_STEM}) ?[:：](?P<value>.+?)(?={_NEXT_LABEL}|\Z)",
)
_HAS_OPTIONS = re.compile(
    rf"\n *\(?[A-Ea-eＡ-Ｅ1-5１-５][.)．）]|\bB[.)] .*\bC[.)] |{_AT_A_BREAK}(?:{_OPTIONS}) ?[:：]",
    re.IGNORECASE,
)
_NAMES_A_TOPIC = re.compile(
    rf"{_AT_A_BREAK}(?:(?:the|my) )?(?:{_TOPIC})(?: ?[:：]| is (?!too |not )|[は是为])",
    re.IGNORECASE,
)
_NAMES_A_KEY = re.compile(rf"(?<![a-z])(?:{_KEY})(?:{_INTRODUCES}| \")", re.IGNORECASE)
_ASKS_FOR_A_DRAFT = re.compile(
    r"\b(?:draft|write|create|generate|make|build|supply|give me|need)(?: \w+){0,3} "
    r"(?:items?|questions?|mcqs?|key|(?<!wrong )answer|rest)\b|\b(?:finish|complete)\b"
    r"|作って|作成|作問|出題|出.{0,4}题|命题|补全",
    re.IGNORECASE,
)
_OTHER_WORK = ("counterfactual", "chart", "reword", "versions", "check", "blank", "replace")
_LONGEST_BRIEF = 20_000  # characters; in a longer message the passage is found by its size


def brief_in(message: str, has_current_item: bool) -> Request | None:
    """A draft with the passage and stem cut out. Its instruction still names any topic and key."""
    if len(message) > _LONGEST_BRIEF or _HAS_OPTIONS.search(outside_quotations(message)):
        return None
    rest, passage = _cut(_PASSAGES, message)
    rest, stem = _cut(_STEMS, rest)
    words = outside_quotations(rest).casefold()
    key = _NAMES_A_KEY.search(words)
    if any(CUES[name].search(words) for name in _OTHER_WORK) and not _NAMES_A_TOPIC.match(words):
        return None
    wants_options = CUES["distractor"].search(words) and not re.search("item|question", words)
    if stem and key and not passage and wants_options:
        return None
    # Beside a current item, a lone stem or key is an edit.
    alone = not has_current_item and (not key if stem else key and not key.start())
    if not (
        alone
        or _NAMES_A_TOPIC.search(words)
        or (passage and (stem or key))
        or (stem and _ASKS_FOR_A_DRAFT.search(message if not key else words))
    ):
        return None
    return Request("draft", rest, pasted=(Item(stem=stem),) if stem else (), passage=passage)


def _cut(patterns: tuple[str, ...], message: str) -> tuple[str, str]:
    """The message without the first part that a pattern finds, and that part."""
    masked = outside_quotations(message)
    for pattern in patterns:
        if found := re.search(pattern, masked, re.IGNORECASE | re.DOTALL):
            part = unquoted(message[slice(*found.span("value"))].strip(" \n,;、，；"))
            return (
                f"{message[: found.start()].strip()}\n{message[found.end() :].strip()}".strip(),
                part,
            )
    return message, ""
