"""The particulars of a request, cut from the writer's own words: topic, key and steering."""

import re
from collections.abc import Iterable
from typing import Literal

from tools.editing.numerals import NUMBER
from tools.editing.wording import outside_quotations, unquoted

_ITEMS = r"(?:items?|questions?|mcqs?|qs|sbas?|vignettes?|cases?|problems?|quiz|stems?|test)"
_KEY = r"(?:(?:correct |right |best |new )?(?:answer|key|diagnosis))"
_END = r"(?=$|[;?!\n]|[.,](?:\s|$)|,? (?:please|pls|thanks)\b)"
_VALUE_END = rf"(?:{_END}|(?= (?:instead|rather|and (?:the|with|make|keep|adjust)|but|by)\b))"
_TOPIC_END = (
    rf"(?=$|[;?!\n]|\.(?:\s|$)|,? (?:please|pls|thanks|whose|where the|with (?:the )?{_KEY}"
    rf"|(?:and )?(?:the )?{_KEY}(?: is|:)|with (?:the |this )?stem|with {NUMBER} (?:options|choices)"
    r"|for (?:my|our|year|grade|first|second|third|final|\w+ students)"
    r"|(?:in|from) (?:the|my|our|this) (?:\w+ )?(?:bank|text|passage|notes|file|pdf)|only$)\b)"
)

_DRAFT_KEYS = (
    rf"\b{_KEY}(?: (?:is|should be|must be|being|will be|of)|\s?[:=]) ?(.+?){_VALUE_END}",
    rf"\b(?:with|for|around) (?:the )?{_KEY} (.+?){_VALUE_END}",
    rf"\b(?:with|where|has) (.+?) (?:as|is) the {_KEY}",
    r"(?:正解|正答|答え)[がはを](.+?)(?:にな|とな|である|の問題|に[しす]|で(?:す|問題|、|$)|[、。]|$)",
    r"([^、。]+?)が(?:正解|正答|答え)(?:にな|とな|の)",
    r"答案[是为：](.+?)(?:的[^的]*题|[，。]|$)",
    r"以(.+?)为(?:正确)?答案",
)
_NEW_ANSWERS = (
    rf"\b{_KEY} (?:is now|is|becomes?|were|was|(?:would|should|will|to) (?:be|become)|ends? up(?: being)?"
    rf"|(?:changes|flips|switches) to|to|of) (.+?){_VALUE_END}",
    rf".*\b(?:so(?: that)?|where|which|makes?|making|for|if|until|with) (.+?) "
    rf"(?:(?:is|becomes?|were|was|would be|to be|as) )(?:now )?(?:the )?(?:{_KEY}|correct|right|best)",
    rf"\bmak(?:e|es|ing) (.+?) (?:the {_KEY}|the (?:right|correct) one|correct|right)",
    r"\bso(?: that)? (.+?) wins",
    r"\b(?:(?:points?|pointing|leads?|leading) (?:to|towards?)|case of|(?:to|they) (?:fit|support|suggest)"
    rf"|so (?:that )?it(?:'s| is| becomes| fits)|(?:patient|he|she) (?:has|had|have)) (.+?){_VALUE_END}",
    rf"(?:\bcounterfactual(?: version)? (?:to|for|towards?)|^to|\bflip it to|\binto) (.+?){_VALUE_END}",
    r"(?:正解|正答|答え|診断)[がを](.+?)(?:に|と)(?:な|変|し|す)",
    r"([^、。てを]+?)[がを](?:正解|正答|答え)(?:に|と)",
    r"もし(.+?)だったら",
    r"(?:答案|诊断)(?:变成|变为|改成|改为|换成|成为|是|为)(.+?)(?:[，。？]|的(?:版本|题)|$)",
    r"(?:使得?|让)(.+?)(?:成为|变成|变为|才?是)(?:正确|对的|答案)",
)
_NO_NAME = re.compile(
    r"\b(?:different|another|other|else|changes?|distractors?|no longer|not|it|this|counterfactual"
    r"|answer|versions?|findings)\b|^(?:one|correct|now)$|別の|他の|違う|一つ|另一|别的|其他|不同",
    re.IGNORECASE,
)
_TOPICS = (
    rf"\b(?:topic(?: is|:)|testing point is|blueprint(?: cell)?:) ?(.+?){_TOPIC_END}",
    r"\b(?:on|about|regarding|concerning|covering|testing|that tests?|to test|related to|tagged)"
    rf" (?:the topic of |knowledge of )?(.+?){_TOPIC_END}",
    r"テーマは(.+?)(?:[、。]|です|で|$)",
    r"(?:.*[、。]|.*から)?(.+?)(?:について|に関する|に関して|をテーマに)",
    r"(?:关于|有关|围绕|考查|考察)(.+?)(?:的[^的]*题|的$|[出命].{0,6}题|[，。]|$)",
)
_UNMARKED_TOPICS = (
    rf"\b{_ITEMS} ?[:,–-] (.+?){_TOPIC_END}",
    rf"^(?:search|look)(?: (?:in |through )?(?:the|my|our) (?:item )?bank)? (?:for|up) (.+?){_TOPIC_END}",
    r"(?:.*[、。]|.*から|以前作った)?(.+?)(?:の(?:計算|状況設定|必修)?(?:問題|設問|過去問|小テスト)|で.{1,2}[問題]|を検索)",
    r"(?:道|搜索|查找|检索|找一?下?)(.+?)(?:方面|相关)?的?(?:单选|多选|选择|判断|填空|应用|计算|测验)?(?:题目?|$)",
)
_FRAME = re.compile(
    r"\b(?:please|pls|can|could|would|you|i|i'd|me|need|want|like|give|draft|write|make|create"
    r"|generate|search|find|show|list|new|another|more|some|few|an?|multiple.choice|hard(?:er)?"
    rf"|easy|easier|saved|bank|all|my|{_ITEMS})\b|(?<!type )(?<![\w-]){NUMBER}(?![\w-])|^\W+|[.?!]+$",
    re.IGNORECASE,
)
_NO_TOPIC = re.compile(
    r"(?:(?:this|that|these|it)|the (?:same|following|attached|passage|text)|(?:this|the) \w+ below"
    r"|this (?:one|topic|passage|text|paragraph|article|chapter)|the same \w+)(?: \w+:?)?$(?<!\w{7})"
    r"|(?:this|the (?:same|following|attached)) \w+$|この|これ|新しい|同じ|这|以下|的?$",
    re.IGNORECASE,
)
_PLAIN_ASKING = re.compile(
    r"\b(?:please|pls|thanks|(?:can|could|would) (?:you|i)(?: have| get| see)?|i(?:'d| would)? (?:need|want|like)"
    r"|(?:give|show|get) me|generate|suggest|write|create|make(?: them)?|come up with|add|another|any"
    r"|some|a few|extra|additional|new|others?|else|again|try|keep going|next batch|ones|ideas"
    r"|dist[rac]{2,4}t\w*|foils?|candidates?|options?(?! \w\b)|(?:wrong|incorrect) (?:answer|option|choice)s?"
    r"|for (?:this|it|me)(?: item| question| one)?|harder|easier|more(?! (?:like|\w{5,}(?<!s)\b))"
    rf"|(?<!than )(?<!under )(?<!most )(?<!option )(?<!type )(?:a )?{NUMBER}(?![-.]\w| words?)(?: of)?(?: more)?)\b"
    rf"|(?:あと|もう)?{NUMBER}[つ個个]|(?:誤答|錯乱)(?:選択)?肢?[をの]?|(?:候補|選択肢)を|もっと(?:難しく)?|もう少し"
    r"|(?:出|提案|追加|作成)して|作って|考えて|ください|お願いします|追加で?"
    r"|请|帮我|给我|再?(?:来|给|生成|想)|多给|几个|一些|的?干扰项|错误选项|更多|换一批|再?难一点",
    re.IGNORECASE,
)
_TOO_EASY = r"too (?:easy|obvious)|簡単すぎ|易しすぎ|太简单|太容易|太明显"
_TOO_HARD = r"too (?:hard|difficult|tricky|close)|難しすぎ|太难"
_HARDER = r"\b(?:hard(?:er)?|tough(?:er)?|trick(?:y|ier)|difficult|challenging|closer|less obvious)\b(?! (?:water|palate|disk|drive|airway))|難し|紛らわし|[更较]难|难一[点些]|迷惑性"
_EASIER = r"\b(?:easy|easier|less (?:difficult|tricky))\b|易し|やさし|簡単な|简单|容易一"


