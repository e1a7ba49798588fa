"""What kind of distractors or items the writer wishes for."""

import re
from typing import Literal

from tools.editing.numerals import NUMBER

_TOO_EASY = (
    r"too (?:easy|obvious|weak|far.?fetched)|fall for|簡単すぎ|易しすぎ|引っかからな"
    r"|太简单|太容易|太明显|太假"
)
_TOO_HARD = r"too (?:hard|difficult|tricky|close|obscure)|難しすぎ|太难"
_HARDER = (
    r"\b(?:hard(?:er)?|tough(?:er)?|trick(?:y|ier)|difficult|challenging|closer|nearer|less obvious"
    r"|more (?:tempting|plausible|believable|convincing))\b"
    r"(?! (?:water|palate|disk|drive|airway|labou?r))|難し|紛らわし|迷う|[更较]难|难一[点些]|迷惑性"
)
_EASIER = r"\b(?:easy|easier|less (?:difficult|tricky))\b|易し|やさし|簡単な|简单|容易一|别太难"
_MIXED = r"\b(?:easy (?:and|to) hard|hard and easy|mix(?:ed|ture)?(?: of)? (?:easy|difficult))"

_CLAUSE_END = re.compile(r"[;:!?\n、。，；！？]|[.,](?:\s|$)| [-–—] ")
_PLAIN_ASKING = re.compile(
    r"\b(?:please|pls|thanks|(?:can|could|would) (?:you|i)(?: have| get| see)?"
    r"|i(?:'d| would)? (?:need|want|like)|(?:give|show|get|find) me|generate|suggest|write|create"
    r"|list|needs?|make(?: them)?|come up with|add|another|any|got|some|a few|extra|additional"
    r"|further|new|others?|again|try|ones|ideas|alternatives|dist[rac]{2,4}t\w*|foils?|lures?"
    r"|candidates?|options?(?! \w\b)|choices|(?:wrong|incorrect)(?: (?:answer|option|choice)s?)?"
    r"|for (?:this|it|me)(?: item| question| one)?|harder|easier|trickier|tougher|plausible|better"
    r"|more(?! (?:like|\w{5,}(?<!s)\b))|more (?:tempting|plausible|believable|difficult)"
    rf"|(?<!than )(?<!under )(?<!most )(?<!option )(?<!type )(?:a )?{NUMBER}(?![-.]\w| words?)"
    r"(?: of)?(?: more)?)\b"
    rf"|(?:あと|もう)?{NUMBER}[つ個个]|(?:誤答|錯乱)(?:選択)?肢?[をの]?|(?:候補|選択肢)を"
    r"|もっと(?:難しく)?|もう少し|(?:出|提案|追加|作成|出し直)して|作って|考えて|ください|お願いします"
    r"|请|帮我|给我|再?(?:来|给|生成|想)|多给|几个|一些|的?干扰项|错误选项|更多|换一批|再?难一点",
    re.IGNORECASE,
)
_NARROWS = re.compile(
    r"\b(?:only(?! have)|no (?!student|more\b)\w+|avoid|without|except|exclud\w+|nothing \w+"
    r"|like|similar|same|based on|stick to|short\w*|longer|single.word|(?:all|should|must) be"
    r"|rather than|confus\w+|misconceptions?|mistakes|lines of)\b|^(?:all|not|from) (?!th)"
    r"|だけ|のみ|以外|限[っ定]|ような|みたい|短[いく]|そろえ|もとに|只|不要|类似|都[用是]|短一|根据",
    re.IGNORECASE,
)
_NO_WISH = re.compile(
    r"repeat|duplicat|already|^(?:i|these|they|those)\b(?! should)|重複|重复", re.I
)
# What is left of "three more antibiotics": a few words, none of them talk.
_A_KIND = re.compile(
    r"(?!.*\b(?:i|you|we|me|it|to|be|is|are|so|then|what|have|else|anything|one|this|that|these"
    r"|them|those|batch|round|go|lot|time|but|and|for|the|of)\b)[a-z-]{3,}(?: [a-z\d-]+){0,2}",
    re.IGNORECASE,
)
_JOINING = re.compile(r"^(?:(?:and|but|that are|which are|of|the|an?|ok|now|just)\b|\W)+", re.I)


def steering_in(instruction: str) -> str:
    """The clauses that narrow a request for distractors, less the plain asking."""
    wishes = []
    for clause in map(str.strip, _CLAUSE_END.split(instruction)):
        if clause.lower().startswith("no one "):
            continue
        left = _JOINING.sub("", " ".join(_PLAIN_ASKING.sub(" ", clause).split())).strip(" を")
        asked = _PLAIN_ASKING.search(clause) or clause.lower().startswith("just ")
        if not _NO_WISH.search(left) and (
            _NARROWS.search(left) or (asked and _A_KIND.fullmatch(left))
        ):
            wishes.append(left)
    return ", ".join(wishes)


def difficulty_in(instruction: str) -> Literal["harder", "easier"] | None:
    def says(pattern: str) -> bool:
        return re.search(pattern, instruction, re.IGNORECASE) is not None

    if says(_MIXED):
        return None
    if says(f"{_TOO_HARD}|less (?:difficult|tricky)"):
        return "easier"
    if says(f"{_TOO_EASY}|{_HARDER}"):
        return "harder"
    return "easier" if says(_EASIER) else None
