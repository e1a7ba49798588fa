"""Telling the writer which items repeat, or give away, others in the bank."""

from agent.flows.selection import summary
from agent.turn import Turn
from knowledge.bank.overlaps import WORDING, overlaps_among
from knowledge.items import Item
from knowledge.language import Phrase

MOST_CHECKED = 50  # items in one turn
_MOST_FLAGS = 3  # for each item

_UNCHECKED = Phrase(
    en="Only {count} of {total:,} were checked for duplicates. "
    "`itemwright bank overlaps` checks them all.",
    ja="重複を確認したのは{total:,}問中{count}問だけです。"
    "全問の確認には `itemwright bank overlaps` を使ってください。",
    zh="只对{total:,}道题中的{count}道做了查重。`itemwright bank overlaps` 可检查全部。",
)
_BY_WORDS = Phrase(
    en="The bank was searched by words alone, as its index is not available here now.",
    ja="索引を現在使えないため、バンクは語句だけで検索しました。",
    zh="索引目前不可用，因此只按词语搜索了题库。",
)


def flag_overlaps(turn: Turn, items: list[Item], total: int) -> bool:
    """Whether any was found. `items` are the first of the `total` that the writer means."""
    flagged = False
    for item, clashes in overlaps_among(turn.workspace.bank, items[:MOST_CHECKED]):
        turn.model.check_stop()
        if not (shown := clashes[:_MOST_FLAGS]):
            continue
        flagged = True
        turn.reply.item_ids += [item.id, *(clash.other.id for clash in shown)]
        lines = [f"{summary(item)} ({item.id})"] if len(items) > 1 else []
        lines += [
            f"{WORDING[clash.kind](turn.language, other=clash.other.id)}: {summary(clash.other)}"
            for clash in shown
        ]
        turn.reply.paragraphs.append("\n".join(lines))
    if total > MOST_CHECKED:
        turn.say(_UNCHECKED, count=MOST_CHECKED, total=total)
    return flagged


def admit_words_alone(turn: Turn) -> None:
    if not turn.workspace.bank.searched_by_meaning():
        turn.say(_BY_WORDS)
