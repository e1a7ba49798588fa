"""Flaws of a set of items. `tools.guidelines.sets` finds them."""

from knowledge.language import Phrase
from tools.guidelines.rule import Rule

GIVEN_AWAY = Phrase(
    en="The stem of item {other} gives away this item's key, “{quote}”.",
    ja="問題{other}の問題文から、この問題の正答「{quote}」が分かります。",
    zh="题目{other}的题干泄露了本题答案“{quote}”。",
)

ENEMY_ITEM = Rule(
    "enemy_item",
    Phrase(
        en="“{quote}” asks what item {other} asks.",
        ja="「{quote}」は問題{other}と同じことを問うています。",
        zh="“{quote}”与题目{other}考查的内容相同。",
    ),
    Phrase(
        en="Keep the two items off the same form.",
        ja="この2問を同じ試験に入れないでください。",
        zh="请勿把这两道题放在同一份试卷中。",
    ),
    bad="Which organ makes bile? | *Liver | Spleen\nWhich organ makes the bile? | *Liver | Colon",
    good="Which organ makes bile? | *Liver | Spleen\nWhich organ stores glycogen? | *Liver | Colon",
)
KEY_POSITION = Rule(
    "key_position",
    Phrase(
        en="The key is in position {quote} more often than chance allows ({other}).",
        ja="正答が{quote}の位置に偏っています（{other}）。",
        zh="答案过多地集中在位置{quote}（{other}）。",
    ),
    Phrase(en="Shuffle the options.", ja="選択肢を並べ替えてください。", zh="请打乱选项顺序。"),
    bad="",
    good="",
)
