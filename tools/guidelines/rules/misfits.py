"""Options that are no answer to the question: debris, or another kind of thing."""

import re
from collections.abc import Sequence
from functools import lru_cache

from knowledge.aliases.medical import medical_entries
from knowledge.aliases.spelling import name_key
from knowledge.items import Option
from knowledge.language import Phrase, comparable, language_of
from tools.guidelines.case import Case
from tools.guidelines.quantities import quantity_of
from tools.guidelines.rule import ANY_LANGUAGE, Hit, Rule
from tools.guidelines.rules.rivals import REPLACE
from tools.guidelines.units import dimensions

_DEBRIS = re.compile(
    r"(?i)(?:\.{2,}|…+|_+|-{2,}|\?{2,}|n/a|tbd|i (?:don't|do not) know|not sure"
    r"|わからない|不知道)?\.?"
    r"|\W*(?:distractors?|(?:wrong|incorrect|correct) (?:answer|option)s?|誤答|干扰项) ?\w?\W*"
    r"|(?:distractor|answer|question|explanation|正解|答案) ?\d?[:：].*"
    r"|(?:sure[,!] )?here (?:is|are) .*(?:distractor|option|answer|choice)s?\b.*"
    r"|(?:as an ai\b|i'm sorry|i apologi[sz]e).*|.*(?:\ufffd|<\|\w+\|>).*|([a-z]{3,} )\1{2,}.*"
)
_SHORTEST_COPIED_STEM = 20
_ABOUT_UNITS = re.compile(r"(?i)\bunits?\b|\bdimension|\bwhich of\b|\brespectively|単位|单位")
# What a lead-in may ask for, and the sort of thing that answers it.
_SORTS = {
    "drug": ("drug|medication|antibiotic|hormone|antidote|vitamin", "薬|薬剤|ホルモン|药物|激素"),
    "disease": ("diagnosis|disease|disorder|condition", "疾患|診断|疾病|诊断"),
    "body part": ("organ|organelle|bone|gland|nerve|muscle", "臓器|器官|细胞器"),
}
_ASKS_FOR = {
    sort: re.compile(
        rf"(?i)\b(?:which|what)(?: of the following| is the most likely)? (?:{english})s?\b"
        r"(?! (?:level|class|test|of|effect|interaction))"
        rf"|(?:{cjk})(?:はどれか|是[\s(（:：]*[)）]?\W*$)"
    )
    for sort, (english, cjk) in _SORTS.items()
}

_NO_ANSWER = Phrase(
    en="“{quote}” is not an answer to the question.",
    ja="「{quote}」は問いへの答えになっていません。",
    zh="“{quote}”不是对问题的回答。",
)


def _debris(case: Case, option: Option, others: Sequence[Option]) -> Hit | None:
    text, stem = option.text.strip(), case.item.stem
    copied = len(text) >= _SHORTEST_COPIED_STEM and comparable(text) == comparable(case.lead_in)
    # An item about languages, such as a translation, may offer any of them.
    foreign = (
        not text.isascii()
        and (stem + "".join(case.item.keys)).isascii()
        and language_of(text) != "en"
        and not re.search("(?i)japanese|chinese|mandarin|kanji|character", stem)
    )
    symbolic = not any(sign.isalnum() for key in case.item.keys for sign in key)
    if not option.is_key and (
        copied or foreign or (_DEBRIS.fullmatch(text[:300]) and not symbolic)
    ):
        return Hit(option.text, option.text, why=_NO_ANSWER)
    return None


def _other_kind(case: Case, option: Option, others: Sequence[Option]) -> Hit | None:
    if option.is_key or len(case.item.keys) != 1:
        return None
    key = case.item.keys[0]
    misfit = _other_dimension(case, key, option.text) or _other_sort(case, key, option.text)
    return Hit(option.text, option.text) if misfit else None


def _other_dimension(case: Case, key: str, text: str) -> bool:
    """A mass for a speed. A speed for an acceleration, in the same base units, is a slip."""
    wanted, given = quantity_of(key), quantity_of(text)
    if not (wanted and given) or wanted.unit == given.unit or _ABOUT_UNITS.search(case.lead_in):
        return False
    one, other = dimensions(wanted.unit), dimensions(given.unit)
    return bool(one and other) and one != other


def _other_sort(case: Case, key: str, text: str) -> bool:
    asked = _sort_asked_for(case.lead_in[-300:])
    if not asked or asked not in _sorts(case, key):
        return False
    sorts = _sorts(case, text)
    return bool(sorts) and asked not in sorts


@lru_cache(maxsize=200)
def _sort_asked_for(lead_in: str) -> str | None:
    return next((sort for sort, pattern in _ASKS_FOR.items() if pattern.search(lead_in)), None)


def _sorts(case: Case, text: str) -> set[str]:
    if name_key("body part") in case.aliases.kinds(text):
        return {"body part"}
    if text.strip().isdecimal():
        return {"number"}
    # The dictionaries are English, and each list line begins with an English name.
    names = [text] if text.isascii() else [line[0] for line in case.aliases.groups(name_key(text))]
    return {entry.field for name in names for entry in medical_entries(name) if entry.preferred}


IMPLAUSIBLE = Rule(
    "implausible",
    Phrase(
        en="Nobody is likely to choose “{quote}”.",
        ja="「{quote}」を選ぶ受験者はほとんどいないでしょう。",
        zh="几乎不会有人选“{quote}”。",
    ),
    REPLACE,
    bad="Which organ makes insulin? | *Pancreas | Liver | I don't know",
    good="Which organ makes insulin? | *Pancreas | Liver | Adrenal gland",
    on_option=_debris,
    for_model="this distractor would attract nobody, not even through a common misconception",
    languages=ANY_LANGUAGE,
    settles=True,
)
MIXED_CATEGORY = Rule(
    "mixed_category",
    Phrase(
        en="“{quote}” is a different kind of thing from the key.",
        ja="「{quote}」は正答と種類が異なります。",
        zh="“{quote}”与答案不属于同一类。",
    ),
    REPLACE,
    bad="What is the most likely diagnosis? | *Asthma | Croup | Albuterol",
    good="What is the next step? | *Spirometry | Inhaled steroid | Chest radiograph",
    on_option=_other_kind,
    for_model="this option is another kind of thing than the rest (next steps may mix kinds)",
    languages=ANY_LANGUAGE,
)
