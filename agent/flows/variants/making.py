"""Making variants from a template that is settled, and telling the teacher about them."""

from agent.flows.selection import say_list, summary
from agent.flows.variants.work import Order
from agent.turn import ChatState, Turn, focus_on
from knowledge.errors import InputError
from knowledge.items import Item
from knowledge.language import Phrase
from tools.templates.drawing import Drawing
from tools.templates.filling import Text
from tools.templates.items import variant_items, without_options
from tools.templates.stress import stress
from tools.templates.template import Template

_MOST_WORDINGS = 3
_STRESS_SEEDS = 20

_MADE = Phrase(
    en="Variants made: {count:,} (seed {seed}). Each has a computed answer. The template is in the "
    "bank, and on the Templates tab.",
    ja="{count:,}問を作りました（シード {seed}）。答えはすべて計算したものです。"
    "テンプレートはバンクと Templates タブにあります。",
    zh="已生成{count:,}道变式（种子 {seed}），答案均由计算得出。模板已存入题库，见 Templates 页。",
)
NOT_REWORDED = Phrase(
    en="No rewording kept every fact, so the variants have your own wording.",
    ja="すべての条件を保つ言い換えが得られなかったため、元の文言を使いました。",
    zh="没有一种改写保留了全部条件，因此沿用原来的措辞。",
)
_NUMERIC = Phrase(
    en="Numeric-answer items made: {count:,}. The tolerance is {tolerance}, or the key's rounding "
    "if that is more.",
    ja="数値入力の問題を{count:,}問作りました。許容誤差は{tolerance}です（丸めの幅が大きければその幅）。",
    zh="已生成{count:,}道数值题。容差为{tolerance}（舍入幅度更大时取舍入幅度）。",
)
_NEXT = (
    Phrase("Export these for Moodle", "これらをMoodle用に出力して", "把这些导出为Moodle格式"),
    Phrase("Export these to Word", "これらをWordに出力して", "把这些导出为Word"),
    Phrase("Save these to the bank", "これらをバンクに保存して", "把这些题保存到题库"),
)
_AS_NUMERIC = Phrase("Make them numeric-answer", "数値入力にして", "改为数值题")


def wordings_of(turn: Turn, template: Template, count: int) -> list[str]:
    """A few rewordings of the text, each to be filled many times."""
    from agent.flows.paraphrase.rewording import rewordings

    found = rewordings(turn, template.text.source, min(count, _MOST_WORDINGS))
    return [text for text in found if Text(text).names == template.text.names]


def make(
    state: ChatState, turn: Turn, record: Item, template: Template, order: Order, more: bool = False
) -> ChatState:
    """`record` holds `template` in the bank. `more` passes over the variants made before."""
    if order.numeric:
        template = template.but(kind="numeric")
    earlier = turn.workspace.bank.family(record).children if more else []
    taken = {repr(item.extra.get("values")) for item in earlier}
    drawing = Drawing(template, order.seed)
    variants = drawing.take(order.count + len(taken))
    wordings = wordings_of(turn, template, order.count) if order.paraphrase else []
    made = variant_items(template, variants, wordings, record.id)
    fresh = [item for item in made if repr(item.extra["values"]) not in taken][: order.count]
    shortfall = drawing.shortfall(len(variants), order.count + len(taken))(turn.language)
    if not fresh:
        raise InputError(shortfall)
    items = turn.workspace.bank.receive(fresh, "made from a template")
    turn.say(_MADE, count=len(items), seed=order.seed)
    if len(items) < order.count:
        turn.reply.paragraphs.append(shortfall)
    if order.paraphrase and not wordings:
        turn.say(NOT_REWORDED)
    say_list(turn, [f"{number}. {summary(item)}" for number, item in enumerate(items, 1)])
    turn.reply.paragraphs.append("\n".join(stress(template, _STRESS_SEEDS).lines(turn.language)))
    ids = [item.id for item in items]
    turn.reply.item_ids += [record.id, *ids]
    offers = (*_NEXT, *[_AS_NUMERIC] * (template.fields.kind != "numeric"))
    turn.reply.suggestions += [offer(turn.language) for offer in offers]
    settled: ChatState = {"found_ids": ids, "template_id": record.id, "template_awaits": None}
    return focus_on(state, *items) | settled


def drop_options(state: ChatState, turn: Turn, template: Template, shown: list[Item]) -> ChatState:
    """Copies of `shown` that ask for a number, with any edits kept."""
    copies = [without_options(template, item) for item in shown]
    items = turn.workspace.bank.receive(copies, "made numeric-answer")
    turn.say(_NUMERIC, count=len(items), tolerance=template.fields.tolerance or "1%")
    turn.reply.item_ids += [item.id for item in items]
    turn.reply.suggestions += [offer(turn.language) for offer in _NEXT]
    return focus_on(state, *items) | {"found_ids": [item.id for item in items]}
