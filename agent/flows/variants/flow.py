"""Numeric variants: from a template, or from a plain problem once its formula is confirmed."""

import re
from dataclasses import replace

from agent.flows.attachments import take_attachments
from agent.flows.export import export
from agent.flows.selection import plain, says, without
from agent.flows.variants import replies
from agent.flows.variants.confirming import advance, template_from, with_range
from agent.flows.variants.follow_ups import TEMPLATE_FILES, is_bare_calculation, is_reply
from agent.flows.variants.making import drop_options, make
from agent.flows.variants.message import VERSIONS, cut, labelled_answer, template_in
from agent.flows.variants.work import Order, Pending, Work, pending, recording
from agent.routing.counts import count_in
from agent.turn import ChatState, Turn, focus_on
from knowledge.errors import InputError
from knowledge.items import WRITER, Item, Option
from knowledge.language import Phrase
from tools.formats.text import read_text
from tools.templates.drawing import Drawing
from tools.templates.items import save_template, saved_templates, template_of
from tools.templates.problems import answer_in, answer_to_part, is_amount, parts_of
from tools.templates.template import Template
from tools.templates.typed import checked_proposal

_EXPORT = r"\b(?:export|download)\b|出力|エクスポート|导出"
_CANCELLED = Phrase("No variants were made.", "類題は作りませんでした。", "未生成变式。")
_NO_PROBLEM = Phrase(
    en='Paste a calculation with its answer, and say how many you want, such as "30 versions".',
    ja="計算問題を答えと一緒に貼り付け、「類題を30問」のように数を指定してください。",
    zh="请粘贴一道带答案的计算题，并说明数量，如“30个版本”。",
)
_NOT_A_NUMBER = Phrase(
    en="Numeric variants need a key that is a number. For this item, ask for a paraphrase or a "
    "counterfactual.",
    ja="数値を変えた類題には、数値の正答が必要です。この問題には言い換えか反事実問題を依頼してください。",
    zh="数值变式要求答案是数值。这道题可以要求改写或反事实变式。",
)
_A_CALCULATION = Phrase(
    en="This is a calculation, so I can make versions of it with other numbers.",
    ja="計算問題なので、数値を変えた類題を作れます。",
    zh="这是一道计算题，我可以换数字生成变式。",
)
_ONLY_THE_FIRST = Phrase(
    en="I take one problem at a time, and have begun with the first.",
    ja="1問ずつ扱います。最初の問題から始めます。",
    zh="一次处理一道题，先从第一道开始。",
)


def variants(state: ChatState, turn: Turn) -> ChatState:
    request, source = _template_given(turn)
    if source:
        template = Template(source)
        Drawing(template).take(1)  # a template that cannot be drawn is not worth keeping
        known = (one for one in saved_templates(turn.workspace) if one.extra["template"] == source)
        order = _order(turn, request, Order())
        return make(
            state,
            turn,
            next(known, None) or save_template(turn.workspace, template),
            template,
            order,
        )
    if not turn.attachments and is_reply(state, turn) and (last := pending(state, turn)):
        return _carry_on(state, turn, last)
    return _begin(state, turn)


def _template_given(turn: Turn) -> tuple[str, str]:
    for file in turn.attachments:
        if file.suffix.lower() in TEMPLATE_FILES:
            return turn.message, read_text(file)
    return template_in(turn.message)


def _begin(state: ChatState, turn: Turn) -> ChatState:
    request, text, answer = cut(turn.message)
    given = [*turn.request.pasted, *(take_attachments(turn).items if turn.attachments else ())]
    if len(given) > 1:
        turn.say(_ONLY_THE_FIRST)
    if given and (len(given) > 1 or not text or given[0].distractors):
        request, text, answer = turn.request.instruction, "", ""
    elif text and not given:
        keys = (Option(text=answer, is_key=True),) if answer else ()
        given = [turn.workspace.items.put(Item(stem=text, options=keys), "pasted")]
    item = given[0] if given else turn.workspace.items.find(state.get("item_id") or "")
    if item is None:
        raise InputError(_NO_PROBLEM(turn.language))
    order = _order(turn, request, Order())
    for record in (item, turn.workspace.items.find(item.parent_id or "")):
        if record and (template := template_of(record)):
            return make(state, turn, record, template, order, says(replies.MORE, request))
    # A key that a model wrote proves nothing about a formula.
    keys_given = [one.text for one in item.options if one.is_key and one.origin == WRITER]
    answer = answer or labelled_answer(request) or "".join(keys_given[:1])
    if (answer or item.keys) and not answer_in(answer or item.keys[0]):
        raise InputError(_NOT_A_NUMBER(turn.language))
    work = Work(text=text or item.stem, answer=answer, order=order)
    if not parts_of(work.text):
        work = _with_ranges(turn, work, request)
    turn.reply.item_ids.append(item.id)
    if is_bare_calculation(turn.message):
        turn.say(_A_CALCULATION)
    return focus_on(state, item) | advance(turn, Item(stem=work.text, parent_id=item.id), work)


