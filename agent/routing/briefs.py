"""A draft's brief, in which the writer labels the parts: topic, passage, stem and key."""

import re
from dataclasses import replace

from agent.request import Request
from agent.routing.counts import count_in
from agent.routing.details import difficulty_in, topic_in
from knowledge.items import Item, Option
from tools.editing.wording import outside_quotations, unquoted

_LABELS = {
    "topic": "topic|subject|テーマ|トピック|主题|知识点",
    "passage": "passage|source|text|本文|文章|材料|原文",
    "stem": "stem|question|問題文|設問|题干",
    "key": "key|(?:correct )?answer|正解|正答|答案",
    "options": "options|choices|distractors|選択肢|誤答|选项|干扰项",
}
_LABEL = re.compile(
    r"(?:^|(?<=[\n。、，；])|(?<=[.,;?] )|(?<=with )|(?<=the )|(?<=this ))(?:"
    + "|".join(f"(?P<{part}>{names})" for part, names in _LABELS.items())
    + r") ?(?:[:：]|(?= \"))",
    re.IGNORECASE,
)
_LISTED_OPTION = re.compile(r"\n\s*\(?[A-Ea-eＡ-Ｅ1-5１-５][.)．）]")


def labelled_brief(message: str) -> Request | None:
    """None unless a topic is labelled, or a passage with a stem or key. Else it is a paste."""
    labels = list(_LABEL.finditer(outside_quotations(message)))
    ends = [*(label.start() for label in labels[1:]), len(message)]
    parts = {
        label.lastgroup: unquoted(message[label.end() : end].strip(" \n,;、，；"))
        for label, end in zip(labels, ends, strict=False)
    }
    if "options" in parts or len(parts) < len(labels) or _LISTED_OPTION.search(message):
        return None
    if "topic" not in parts and ("passage" not in parts or len(parts) < 2):
        return None
    instruction = message[: labels[0].start()].strip()
    request = Request(
        "draft",
        instruction,
        count_in(instruction, "draft"),
        topic=parts.get("topic", "").rstrip(".。") or topic_in(instruction, unmarked=False),
        passage=parts.get("passage", ""),
        key=parts.get("key", "").rstrip(".。"),
        difficulty=difficulty_in(instruction),
    )
    if stem := parts.get("stem"):
        options = (Option(text=request.key, is_key=True),) if request.key else ()
        return replace(request, pasted=(Item(stem=stem, options=options),))
    return request
