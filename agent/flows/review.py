"""Reviewing the current item, or a set of items, in chat."""

from collections.abc import Sequence

from agent.flows.repair_chat import act_on_findings
from agent.flows.repair_words import finding_request
from agent.flows.review_findings import (
    CANNOT_JUDGE,
    ask_model,
    say_findings,
    standing_review,
    with_verdict,
)
from agent.flows.selection import items_in_view, says, summary
from agent.turn import ChatState, Turn
from knowledge.errors import ModelError
from knowledge.items import Item
from knowledge.language import Phrase
from tools.formats import read_items
from tools.guidelines import Guidelines, Review
from tools.guidelines.findings import listed
from tools.guidelines.set_plot import draw_set
from tools.guidelines.sets import set_report
from tools.plots import plot_in_home

__all__ = ["review", "say_findings"]

_MOST_LISTED = 10  # items of a set; they alone are worth a model's time in chat
_THE_BANK = (
    r"\b(?:review|check|audit|report (?:on|for)) (?:the |my |our )?(?:whole |entire |item )?bank\b"
    r"|バンク(?:全体)?を|(?:检查|审查|审核)(?:整个)?题库"
)
_A_SET = (
    r"\b(?:these|those|all(?: the| my| of the)?|both|every) (?:\w+ )?(?:items?|questions?)\b"
    r"|\b(?:review|check) (?:these|them|all|everything)(?: all)?\W*$|\bkey (?:positions|balance)"
    r"|\b(?:the|this|my|whole) (?:set|form|paper|batch)\b(?! of)|\bset report|\bamong these"
    r"|これらの問題|全問|すべての問題|全ての問題|正答の(?:位置|偏り)|这些题|所有题|整套|答案分布"
)

_JUDGING = Phrase(
    en="Asking the model to solve and criticise the item",
    ja="モデルに解答と点検をさせています",
    zh="正在请模型作答并检查",
)
_CLEAN = Phrase(
    en="The checks that ran found nothing.",
    ja="実行したチェックでは問題は見つかりませんでした。",
    zh="已执行的检查未发现问题。",
)
_NOT_CHECKED = Phrase(en="Not checked: {rules}.", ja="未確認: {rules}。", zh="未检查：{rules}。")
_MORE = Phrase(
    en="{count:,} more items have findings; `itemwright review` lists them all.",
    ja="ほかに{count:,}問に指摘があります。すべては `itemwright review` で確認できます。",
    zh="另有{count:,}题有问题，可用 `itemwright review` 查看全部。",
)


def review(state: ChatState, turn: Turn) -> ChatState:
    request = None if turn.request.pasted else finding_request(turn.request.instruction)
    if request:
        act_on_findings(turn, turn.current_item(state), request)
    elif items := _set_meant(state, turn):
        _review_set(turn, items)
    else:
        _review_one(turn, turn.current_item(state))
    return {}


def _set_meant(state: ChatState, turn: Turn) -> list[Item]:
    if turn.attachments:
        readings = [(file, read_items(file)) for file in turn.attachments]
        unread = [f"{file.name}, {one}" for file, read in readings for one in read.problems]
        turn.reply.paragraphs += unread[:_MOST_LISTED]
        return [item for _, read in readings for item in read.items]
    words = turn.request.instruction
    if not turn.request.pasted and says(_THE_BANK, words):
        return turn.workspace.bank.browse(limit=None).items
    several = len(turn.request.pasted) > 1 or says(_A_SET, words)
    items = items_in_view(turn, state) if several else []
    return items if len(items) > 1 else []


def _review_one(turn: Turn, item: Item) -> None:
    standing_review(turn, item)  # an oversized item is refused before a model is started
    excuse = _judged(turn, turn.load_guidelines(), [item])
    outcome = standing_review(turn, item)
    if outcome.findings:
        say_findings(turn, item)
    else:
        turn.say(_CLEAN)
    _say_not_checked(turn, [outcome], excuse)


def _review_set(turn: Turn, items: list[Item]) -> None:
    guidelines = turn.load_guidelines()
    by_rules = guidelines.review_set(items, turn.language)
    excuse = _judged(turn, guidelines, items) if len(items) <= _MOST_LISTED else ""
    reviews = [with_verdict(turn, guidelines, *pair) for pair in zip(items, by_rules, strict=True)]
    report = set_report(items, guidelines, turn.language, reviews)
    turn.reply.paragraphs.append("\n".join(report.lines(turn.language)))
    flawed = [
        (item, one.findings) for item, one in zip(items, reviews, strict=True) if one.findings
    ]
    flawed.sort(key=lambda pair: pair[1][0].severity != "error")
    for item, findings in flawed[:_MOST_LISTED]:
        turn.reply.paragraphs.append(
            f"{item.id}: {summary(item)}\n{listed(findings, turn.language)}"
        )
    if len(flawed) > _MOST_LISTED:
        turn.say(_MORE, count=len(flawed) - _MOST_LISTED)
    _say_not_checked(turn, reviews, excuse)
    plot = plot_in_home(turn.workspace.settings.home, "set-report")
    draw_set(report, plot)
    turn.reply.paragraphs.append(str(plot))
    turn.reply.files.append(plot)


def _judged(turn: Turn, guidelines: Guidelines, items: Sequence[Item]) -> str:
    """Why the model gave no verdict, if it gave none. The rules' findings stand either way."""
    known = turn.model.known_abilities()
    if not known or known.judges:
        turn.step(_JUDGING)
    try:
        judged = [ask_model(turn, guidelines, item) for item in items]
    except ModelError as error:
        return str(error)
    return "" if all(judged) else CANNOT_JUDGE(turn.language, model=turn.model.name)


def _say_not_checked(turn: Turn, reviews: Sequence[Review], excuse: str) -> None:
    if rules := dict.fromkeys(rule for one in reviews for rule in one.not_checked):
        unchecked = _NOT_CHECKED(turn.language, rules=", ".join(rules))
        turn.reply.paragraphs.append(f"{unchecked} {excuse}".strip())
