"""The chat flows that show distractors: for the writer's item, and for one just written."""

from collections.abc import Sequence

from agent.flows.distractors.pool import offer, with_options
from agent.flows.distractors.wish import Wish
from agent.flows.model_language import inability
from agent.flows.review import say_findings
from agent.flows.selection import summary
from agent.flows.undo import COMPLETED
from agent.turn import ChatState, Turn
from knowledge.items import Candidate, Item
from knowledge.language import Phrase
from tools.distractors.numeric import is_numeric
from tools.formats.typed import item_as_text

USUAL_COUNT = 5
USUAL_DISTRACTORS = 3
CHART_CANDIDATES = 10
_SPARES = 3

_FOUND = Phrase(
    en="Candidate distractors. Tick the ones to use, and check that none is also right:",
    ja="誤答肢の候補です。使うものを選び、正答にもなるものがないか確かめてください:",
    zh="候选干扰项如下。请勾选要用的，并确认其中没有同样正确的：",
)
_FEWER = Phrase(
    en="New candidates that passed the checks: {found} of the {wanted} asked for.",
    ja="チェックを通った新しい候補は、{wanted}個のうち{found}個です。",
    zh="通过检查的新候选有{found}个（要求{wanted}个）。",
)
_BANK_ONLY = Phrase(
    en="So candidates come only from your bank, your sources and rules.",
    ja="そのため候補は、問題バンク、資料、規則だけから選んでいます。",
    zh="因此候选只来自你的题库、资料和规则。",
)
_SPARE = Phrase(en="Other candidates:", ja="ほかの候補:", zh="其他候选：")
_NEXT = (
    Phrase(en="Five more", ja="あと5つ", zh="再来五个"),
    Phrase(en="Harder", ja="もっと難しく", zh="再难一点"),
    Phrase(en="Review this item", ja="レビューして", zh="审题"),
)


def distractors(state: ChatState, turn: Turn) -> ChatState:
    request = turn.request
    items = [item for item in request.pasted if item.keys] or [turn.current_item(state)]
    wanted = turn.count(USUAL_COUNT)
    for item in items:
        shown = offer(turn, item, wanted, Wish(request.steering, request.difficulty))
        if shown:
            heading = summary(item) if len(items) > 1 else _FOUND(turn.language)
            _say_candidates(turn, item, heading, shown)
        if len(shown) < wanted:
            turn.say(_FEWER, found=len(shown), wanted=wanted)
        turn.reply.candidates += [candidate.text for candidate in shown]
    if notice := language_notice(turn, items[0]):
        turn.reply.paragraphs.append(notice)
    turn.reply.suggestions += [phrase(turn.language) for phrase in _NEXT]
    return {}


def complete_new_item(state: ChatState, turn: Turn) -> ChatState:
    """Give the item just written its options and a few spare candidates, and show it."""
    item = turn.made[-1]
    missing = missing_distractors(turn, item)
    wanted = CHART_CANDIDATES if turn.request.intent == "chart" else missing + _SPARES
    shown = offer(turn, item, wanted, Wish(difficulty=turn.request.difficulty))
    item = turn.made[-1] = turn.workspace.items.put(with_options(item, shown[:missing]), COMPLETED)
    turn.reply.paragraphs.append(item_as_text(item))
    if len(turn.made) == 1 == turn.count(1) and shown[missing:]:
        _say_candidates(turn, item, _SPARE(turn.language), shown[missing:])
        turn.reply.suggestions += [phrase(turn.language) for phrase in _NEXT]
    turn.reply.candidates += [candidate.text for candidate in shown]
    say_findings(turn, item)
    return {}


def missing_distractors(turn: Turn, item: Item) -> int:
    counts = turn.load_guidelines().profile.style.option_counts
    return max(0, min(counts, default=1 + USUAL_DISTRACTORS) - len(item.options))


def language_notice(turn: Turn, item: Item) -> str:
    reason = "" if is_numeric(item) else inability(turn, item.stem)
    return reason and f"{reason} {_BANK_ONLY(turn.language)}"


def _say_candidates(turn: Turn, item: Item, heading: str, shown: Sequence[Candidate]) -> None:
    """Under the numbers that the pool gives them, by which the writer can name them."""
    total = sum(one.state == "shown" for one in turn.workspace.pool.list(item.id))
    lines = (f"{n}. {one.text}" for n, one in enumerate(shown, total - len(shown) + 1))
    turn.reply.paragraphs.append("\n".join([heading, *lines]))