def topic_in(instruction: str, unmarked: bool) -> str:
    """With `unmarked`, a topic needs no "on" or "about": "two cardiology questions"."""
    topic = _first((*_TOPICS, *(_UNMARKED_TOPICS if unmarked else ())), instruction)
    if not topic and unmarked and instruction.isascii() and not key_in(instruction):
        topic = " ".join(_FRAME.sub(" ", instruction).split()).strip(" ,:")
    if not topic and unmarked and not re.search(r"[問題题\sA-Za-z]", instruction):
        topic = instruction  # all that follows a slash command
    return "" if _NO_TOPIC.match(topic) else topic


def key_in(instruction: str) -> str:
    return _first(_DRAFT_KEYS, instruction)


def new_answer_in(instruction: str) -> str:
    named = (_first([pattern], instruction) for pattern in _NEW_ANSWERS)
    answer = next((one for one in named if one and not _NO_NAME.search(one)), "")
    return re.sub(r"(?i)^(?:option |choice |選択肢|选项)", "", answer)


def steering_in(instruction: str) -> str:
    """What is left of a request for distractors once the plain asking is taken out."""
    left = " ".join(_PLAIN_ASKING.sub(" ", instruction).split())
    left = re.sub(r"(?i)^(?:(?:and|but|that are|which are|of|the|an?|ok|now|just)\b|\W)+", "", left)
    return left.strip(" ,.;:!?、。，！？を") if len(left) > 1 else ""


def difficulty_in(instruction: str) -> Literal["harder", "easier"] | None:
    if re.search(_TOO_HARD, instruction, re.IGNORECASE):
        return "easier"
    if re.search(f"{_TOO_EASY}|{_HARDER}", instruction, re.IGNORECASE):
        return "harder"
    return "easier" if re.search(_EASIER, instruction, re.IGNORECASE) else None


def _first(patterns: Iterable[str], text: str) -> str:
    masked = outside_quotations(text)
    for pattern in patterns:
        if found := re.search(pattern, masked, re.IGNORECASE):
            return unquoted(text[slice(*found.span(1))])
    return ""
