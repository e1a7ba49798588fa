"""Scoring distractors against real ones, or paraphrases, from chat."""

import re

from agent.comparison import USUAL_SAMPLE, Comparison, compare, compare_paraphrases
from agent.flows.paraphrase.scoring import ABOUT_PARAPHRASES, pairs_meant, say_scores
from agent.flows.selection import says
from agent.turn import ChatState, Step, Turn
from knowledge.errors import InputError
from knowledge.items import WRITER, Item, Option
from knowledge.language import Phrase
from tools.formats import read_items
from tools.metrics.distractors import Summary
from tools.metrics.scoring import as_text, score_files, score_items
from tools.plots import plot_in_home

_COMPARISON = r"\b(?:methods|baselines?|(?:zero|four|few).shot|prompts)\b|手法|方法"
_OF_MODELS = rf"{_COMPARISON}|\b(?:models|paraphrasers?)\b|モデル|模型"
_LISTED_REFERENCES = (
    r"(?i)\b(?:against|references?|with)\b[^:\n]{0,40}:|(?:参照|参考)[^:：\n]{0,20}[:：]"
)

_WHAT_WITH = Phrase(
    en="Scoring needs real distractors to compare with. Attach a reference file, or two files "
    "(generated, then reference), or type “score against: a, b, c”.",
    ja="採点には比較する実際の誤答肢が必要です。参照ファイルか、2つのファイル（生成、参照の順）を"
    "添付するか、「参照: a、b、c」と入力してください。",
    zh="评分需要真实的干扰项作参考。请上传参考文件或两个文件（先生成、后参考），或输入“参考：a、b、c”。",
)
_SCORES = Phrase(
    en="Scores against the reference distractors, with 95% intervals:",
    ja="参照の誤答肢に対するスコア（95%区間）:",
    zh="相对参考干扰项的得分（95%区间）：",
)


def score(state: ChatState, turn: Turn) -> ChatState:
    request = re.split('[:："“「]', turn.request.instruction)[0]
    if not turn.attachments and says(ABOUT_PARAPHRASES, request) and says(_OF_MODELS, request):
        _show(turn, compare_paraphrases(turn, turn.count(USUAL_SAMPLE)))
    elif not turn.attachments and says(_COMPARISON, request):
        _compare_methods(turn)
    elif pairs := pairs_meant(state, turn):
        say_scores(turn, pairs)
    else:
        scores = as_text(_summaries(state, turn))
        turn.say(_SCORES)
        turn.reply.paragraphs.append(scores)
    return {}


def _summaries(state: ChatState, turn: Turn) -> dict[str, Summary]:
    embedder = turn.workspace.embedder
    if len(turn.attachments) == 2:
        return score_files(turn.attachments[0], turn.attachments[1], embedder)
    if not state.get("item_id"):
        raise InputError(_WHAT_WITH(turn.language))
    item = turn.current_item(state)
    shown = [one.text for one in turn.workspace.pool.list(item.id) if one.state == "shown"]
    own = [one.text for one in item.options if one.origin == WRITER and not one.is_key]
    typed = _typed_references(turn.message)
    if turn.attachments:
        references, generated = read_items(turn.attachments[0]).items, shown or item.distractors
    elif typed:
        references, generated = [_having(item, typed)], shown or item.distractors
    elif own and shown:
        references, generated = [_having(item, own)], shown
    else:
        raise InputError(_WHAT_WITH(turn.language))
    return score_items([_having(item, generated)], references, embedder)


def _typed_references(message: str) -> list[str]:
    _, *listed = re.split(_LISTED_REFERENCES, message, maxsplit=1)
    return [
        text for part in re.split(r"[,;\n、，；]", "".join(listed)) if (text := part.strip(" -.。"))
    ]


def _having(item: Item, distractors: list[str]) -> Item:
    keys = (option for option in item.options if option.is_key)
    return item.but(options=(*keys, *(Option(text=text) for text in distractors)))


def _compare_methods(turn: Turn) -> None:
    comparison = compare(
        turn.workspace,
        turn.model,
        turn.load_guidelines(),
        turn.count(USUAL_SAMPLE),
        progress=lambda status: turn.report(Step(status)),
    )
    _show(turn, comparison)


def _show(turn: Turn, comparison: Comparison) -> None:
    plot = plot_in_home(turn.workspace.settings.home, "comparison")
    comparison.plot(plot)
    turn.reply.paragraphs.append(comparison.table())
    turn.reply.files.append(plot)
