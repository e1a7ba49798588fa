"""The ways in which a writer asks this flow for something."""

import re
import unicodedata

from tools.editing.numerals import NUMBER, value_of

_COURTESY = re.compile(
    r"^(?:(?:please|pls|ok|okay|now|great|good|thanks|and|can you|could you)[,.!]? |请|では、?)+"
    r"|(?:,? (?:please|pls|thanks)|を?お願い(?:します)?|ください|吧|[.!?。 ])+$"
)
_ITEMS = r"(?:items?|questions?|mcqs?|blanks?|clozes?)"
_TERMS = r"(?:(?:key|ranked|main|top|important) )*(?:terms|key ?words|knowledge points)"

LISTS_TERMS = re.compile(
    rf"(?:(?:show|list|rank|extract|see|what are)(?: me)? )?(?:the )?(?:top \d+ |\d+ )?{_TERMS}"
    r"(?: (?:on|about|in|of|from|for) .+)?"
    r"|.{0,30}(?:重要語句?|用語|キーワード)(?:の?(?:一覧|順位|ランキング))?"
    r"(?:を(?:見せて|表示(?:して)?|一覧にして|教えて))"
    r"|(?:重要)?(?:用語|キーワード)の?一覧|(?:列出|显示|查看|看看|提取).{0,30}(?:术语|关键词|知识点|考点)(?:排名|列表)?"
)
CHOOSES_TERMS = re.compile(
    r"(?i)(?:ask (?:about|on)|blank(?: out)?|use terms?|terms?) (.+)"
    r"|(.+?)(?:を問う|を空欄に)\w{0,8}"
    r"|(?:考一?下|考查|挖空|考(?![虑试生点]))(.+)|((?:\d+(?:, ?| and |、|と|和| ))*\d+)"
)
DIRECT = re.compile(r"\bdirect questions?\b|直接(?:問う|の質問|质?提?问)|疑問文|问句")
ONLY_DIRECT = re.compile(
    r"(?:(?:make|turn|ask|write|rewrite|put) )?(?:(?:it|this|that|these|them|all)(?: \w+)?? )?"
    r"(?:(?:as|into) )?(?:a )?(?:direct questions?|question instead)|as (?:a )?questions?"
    r"|(?:これらを|すべて|これを)?(?:直接問う(?:形式|問題)?|疑問文)に(?:して|変えて)|(?:把?这些题?|全部|把?这道?题)?改成(?:直接)?问句"
)
ALL_OF_THEM = re.compile(r"\b(?:these|them|all|questions)\b|これら|すべて|这些|全部")
MULTIPLE = re.compile(
    r"multi(?:ple)?[- ](?:answer|response|select)|all that apply|複数(?:選択|正答)|多选|不定项"
)
JUST_ONE = re.compile(rf"\b(?:an?|another) (?:[\w-]+ )?{_ITEMS}|一[道个]")
ON_A_TOPIC = re.compile(
    rf"(?:(?:give me|make|write|create|generate|i need|i want) )?(?:{NUMBER}|some|a few)"
    rf"(?: [\w-]+){{0,3}} {_ITEMS}(?: (?:on|about|covering) .+)?"
    rf"|(?:.+(?:について|に関する問題を|から|で)、?)?{NUMBER}問(?:作って|作成して|出して)?"
    rf"|(?:(?:关于|围绕|就).+?)?[出来]{NUMBER}道.*题"
)
_ANOTHER = re.compile(
    r"(?:(?:give me|write|draft|make|do) )?"
    rf"(?:another(?: one)?|one more|(?:another|next) {_ITEMS}|(?:({NUMBER}) )?more {_ITEMS}"
    rf"|another ({NUMBER}) {_ITEMS})(?: like (?:this|that|it))?"
    rf"|(?:もう|あと)({NUMBER})[問題](?:作って|作成して)?|再[来出]({NUMBER})[道题]题?"
)
_THE_TEXT_ITSELF = re.compile(r"(?:this|these|that|it|the (?:text|chapter|file|notes))\b|この|这")
_SOME_MORE = re.compile(rf"(?:give me )?(?:({NUMBER}) more|another ({NUMBER}))")


def plain(message: str) -> str:
    return _COURTESY.sub("", unicodedata.normalize("NFKC", message).casefold().strip(" :"))


def further_items(words: str, bare_numbers: bool = False) -> int | None:
    """How many more items `words` ask for. A bare "five more" may mean distractors instead."""
    found = _ANOTHER.fullmatch(words) or (_SOME_MORE.fullmatch(words) if bare_numbers else None)
    if not found:
        return None
    number = next(filter(None, found.groups()), "")
    return value_of(number) if number else 3 if re.search(r"more \w+s\b", words) else 1


def names_chosen(words: str) -> list[str]:
    """The terms, or their numbers in the list, that "Ask about 2 and 5" names."""
    if not (found := CHOOSES_TERMS.fullmatch(words)):
        return []
    listed = next(filter(None, found.groups()))
    if _THE_TEXT_ITSELF.match(listed):
        return []
    quoted = re.findall(r"[“「\"]([^”」\"]+)[”」\"]", listed)
    joints = r"[,、;]|\band\b|(?<=\d)[ と和](?=\d)|(?<=..)[と和](?=..)"
    names = quoted or (name.strip(" #番第个号") for name in re.split(joints, listed))
    return [re.sub(r"^(?:terms?|numbers?) (?=\d)", "", name) for name in names if name]


def terms_wanted(instruction: str) -> int | None:
    found = re.search(rf"(\d{{1,3}}) ?(?:{_TERMS}|[个個])", instruction.lower())
    return int(found[1]) if found else None
