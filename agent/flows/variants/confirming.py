"""From a plain problem to a template, asking the teacher for whatever is still missing."""

from decimal import Decimal
from typing import Literal

from agent.flows.variants.formula_finding import formulas_for
from agent.flows.variants.replies import RangeWish
from agent.flows.variants.work import Work, recording
from agent.turn import ChatState, Turn
from knowledge.errors import InputError
from knowledge.items import Item
from knowledge.language import Phrase
from tools.templates.building import template_for
from tools.templates.drawing import Drawing
from tools.templates.figures import Precision, last_place, plain, with_unit
from tools.templates.items import holding, variant_items
from tools.templates.problems import parts_of
from tools.templates.quantities import Quantity
from tools.templates.ranges import Span
from tools.templates.template import Template
from tools.templates.units import unit_of

_NO_NUMBERS = Phrase(
    en="This item has no numbers to vary: constants and numbers in words stay fixed. Paste a "
    "calculation with its answer, or ask for a paraphrase or a counterfactual.",
    ja="この問題には変えられる数値がありません。計算問題を答えと一緒に貼り付けるか、言い換えを依頼してください。",
    zh="这道题没有可变的数值。请粘贴一道带答案的计算题，或要求改写。",
)
_WHICH_PART = Phrase(
    en="This problem has several parts. Which one should I make variants of?",
    ja="この問題には小問が複数あります。どの小問の類題を作りますか。",
    zh="这道题有多个小问。要为哪一问生成变式？",
)
_WHAT_ANSWER = Phrase(
    en="What is the answer, with its unit? I check every formula against it.",
    ja="答えを単位付きで教えてください。式をその答えと照合します。",
    zh="请给出答案和单位，我会用它核对公式。",
)
_WHAT_FORMULA = Phrase(
    en="I have no formula to offer that gives {answer} with the right units. Type yours with these "
    "quantities, or correct the answer:\n{quantities}",
    ja="単位が合い、{answer}になる式が見つかりません。次の量で式を入力するか、答えを訂正してください:\n{quantities}",
    zh="没有找到单位正确且结果为{answer}的公式。请用下列量写出公式，或更正答案：\n{quantities}",
)
_FORMULA = Phrase(
    en="Formula, {origin}:\nanswer = {formula}\nWith your numbers it gives {value}, "
    "and its units agree.",
    ja="式（{origin}）:\n答え = {formula}\n元の数値では{value}になり、単位も合います。",
    zh="公式（{origin}）：\n答案 = {formula}\n代入原数值得{value}，单位一致。",
)
_ORIGINS = {
    "law": Phrase("from a known relation", "既知の関係式", "来自已知关系式"),
    "search": Phrase("found by search", "探索で発見", "搜索得到"),
    "model": Phrase("proposed by the model", "モデルの提案", "由模型提出"),
    "writer": Phrase("as you gave it", "入力された式", "你给出的"),
}
_VARIES = Phrase(
    en="{quantity}: from {low} to {high}, in steps of {step}",
    ja="{quantity}: {low}～{high}（{step}刻み）",
    zh="{quantity}：{low}至{high}，步长{step}",
)
_FIXED = Phrase("{quantity}: fixed", "{quantity}: 固定", "{quantity}：固定")
_UNSAID = Phrase(
    en="{quantity}: fixed, and not stated in the problem",
    ja="{quantity}: 固定（問題文にはありません）",
    zh="{quantity}：固定（题中未给出）",
)
_UNUSED = Phrase(
    en="{quantity}: not in the formula, so left as it is",
    ja="{quantity}: 式に使わないため、そのまま",
    zh="{quantity}：公式未用到，保持不变",
)
_ALWAYS = Phrase("Always: {constraints}", "条件: {constraints}", "约束：{constraints}")
_SAMPLE = Phrase("For example: {stem} [{key}]", "例: {stem} [{key}]", "例如：{stem} [{key}]")
_CONFIRM = Phrase(
    en='One matching number does not prove a formula. Is it right? Say "yes" to make {count}, or '
    'give another formula or a range, such as "{name} from {low} to {high}".',
    ja="数値が1つ合っても式が正しいとは限りません。この式でよければ「はい」で{count}問作ります。"
    "別の式や範囲（例:「{name}は{low}から{high}」）も指定できます。",
    zh="一个数值吻合并不能证明公式正确。确认无误请回复“是”，将生成{count}道；"
    "也可给出别的公式或范围，如“{name}从{low}到{high}”。",
)
_REPLIES = (Phrase("Yes", "はい", "是"), Phrase("Try another formula", "別の式", "换一个公式"))
_WHICH_QUANTITY = Phrase(
    en="Which do you mean: {names}? Give the range with its name.",
    ja="{names}のどれですか。名前を付けて範囲を指定してください。",
    zh="你指的是{names}中的哪一个？请带上名称。",
)
_NO_RANGE = Phrase(
    en="{name} cannot take that range. Give it in the problem's own unit, low end first.",
    ja="{name}にその範囲は指定できません。問題文の単位で、小さい方から指定してください。",
    zh="{name}不能取这个范围。请用题中的单位，先写较小的数。",
)


