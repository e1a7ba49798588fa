"""The chat flow that recasts the current vignette as a chart."""

from agent.flows.chart.writing import write_chart
from agent.turn import ChatState, Turn, focus_on
from knowledge.charts import LABELS
from knowledge.items import Item
from knowledge.language import Language, Phrase

_KEPT = Phrase(
    en="The vignette as a chart, with every fact in its own words.",
    ja="症例文をカルテにしました。元の記述はすべて残しています。",
    zh="已将病例改为病历，原文内容全部保留。",
)
_ADDED = Phrase(
    en="Added, and not in the vignette. Check these:",
    ja="以下は症例文にない追加です。確認してください:",
    zh="以下为病例中没有的新增内容，请核对：",
)
_READ_AS = Phrase(
    en="Read as: {diagnosis}. The model's differentials: {others}.",
    ja="想定した診断: {diagnosis}。モデルによる鑑別診断: {others}。",
    zh="判断的诊断：{diagnosis}。模型给出的鉴别诊断：{others}。",
)


def chart(state: ChatState, turn: Turn) -> ChatState:
    parent = turn.current_item(state)
    item = turn.workspace.items.put(write_chart(turn, parent), "chart")
    turn.made.append(item)
    turn.reply.item_ids += [parent.id, item.id]
    turn.reply.paragraphs += described(item, turn.language)
    return focus_on(state, item)


def described(item: Item, language: Language) -> list[str]:
    paragraphs = [_KEPT(language)]
    if added := item.extra["added"]:
        lines = (f"- {LABELS[name](language)}: {text}" for name, text in added.items())
        paragraphs.append("\n".join([_ADDED(language), *lines]))
    if others := item.extra.get("differentials"):
        diagnosis = item.extra["diagnosis"]
        paragraphs.append(_READ_AS(language, diagnosis=diagnosis, others=", ".join(others)))
    return paragraphs
