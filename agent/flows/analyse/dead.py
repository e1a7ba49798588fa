"""Showing the statistics that items carry, and replacing the distractors that nobody chose."""

from agent.flows.distractors.flow import language_notice
from agent.flows.distractors.pool import offer
from agent.flows.edit import revising
from agent.flows.selection import say_list, says, summary
from agent.turn import MOST_AT_ONCE, ChatState, Turn, focus_on
from knowledge.errors import InputError
from knowledge.items import Item
from knowledge.language import Phrase
from knowledge.store.statistics import Sitting, Sittings
from tools.distractors.numeric import is_numeric
from tools.ordering import arranged, has_fixed_order, is_positional

_WHOLE_TEST = (
    r"\b(?:(?:all|every|these)(?: the| my| of the)? (?:items?|questions?)|everywhere"
    r"|the (?:whole |entire )?(?:test|exam|bank))\b|全問|すべての問題|全部の問題|所有题|全部题|整套"
)

REPLACE = Phrase(
    en="Replace the dead distractors", ja="機能していない誤答肢を差し替えて", zh="替换无效干扰项"
)
_FIGURES = Phrase(
    en="Examinees: {examinees:,}. Correct: {p:.0%}. Item-rest correlation: {item_rest}.",
    ja="受験者{examinees:,}人。正答率{p:.0%}、項目残余相関{item_rest}。",
    zh="考生{examinees:,}人。正确率{p:.0%}，题目与其余总分的相关{item_rest}。",
)
_DEAD = Phrase(
    en="Dead distractors, chosen by under 5%:",
    ja="選択率5%未満の機能していない誤答肢:",
    zh="选择率低于5%的无效干扰项：",
)
_NONE_DEAD = Phrase(
    en="No dead distractor is left here.",
    ja="機能していない誤答肢は残っていません。",
    zh="这里已没有无效干扰项。",
)
_NO_STATISTICS = Phrase(
    en="There are no statistics for this wording yet, so I cannot tell which distractors are dead. "
    "Attach the examinees' answers and the key, and ask me to analyse them.",
    ja="この問題の統計がないため、機能していない誤答肢が分かりません。解答表と正答表を添付して、"
    "分析を依頼してください。",
    zh="这道题还没有统计数据，无法判断哪些干扰项无效。请上传作答表和答案表，让我分析。",
)
_NO_CANDIDATE = Phrase(
    en="“{text}” stays: no new candidate passed the checks.",
    ja="「{text}」はそのままです。チェックを通る候補がありません。",
    zh="“{text}”保持不变：没有通过检查的新候选。",
)
_HELD = Phrase(
    en="“{text}” stays: it is locked, or options here refer to one another.",
    ja="「{text}」はそのままです。固定されているか、選択肢が互いを参照しています。",
    zh="“{text}”保持不变：它已锁定，或选项之间相互引用。",
)
_CHECK = Phrase(
    en="Check that no new distractor is also right. “Undo” takes back the open item's change.",
    ja="新しい誤答肢が正答にならないか確かめてください。「元に戻して」で表示中の問題を戻せます。",
    zh="请确认新干扰项中没有同样正确的。说“撤销”可恢复当前题目。",
)
_MORE = Phrase(
    en="Items still to do: {count:,}. Ask again, “in all items”.",
    ja="残りは{count:,}問です。「全問」と添えてもう一度依頼してください。",
    zh="还有{count:,}道题。请注明“所有题”再要求一次。",
)


def show_statistics(state: ChatState, turn: Turn) -> bool:
    """False if there are none."""
    from tools.statistics.wording import figure

    if not (found := _in_scope(state, turn)):
        return False
    dead = [f"{summary(i)}: {'; '.join(d)}" for i, one in found if (d := one.still_dead(i))]
    if len(found) == 1:
        item, one = found[0]
        values = one.model_dump() | {"item_rest": figure(one.item_rest, 2)}
        shares = (f"{share:.0%}  {text}" for text, share in one.shares.items())
        turn.reply.paragraphs.append("\n".join([_FIGURES(turn.language, **values), *shares]))
        turn.reply.item_ids.append(item.id)
    turn.reply.item_ids += [item.id for item, one in found if one.still_dead(item)]
    say_list(turn, dead or [_NONE_DEAD(turn.language)], _DEAD if dead else None)
    turn.reply.suggestions += [REPLACE(turn.language)] if dead else []
    return True


def replace_dead(state: ChatState, turn: Turn) -> ChatState:
    if not (found := _in_scope(state, turn)):
        raise InputError(_NO_STATISTICS(turn.language))
    work = [(item, dead) for item, one in found if (dead := one.still_dead(item))]
    if not work:
        turn.say(_NONE_DEAD)
        return {}
    changed = [item for item, dead in work[:MOST_AT_ONCE] if _replace(turn, item, dead)]
    if notice := language_notice(turn, work[0][0]):
        turn.reply.paragraphs.append(notice)
    if len(work) > MOST_AT_ONCE:
        turn.say(_MORE, count=len(work) - MOST_AT_ONCE)
    if not changed:
        return {}
    turn.say(_CHECK)
    return focus_on(state, *changed)


def _in_scope(state: ChatState, turn: Turn) -> list[tuple[Item, Sitting]]:
    """The open item; else those just analysed or found; else all that have statistics."""
    sittings = Sittings(turn.workspace.database)
    if (current := state.get("item_id")) and not says(_WHOLE_TEST, turn.request.instruction):
        ids = [current]
    else:
        ids = state.get("found_ids") or sittings.item_ids()
    items = [
        i for i in turn.workspace.items.find_many(ids) if i.status != "retired" or ids == [i.id]
    ]
    found = sittings.of(items)
    return [(item, found[item.id]) for item in items if item.id in found]


def _replace(turn: Turn, item: Item, dead: list[str]) -> bool:
    """One undoable step. Each new distractor takes an old one's place, so the key keeps its own."""
    entangled = any(is_positional(key) for key in item.keys)
    held = [o.text for o in item.options if o.text in dead and (o.locked or entangled)]
    free = [text for text in dead if text not in held]
    new = offer(turn, item, len(free)) if free else []
    with revising(turn.workspace, item.id, turn.language) as revision:
        for text, candidate in zip(free, new, strict=False):
            if places := [at for at, one in revision.options.items() if one.text == text]:
                revision.replace(places[0], candidate.text)
        if is_numeric(item) and has_fixed_order(item) and arranged(item) == item:
            revision.options = dict(enumerate(arranged(revision.item).options))  # still ascending
    lines = [summary(item), *revision.notes]
    lines += [_NO_CANDIDATE(turn.language, text=text) for text in free[len(new) :]]
    lines += [_HELD(turn.language, text=text) for text in held]
    turn.reply.paragraphs.append("\n".join(lines))
    turn.reply.item_ids.append(item.id)
    return bool(new)