def advance(turn: Turn, record: Item, work: Work) -> ChatState:
    """Ask the next question. `record` is the item that keeps `work` until it is answered."""
    problem = work.problem
    if all(one.fixed for one in problem.quantities):
        raise InputError(_NO_NUMBERS(turn.language))
    if parts := parts_of(work.text):
        turn.say(_WHICH_PART)
        turn.reply.paragraphs += [f"({label}) {text}" for label, text in parts.items()]
        turn.reply.suggestions += [f"({label})" for label in parts]
        return _awaiting(turn, record, work, "part")
    if not problem.answer:
        turn.say(_WHAT_ANSWER)
        return _awaiting(turn, record, work, "answer")
    if not work.formula:
        if not (found := formulas_for(turn, problem, work.refused)):
            listed = "\n".join(map(_stated, problem.quantities))
            answer = with_unit(plain(float(problem.answer.number)), problem.answer.unit)
            turn.say(_WHAT_FORMULA, answer=answer, quantities=listed)
            return _awaiting(turn, record, work, "formula")
        work = work.proposing(found[0])
    template = template_from(work)
    _describe(turn, work, template)
    return _awaiting(turn, holding(template, record), work, "confirmation")


def template_from(work: Work) -> Template:
    return template_for(work.problem, work.proposal, work.order.count, work.ranges)


def with_range(turn: Turn, work: Work, wish: RangeWish) -> Work:
    if len(wish.names) > 1:
        raise InputError(_WHICH_QUANTITY(turn.language, names=", ".join(wish.names)))
    one = next(one for one in work.problem.quantities if one.name == wish.names[0])
    span = None
    if wish.low is not None and wish.high is not None:
        other_unit = wish.unit and unit_of(wish.unit) != one.unit
        in_words = one.span and work.text[one.span[0]].isalpha()
        if wish.low > wish.high or other_unit or in_words:
            raise InputError(_NO_RANGE(turn.language, name=one.name))
        place = min(last_place(wish.low), last_place(wish.high))
        span = Span(wish.low, wish.high, wish.step or Decimal(1).scaleb(place))
    return work.but(ranges=work.ranges | {one.name: span})


def _awaiting(
    turn: Turn, record: Item, work: Work, what: Literal["part", "answer", "formula", "confirmation"]
) -> ChatState:
    turn.workspace.items.put(recording(record, work), f"awaiting the {what}")
    turn.reply.item_ids.append(record.id)
    return {"template_id": record.id, "template_awaits": what}


def _describe(turn: Turn, work: Work, template: Template) -> None:
    language, proposal, rules = turn.language, work.proposal, template.fields.rules
    sample = next(variant_items(template, Drawing(template, work.order.seed)))
    shown = Precision().printed(Precision().rounded(proposal.answer))
    origin = _ORIGINS[work.origin](language)
    turn.say(_FORMULA, origin=origin, formula=template.answer, value=with_unit(shown, work.unit))
    lines, said = [], set()
    for one in proposal.quantities:
        rule = rules.get(one.name)
        if rule and rule.step:
            lines.append(
                _VARIES(
                    language, quantity=_stated(one), low=rule.min, high=rule.max, step=rule.step
                )
            )
        elif one.name in template.answer.names:
            lines.append((_FIXED if one.span else _UNSAID)(language, quantity=_stated(one)))
        elif not one.optional and (one.number, one.unit) not in said:
            lines.append(_UNUSED(language, quantity=_stated(one)))
        said.add((one.number, one.unit))
    if template.constraints:
        lines.append(_ALWAYS(language, constraints="; ".join(template.fields.constraints)))
    turn.reply.paragraphs.append("\n".join(lines))
    turn.say(_SAMPLE, stem=sample.stem, key=sample.keys[0])
    name, rule = next(((n, r) for n, r in rules.items() if r.step), next(iter(rules.items())))
    turn.say(_CONFIRM, count=work.order.count, name=name, low=rule.min or 2, high=rule.max or 9)
    turn.reply.suggestions += [reply(language) for reply in _REPLIES]


def _stated(one: Quantity) -> str:
    return f"{one.name} = {with_unit(plain(one.value), one.written_unit)}"
