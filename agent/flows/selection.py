"""Which items a message means, for saving, searching and exporting."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from agent.turn import ChatState, Turn
from knowledge.errors import InputError
from knowledge.index.index import Progress
from knowledge.items import Item, Status
from knowledge.language import Phrase
from tools.editing.numerals import NUMBER, value_of
from tools.editing.references import ORDINALS

MOST_LISTED = 10

STATUS_NAMES: dict[Status, Phrase] = {
    "draft": Phrase(en="draft", ja="下書き", zh="草稿"),
    "in_review": Phrase(en="in review", ja="レビュー中", zh="待审核"),
    "approved": Phrase(en="approved", ja="承認済み", zh="已批准"),
    "retired": Phrase(en="retired", ja="廃止", zh="已停用"),
}
STATUS_WORDS: dict[Status, str] = {
    "in_review": r"\b(?:in|under|for|needs?|awaiting|pending) (?:review|approval)\b"
    r"|(?:レビュー|審査|承認)(?:中|待ち)|待审[核批]?|审核中|送审",
    "retired": r"\bretired\b|廃止|已?停用",
    "approved": r"\bapproved\b|承認済み?|已?(?:批准|审核通过|审定)|已审核",
    "draft": r"\bdrafts\b|\bas (?:a )?draft\b|\bdraft(?= items| questions)|下書き|草稿",
}
LATEST = (
    r"\b(?:last|latest|newest|most recent|recent(?:ly)?)\b(?! (?:week|month|year|term|time))"
    r"|最近の?|最新の?|直近の?|最後の|最后"
)
BANK = r"\b(?:bank|saved|library)\b|バンク|保存した|保存済み|题库|已保存"
TAG_WORDS = r"\b(?:tag(?:s|ged)?|set|folder)\b|タグ|セット|标签|题组|题集"
SEVERAL = (
    r"\b(?:these|those|them|both|all|every\w*|the (?:items|questions))\b"
    r"|これら|全部|すべて|全て|全問|両方|まとめて|这些|这[几两三四五\d]+[道个题]|所有|都"
)
_THING = r"(?:item|question|one|mcq)"
_FIRST = "first|最初|前"
_ENDS = (
    rf"\b(?P<side>first|last|latest|newest|most recent) "
    rf"(?:(?P<n>(?!one\b){NUMBER})\b|{_THING}\b(?! and))"
    rf"|(?P<wide_side>最初|最後|最新|最近|直近|最后|前)の?(?P<wide_n>{NUMBER})?(?:問|件|つ|道|个|题)"
)
_PLACES = (
    rf"\b((?:{ORDINALS})(?:(?:,| and|, and)(?: the)? (?:{ORDINALS}))*) {_THING}s?\b"
    r"|\b(?:items?|questions?|numbers?) (\d{1,4}(?:(?:, ?|,? and | ?[-–] ?| to )\d{1,4})*)\b"
    rf"|第({NUMBER})[道个题問]|({NUMBER})(?:問|つ|番)目"
)

_NO_SUCH_PLACE = Phrase(
    en="There is no item {place}: the list has {total:,}.",
    ja="{place}番目の問題はありません（全{total:,}問）。",
    zh="没有第{place}题（共{total:,}道）。",
)
_MORE = Phrase(en="and {count:,} more", ja="ほか{count:,}件", zh="另有{count:,}条")
_INDEXING = Phrase(
    en="Indexing: {done:,} of {total:,}",
    ja="索引を作成中: {done:,}/{total:,}",
    zh="正在建立索引：{done:,}/{total:,}",
)


def plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split())


def says(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.IGNORECASE))


def without(text: str, *patterns: str) -> str:
    return " ".join(re.sub("|".join(patterns), " ", text, flags=re.IGNORECASE).split())


def status_in(text: str) -> Status | None:
    return next((status for status, words in STATUS_WORDS.items() if says(words, text)), None)


def tag_in(text: str, tags: Iterable[str]) -> str | None:
    """The longest of `tags` that the text names."""
    named = (t for t in tags if says(rf"(?<![a-z\d]){re.escape(plain(t))}(?![a-z\d])", text))
    return max(named, key=len, default=None)


def items_in_view(turn: Turn, state: ChatState) -> list[Item]:
    """What "these" means: the items in the message, else those just found, else all so far."""
    listed = state["found_ids"] if shows_results(state) else state.get("item_ids", [])
    return turn.workspace.items.find_many([item.id for item in turn.request.pasted] or listed)


def shows_results(state: ChatState) -> bool:
    return state.get("item_id") in state.get("found_ids", [])


def picked(turn: Turn, items: list[Item], text: str) -> list[Item] | None:
    """Those of `items` that the text names by their place. None if it names none so."""
    if ends := re.search(_ENDS, text, re.IGNORECASE):
        side, numeral = ends["side"] or ends["wide_side"], ends["n"] or ends["wide_n"]
        count = value_of(numeral) if numeral else 1
        return items[:count] if says(_FIRST, side) else items[max(0, len(items) - count) :]
    places = dict.fromkeys(_places(text))
    if beyond := [place for place in places if not 0 < place <= len(items)]:
        raise InputError(_NO_SUCH_PLACE(turn.language, place=beyond[0], total=len(items)))
    return [items[place - 1] for place in places] or None


def _places(text: str) -> Iterator[int]:
    for found in re.finditer(_PLACES, text, re.IGNORECASE):
        named = next(filter(None, found.groups())).casefold()
        for word in re.findall(ORDINALS, named):
            yield ORDINALS.split("|").index(word) + 1
        for low, high in re.findall(rf"\b({NUMBER})(?:(?: ?[-–] ?| to )(\d+))?\b", named):
            yield from range(value_of(low), value_of(high or low) + 1)


def summary(item: Item) -> str:
    """Enough to know an item by. A vignette's question is at its end."""
    stem = " ".join(item.stem.split())
    short = stem if len(stem) <= 130 else f"{stem[:70].rstrip()} … {stem[-55:].lstrip()}"
    return f"{short} [{'; '.join(item.keys)}]" if item.keys else short


def say_list(turn: Turn, entries: Sequence[object], heading: Phrase | None = None) -> None:
    lines = [str(entry) for entry in entries[:MOST_LISTED]]
    if len(entries) > MOST_LISTED:
        lines.append(_MORE(turn.language, count=len(entries) - MOST_LISTED))
    if lines:
        above = [heading(turn.language)] if heading else []
        turn.reply.paragraphs.append("\n".join(above + lines))


def indexing_steps(turn: Turn) -> Progress:
    """Shows progress, and lets Stop end the wait. What is left is indexed later."""

    def report(done: int, total: int) -> None:
        turn.model.check_stop()
        turn.step(_INDEXING, done=done, total=total)

    return report
