"""Which items a message means, for saving, searching and exporting."""

import re
import unicodedata
from collections.abc import Iterable

from agent.turn import ChatState, Turn
from knowledge.index.index import Progress
from knowledge.items import Item, Status
from knowledge.language import Phrase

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
TAG_WORDS = r"\b(?:tag(?:s|ged)?|set|folder)\b|タグ|セット|标签|题组|题集"
SEVERAL = (
    r"\b(?:these|those|them|both|all|every\w*|the (?:items|questions))\b"
    r"|これら|全部|すべて|全て|全問|両方|まとめて|这些|这[几两三四五\d]+[道个题]|所有|都"
)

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
    found = state.get("found_ids", [])
    ids = [item.id for item in turn.request.pasted] or (
        found if state.get("item_id") in found else state.get("item_ids", [])
    )
    return turn.workspace.items.find_many(ids)


def counted(items: list[Item], count: int | None, text: str) -> list[Item]:
    """The first or the last `count` of `items`, as the text asks. With no count, all of them."""
    first = says(r"\bfirst\b|最初|(?<![以之目当])前", text)
    if not count and (first or says(LATEST, text)) and not says(r"\b(?:items|questions)\b", text):
        count = 1
    return items[:count] if first else items[-(count or 0) :]


def summary(item: Item) -> str:
    """Enough to know an item by. A vignette's question is at its end."""
    stem = " ".join(item.stem.split())
    short = stem if len(stem) <= 130 else f"{stem[:70].rstrip()} … {stem[-55:].lstrip()}"
    return f"{short} [{'; '.join(item.keys)}]" if item.keys else short


def indexing_steps(turn: Turn) -> Progress:
    """Shows progress, and lets Stop end the wait. What is left is indexed later."""

    def report(done: int, total: int) -> None:
        turn.model.check_stop()
        turn.step(_INDEXING, done=done, total=total)

    return report