def _carry_on(state: ChatState, turn: Turn, last: Pending) -> ChatState:
    message, awaited, record = turn.message, state.get("template_awaits"), last.item
    if awaited and says(replies.CANCEL, plain(message)):
        turn.say(_CANCELLED)
        return {"template_id": None, "template_awaits": None}
    work = last.work and _amended(turn, last.work, awaited)
    if work and awaited == "answer":
        _give_key(turn, record.parent_id, work)
    if work and (awaited or work.ranges != (last.work and last.work.ranges)):
        work = work.but(order=_order(turn, message, work.order))
        same_formula = last.work and work.formula == last.work.formula
        if awaited == "confirmation" and same_formula and replies.agrees(message):
            template = template_from(work)
            Drawing(template).take(1)
            saved = save_template(turn.workspace, template, recording(record, work))
            return make(state, turn, saved, template, work.order)
        # The saved template stays as it was confirmed.
        return advance(
            turn, record if awaited else Item(stem=work.text, parent_id=record.parent_id), work
        )
    return _again(state, turn, record, work.order if work else Order())


def _give_key(turn: Turn, item_id: str | None, work: Work) -> None:
    """The teacher's own item gets the answer too, for whatever they ask next."""
    item = turn.workspace.items.find(item_id or "")
    if item and work.answer and item.stem == work.text and not item.options:
        keyed = item.but(options=(Option(text=work.answer, is_key=True),))
        turn.workspace.items.put(keyed, "key named")


def _again(state: ChatState, turn: Turn, record: Item, before: Order) -> ChatState:
    if not (template := template_of(record)):
        raise InputError(_NO_PROBLEM(turn.language))
    message = turn.message
    shown = turn.workspace.items.find_many(state.get("found_ids", []))
    numeric = any("tolerance" in item.extra for item in shown)
    order = _order(turn, message, before.but(count=len(shown) or before.count, numeric=numeric))
    same_numbers = order.count == len(shown) and not says(f"{replies.SEED}|{replies.MORE}", message)
    if same_numbers and says(replies.NUMERIC, message):
        update = drop_options(state, turn, template, shown)
    else:
        update = make(state, turn, record, template, order, says(replies.MORE, message))
    if says(_EXPORT, message):
        turn.reply.paragraphs.clear()
        turn.reply.suggestions.clear()
        asked = without(message, rf"(?:{replies.NUMERIC})\w*", replies.SEED)
        turn.request = replace(turn.request, instruction=f"{asked} these", count=None)
        export(state | update, turn)
    return update


def _amended(turn: Turn, work: Work, awaited: str | None) -> Work:
    message = turn.message
    if awaited == "part":
        parts = parts_of(work.text)
        label, rest = replies.part_in(message, list(parts))
        answer = labelled_answer(rest) or answer_to_part(work.answer, label)
        return work.but(text=parts[label], answer=answer)
    ranged = _with_ranges(turn, work, message)
    if not awaited or any(replies.ranges_in(message, work.problem.quantities)):
        return ranged
    if (formula := replies.formula_in(message)) and work.answer:
        return work.proposing(checked_proposal(formula, work.problem, "writer", turn.language))
    if answer_in(answer := message if is_amount(message) else labelled_answer(message)):
        return work.but(answer=answer, formula="", refused=())
    if says(replies.NO, plain(message)) and work.formula:
        return work.but(formula="", refused=(*work.refused, work.formula))
    return work


def _with_ranges(turn: Turn, work: Work, words: str) -> Work:
    for wish in replies.ranges_in(words, work.problem.quantities):
        work = with_range(turn, work, wish)
    return work


def _order(turn: Turn, words: str, before: Order) -> Order:
    text = plain(words)
    gives_numbers = is_amount(text) or replies.formula_in(text) or labelled_answer(text)
    count = (
        None
        if gives_numbers and not says(VERSIONS, text)
        else count_in(without(text, replies.SEED), "variants")
    )
    if only := re.search(r"(?i)\b(?:only|just|make it) (\d+)\W*$", text):
        count = int(only[1])
    turn.request = replace(turn.request, count=count)
    seed = re.search(replies.SEED, text, re.IGNORECASE)
    return Order(
        count=turn.count(before.count),
        seed=int(seed[1]) if seed else before.seed,
        paraphrase=before.paraphrase or says(replies.PARAPHRASE, text),
        numeric=before.numeric or says(replies.NUMERIC, text),
    )
