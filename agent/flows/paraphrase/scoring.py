"""Scoring paraphrases from chat."""

import re
from contextlib import suppress

from agent.flows.paraphrase.items import ORIGINAL
from agent.flows.selection import say_list, says
from agent.turn import ChatState, Turn
from knowledge.errors import InputError
from knowledge.language import Phrase
from tools.editing.wording import QUOTATION, unquoted
from tools.metrics.pair_files import NoPairsError, read_pairs
from tools.metrics.paraphrases import Pair, as_text, notices, score_pairs
from tools.metrics.parascore import load_usual_encoder
from tools.paraphrase.checks import faults

ABOUT_PARAPHRASES = (
    r"(?<![a-z])(?:bleu|rouge|meteor|para.?score|paraphras|reword|rephras|rewrit)|言い換え|改写"
)
_ABOUT_DISTRACTORS = r"distract|option|foil|誤答|選択肢|干扰|选项"
_LABELS = {
    "source": "original|source|原文",
    "candidate": "paraphrase|candidate|rewording|言い換え|改写",
    "reference": "reference|参照|参考",
}
_LABEL = re.compile(rf"(?i)(?<![a-z])({'|'.join(_LABELS.values())}) ?[:：]")

_WHAT_WITH = Phrase(
    en="Which paraphrase? Reword an item first, type “score original: … paraphrase: …”, or attach "
    "a file with those two columns.",
    ja="どの言い換えですか。先に問題を言い換えるか、「BLEU 原文: … 言い換え: …」と入力するか、"
    "その2列のあるファイルを添付してください。",
    zh="要评哪个改写？请先改写一道题，或输入“BLEU 原文：… 改写：…”，或上传含这两列的文件。",
)
_SCORING = Phrase(
    en="Scoring: {done:,} of {total:,}",
    ja="採点中: {done:,}/{total:,}",
    zh="正在评分：{done:,}/{total:,}",
)
_LOADING = Phrase(
    en="Loading ParaScore's encoder (a 500 MB download the first time)",
    ja="ParaScoreのエンコーダーを読み込み中（初回は500 MBをダウンロード）",
    zh="正在加载ParaScore编码器（首次需下载500 MB）",
)
_LEGEND = Phrase(
    en="BLEU, METEOR and ROUGE measure shared words, so a copy scores highest. ParaScore rewards "
    "the same meaning in other words.",
    ja="BLEU、METEOR、ROUGEは語の重なりを測るため、丸写しが最高点になります。"
    "ParaScoreは、同じ意味を別の言葉で表すほど高くなります。",
    zh="BLEU、METEOR和ROUGE衡量词语重合，照抄得分最高。ParaScore奖励用不同的词表达相同的意思。",
)
_PASSED = Phrase(
    en="It passes the fact checks.", ja="事実のチェックを通っています。", zh="已通过事实检查。"
)
_FAILED = Phrase(
    en="The fact checks, which know only listed synonyms, would refuse it:",
    ja="事実のチェック（登録済みの同義語のみ認識）では不採用になります:",
    zh="事实检查（只识别已收录的同义词）不会接受它：",
)


def pairs_meant(state: ChatState, turn: Turn) -> list[Pair]:
    """The paraphrases that a request to score is about. None if it is about distractors."""
    if typed := _typed(turn.message):
        return [typed]
    named = says(ABOUT_PARAPHRASES, turn.request.instruction)
    if not named and says(_ABOUT_DISTRACTORS, turn.request.instruction):
        return []
    if turn.attachments:
        with suppress(*(() if named else (NoPairsError,))):
            return [pair for file in turn.attachments for pair in read_pairs(file)]
        return []
    item = turn.workspace.items.find(state.get("item_id") or "")
    original = item.extra.get(ORIGINAL) if item else None
    labelled = _labelled(turn.message)
    if item and named and labelled.get("candidate"):
        return [Pair(item.stem, labelled["candidate"], labelled.get("reference", ""))]
    if item and isinstance(original, str) and (named or not re.search("[:：]", turn.message)):
        return [Pair(original, item.stem, labelled.get("reference", ""))]
    if named:
        raise InputError(_WHAT_WITH(turn.language))
    return []


def say_scores(turn: Turn, pairs: list[Pair]) -> None:
    def progress(done: int) -> None:
        turn.model.check_stop()
        turn.step(_SCORING, done=done, total=len(pairs))

    if any(pair.is_english for pair in pairs):
        turn.step(_LOADING)
        turn.model.wait_for(load_usual_encoder)
    turn.reply.paragraphs.append(as_text(score_pairs(pairs, progress)))
    if len(pairs) == 1:
        found = faults(pairs[0].source, pairs[0].candidate)
        say_list(turn, [one.message(turn.language) for one in found], _FAILED)
        if not found:
            turn.say(_PASSED)
    turn.say(_LEGEND)
    turn.reply.paragraphs += notices(pairs, turn.language)


def _typed(message: str) -> Pair | None:
    """Two labelled texts, or two in quotation marks with the original first."""
    labelled = _labelled(message)
    if labelled.get("source") and labelled.get("candidate"):
        return Pair(**labelled)
    quoted = [unquoted(found[0]) for found in QUOTATION.finditer(message)]
    return Pair(*quoted) if len(quoted) == 2 and says(ABOUT_PARAPHRASES, message) else None


def _labelled(message: str) -> dict[str, str]:
    _, *parts = _LABEL.split(message)
    return {
        next(name for name, words in _LABELS.items() if says(words, label)): unquoted(text.strip())
        for label, text in zip(parts[::2], parts[1::2], strict=True)
    }
