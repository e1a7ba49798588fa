"""Replies that change nothing: help, a request out of scope, and asking what was meant."""

import re

from agent.flows.help_topics import TOPICS
from agent.request import Intent
from agent.turn import ChatState, Turn
from knowledge.language import Phrase

_READ = 400  # characters of a question

_OVERVIEW = Phrase(
    en="I draft exam items from a topic, a passage or an attached file, suggest distractors, and "
    "write clinical charts, counterfactuals, numeric variants and paraphrases. I also review, "
    "score, explain, edit, save, search and export items, and analyse exam results. Any edit can "
    "be undone.\nPaste an item or say what you want. To learn about one of these, "
    "ask, as in “What is a counterfactual?”",
    ja="テーマ・文章・添付ファイルからの作問、誤答選択肢の提案、"
    "カルテ形式・反事実問題・数値を変えた類題・言い換えの作成、解答の分析ができます。"
    "点検、スコア計算、解説、編集、保存、検索、書き出しもでき、編集は元に戻せます。\n"
    "問題を貼り付けるか、ご希望を入力してください。「反事実問題とは？」のように質問もできます。",
    zh="我可以根据主题、文字或附件起草试题，提供干扰项，"
    "编写病历题、反事实题和数值变式，改写题目，分析作答；也能审题、评分、解析、编辑、"
    "保存、搜索和导出，每次编辑都可撤销。\n请粘贴题目或直接说明要求。也可以提问，如“什么是反事实题？”",
)
_OUT_OF_SCOPE = Phrase(
    en="I can't help with that: I only write, check and keep exam items.",
    ja="その依頼には対応できません。できるのは試験問題の作成・点検・管理だけです。",
    zh="这个我帮不了：我只负责编写、检查和管理试题。",
)
_WELCOME = Phrase(en="Glad to help.", ja="お役に立てれば幸いです。", zh="很高兴能帮上忙。")
_PLEASANTRY = re.compile(
    r"\W*(?:(?:ok|okay|great|good|nice|perfect|cool|bye|goodbye|cheers)\b[\w ]{0,6}\W*$"
    r"|(?:\w+,? )?thank(?:s| you)\b[^?]{0,25}$|ありがとう|お疲れ|谢谢|多谢|再见|好的\W*$)",
    re.IGNORECASE,
)
_GO_ON = Phrase(en="Tell me what to do next.", ja="次の指示をどうぞ。", zh="请告诉我下一步做什么。")
_BARE_ANSWER = re.compile(
    r"(?:yes|yeah|yep|no|nope|sure|はい|いいえ|うん|是的?|不是?|对|好)\W*", re.IGNORECASE
)
_STAYS_HERE = Phrase(
    en="The model now in use is on this machine.",
    ja="現在のモデルはこのコンピューター上にあります。",
    zh="当前使用的模型在本机上。",
)
_GOES_TO = Phrase(
    en="The model now in use is at {host}, so item text is sent there.",
    ja="現在のモデルは{host}にあるため、問題の文面はそこへ送信されます。",
    zh="当前使用的模型位于{host}，题目内容会发送到那里。",
)
_WHICH = Phrase(
    en="I am not sure what you want. Shall I {choices}?",
    ja="ご依頼の内容を判断できませんでした。{choices}のどちらでしょうか。",
    zh="我不确定您的意思。是要{choices}？",
)
_OR = Phrase(en=" or ", ja="、", zh="，还是")
_ACTIONS: dict[Intent, Phrase] = {
    "draft": Phrase("draft a new item", "新しい問題の作成", "起草新题"),
    "from_text": Phrase("make items from a text", "文章からの作問", "根据文字出题"),
    "distractors": Phrase("suggest distractors", "誤答選択肢の提案", "提供干扰项"),
    "chart": Phrase("recast the case as a chart", "カルテ形式への変換", "改成病历形式"),
    "counterfactual": Phrase("write a counterfactual", "反事実問題の作成", "编写反事实题"),
    "variants": Phrase("vary the numbers", "数値の変更", "更换数值"),
    "paraphrase": Phrase("reword the item", "言い換え", "改写题目"),
    "review": Phrase("review the item", "問題の点検", "审题"),
    "score": Phrase("score against a reference", "参照との比較", "对照参考评分"),
    "analyse": Phrase("analyse exam results", "解答データの分析", "分析作答数据"),
    "edit": Phrase("edit the item", "問題の編集", "编辑题目"),
    "undo": Phrase("undo the last change", "変更の取り消し", "撤销上一步"),
    "save": Phrase("save the item", "問題の保存", "保存题目"),
    "search": Phrase("search the bank", "バンクの検索", "搜索题库"),
    "export": Phrase("export to a file", "ファイルへの書き出し", "导出文件"),
    "explain": Phrase("explain the options", "選択肢の解説", "解析选项"),
    "help": Phrase("show what I can do", "使い方の案内", "查看帮助"),
    "other": Phrase("leave it", "それ以外", "做别的事"),
}
_FIRST_STEPS = (
    TOPICS["draft"].example,
    Phrase("What is a counterfactual?", "反事実問題とは？", "什么是反事实题？"),
    Phrase("Show the commands", "コマンド一覧", "有哪些命令"),
)
_NEXT_STEPS = tuple(TOPICS[name].example for name in ("distractors", "counterfactual", "review"))


def show_help(state: ChatState, turn: Turn) -> ChatState:
    question = turn.request.instruction[:_READ]
    for topic in TOPICS.values():
        if re.search(topic.asked_by, question, re.IGNORECASE):
            turn.say(topic.answer)
            if topic is TOPICS["privacy"]:
                _say_where_text_goes(turn)
            usable = state.get("item_id") or not topic.needs_item
            _suggest(turn, (topic.example,) if usable else _FIRST_STEPS[:1])
            return {}
    turn.say(_OVERVIEW)
    _suggest(turn, _NEXT_STEPS if state.get("item_id") else _FIRST_STEPS)
    return {}


def decline(state: ChatState, turn: Turn) -> ChatState:
    if _PLEASANTRY.match(turn.message):
        turn.say(_WELCOME)
    else:
        turn.say(_GO_ON if _BARE_ANSWER.fullmatch(turn.message) else _OUT_OF_SCOPE)
        _suggest(turn, _NEXT_STEPS if state.get("item_id") else _FIRST_STEPS)
    return {}


def clarify(state: ChatState, turn: Turn) -> ChatState:
    intents = turn.request.unsure_between
    choices = _OR(turn.language).join(_ACTIONS[intent](turn.language) for intent in intents)
    turn.say(_WHICH, choices=choices)
    turn.reply.suggestions += [f"/{one} {turn.message}" for one in intents if one != "other"]
    return {}


def _say_where_text_goes(turn: Turn) -> None:
    host = turn.workspace.settings.remote_host
    turn.say(_GOES_TO if host else _STAYS_HERE, host=host)


def _suggest(turn: Turn, messages: tuple[Phrase, ...]) -> None:
    turn.reply.suggestions += [message(turn.language) for message in messages]
