"""What to draft or search for, cut from the writer's own words."""

import re

from agent.routing.answers import key_in
from tools.editing.numerals import NUMBER
from tools.editing.wording import FULL_STOP, captured

_ITEMS = r"(?:items?|questions?|mcqs?|qs|sbas?|vignettes?|cases?|problems?|quiz|stems?|test)"
_KEY = r"(?:(?:correct |right |best )?(?:answer|key))"
_END = (
    rf"(?=$|[;?!\n]|{FULL_STOP}|,? (?:please|pls|thanks|whose|where the|with (?:the )?{_KEY}"
    rf"|(?:and )?(?:the )?{_KEY}(?: is| should| must|(?=:))"
    rf"|(?:each )?(?:with|w/) {NUMBER} (?:options|choices|distractors)|with \S+(?: \S+)? as "
    rf"the {_KEY}"
    r"|for (?:my|our|year|grade|first|second|third|final|the \w+ exam|\w+ students)"
    r"|(?:in|from) (?:the|my|our|this) (?:\w+ )?(?:bank|text|passage|notes|file|pdf)|only$)\b"
    rf"|, (?:{NUMBER} (?:options|choices)|no|nothing|each|year|give me|can you|\S+ level)\b"
    r"| (?:with|using|and)(?:\n|$))"
)
_TOPIC = rf"(.+?){_END}"
_ZH_KINDS = "单选|多选|选择|判断|填空|应用|计算|测验"

_MARKED = (
    rf"\b(?:(?:topic|subject|testing point)(?: is|:)|blueprint(?: cell)?:) ?{_TOPIC}",
    r"\b(?:on|about|regarding|concerning|covering|testing|that tests?|to test|related to"
    r"|tagged|re:)"
    rf" (?:the topic of |knowledge of )?{_TOPIC}",
    r"(?:テーマ|トピック)[は:：] ?(.+?)(?:[、。\n]|です|で|$)",
    r"^(?:.*[、。\n]|.*から)?([^、。\n]+?)(?:について|に関する|に関して|をテーマに)",
    r"(?:主题|知识点)[是为:：] ?(.+?)(?:[，。；\n]|$)",
    r"(?:关于|有关|围绕|考查|考察)(.+?)(?:的[^的]*题|的$|[出命].{0,6}题|[，。]|$)",
)
_UNMARKED = (
    rf"\b{_ITEMS} ?[:,–-] {_TOPIC}",
    r"^(?:search|look)(?: (?:in |through )?(?:the|my|our) (?:item )?bank)? (?:for|up) " + _TOPIC,
    r"^(?:.*[、。]|以前作った|次は|今度は)?([^、。]+?)"
    r"(?:の(?:計算|状況設定|必修)?(?:問題|設問|過去問|小テスト)|(?:で|から).{1,2}[問題]|[をで]検索|を問う)",
    rf"(?:道|搜索|查找|检索|找一?下?|考一下)(?!(?:{_ZH_KINDS})?题?(?:[，。]|$))([^，。]+?)(?:方面|相关)?的?"
    rf"(?:{_ZH_KINDS})?(?:题目?|[，。]|$)",
    r"^([^，。]+)，[^，。]*[道题]",
)
_FRAME = re.compile(
    r"\b(?:please|pls|can|could|would|you|i|i'd|me|need|want|like|give|draft|write|make|create"
    r"|generate|search|find|show|list|new|another|more|some|few|an?|multiple.choice|hard(?:er)?"
    rf"|easy|easier|saved|bank|all|my|{_ITEMS})\b|(?<!type )(?<![\w-]){NUMBER}(?![\w-]| y)"
    r"|^\W+|[.?!。]+$|^(?:では)?次[は、]|^新题：|(?:問題を)?(?:作って|作成して)(?:ください)?|(?:帮我)?出一?道?题$",
    re.IGNORECASE,
)
_NO_TOPIC = re.compile(
    r"(?:this|that|these|them|it|the (?:same|following|attached|above|passage|text))(?: "
    r"\w+){0,2}:?$"
    r"|the \w+ below|この|これ|新しい|同じ|这|以下|的?$",
    re.IGNORECASE,
)


def topic_in(instruction: str, unmarked: bool) -> str:
    """With `unmarked`, a topic needs no "on" or "about": "two cardiology questions"."""
    unmarked = unmarked and not key_in(instruction)
    topic = next(captured((*_MARKED, *(_UNMARKED if unmarked else ())), instruction), "")
    if not topic and unmarked:
        topic = " ".join(_FRAME.sub(" ", instruction).split()).strip(" ,:")
    return "" if _NO_TOPIC.match(topic) else topic
