"""Finding items in the bank: on a topic, like the current one, or the latest."""

import re
from contextlib import suppress

from agent.flows.search_overlaps import MOST_CHECKED, admit_words_alone, flag_overlaps
from agent.flows.selection import (
    LATEST,
    STATUS_NAMES,
    STATUS_WORDS,
    TAG_WORDS,
    indexing_steps,
    plain,
    says,
    status_in,
    summary,
    tag_in,
    without,
)
from agent.turn import ChatState, Turn, focus_on
from knowledge.bank.bank import Listing
from knowledge.bank.overlaps import WORDING, overlaps
from knowledge.errors import InputError, ModelError
from knowledge.items import Item
from knowledge.language import Phrase

_SHOWN = 5
_MOST_SHOWN = 50
_ALIKE = 0.5  # cosine between stems

_DUPLICATES = r"\b(?:duplicates?|dupes?|enem(?:y|ies))\b|重複|查重|重复"
_WHOLE_BANK = r"\b(?:whole|entire|across|among)\b|バンク全体|整个题库|全库"
_LIKE_THIS = (
    r"\b(?:like|to|on|about|as|of|is|has) (?:this|it)\b"
    r"|\bsimilar\b(?! (?:to|\w+ (?:on|about)) )"
    r"|これ[とに]|この問題|似た|似て|類似|類題|同じ|类似|相似|这道|这题|考过"
)
_HOW_MANY = r"\bhow many\b|何問|多少|几道"
_OPEN = (
    r"^(?:open|show) (?:number |no\.? |#)?(\d+)$|^(\d+)(?:番目?|つ目)を開|^打开第?(\d+)[道个题]*$"
)
# What people say around the subject of a search.
_FRAME = (
    r"\b(?:s?e[a]?rch|find|look|pull|up|show|list|open|get|retrieve|browse|check|give|through|me"
    r"|my|our|we|i|you|have|do|did|ever|already|any\w*|some\w*|all|every\w*|the|an?|ones?|items?"
    r"|questions?|mcqs?|vignettes?|bank|saved|existing|old|past|previous|in|on|about|for|from|with"
    r"|is|are|there|that|where|what|which|how many|wrote|written|made|tag(?:ged)?|please|can"
    r"|(?:last|this) (?:week|month|year|term)|yesterday"
    r"|whose key|uses?|as an? (?:distractor|key|option))\b(?:['’]s)?"
    r"|(?:について|に関する|の|を|は)?(?:問題|過去問|一覧|検索|探して|見せて|開いて)(?:して|を|の|は)?"
    r"|バンク(?:から|で|の|に)?|保存した|登録済みの|以前作った|先週の|ください|何問|ありますか|ある|\d+[問件]|タグ"
    r"|题库[里中]?|搜索|检索|查找|查查|找一?下?|列出|打开|看看|有没有|有哪些|有多少道?|关于|我?以前出的|已保存"
    r"|上周那道|我的|[\d一二两三四五六七八九十]+道|的?题目?|的$|标签|[?!,。、]|\.$"
)

_EMPTY = Phrase(
    en="The bank is empty. Save an item, or attach a file of items and ask me to import it.",
    ja="バンクは空です。問題を保存するか、問題のファイルを添付して登録を依頼してください。",
    zh="题库是空的。请保存题目，或上传题目文件并让我导入。",
)
_NOTHING = Phrase(
    en="Nothing in the bank matches.",
    ja="バンクに該当する問題はありません。",
    zh="题库中没有符合的题目。",
)
_NO_OVERLAPS = Phrase(
    en="I found no duplicates, and no item that gives another away.",
    ja="重複や、正答の手がかりになる問題は見つかりませんでした。",
    zh="未发现重复或互相泄露答案的题目。",
)
_LISTED = Phrase(
    en="From the bank ({shown} of {total:,}, the last saved first):",
    ja="バンクの問題（{total:,}問中{shown}問、新しい順）:",
    zh="题库中的题目（共{total:,}道，显示最近的{shown}道）：",
)
_MATCHES = Phrase(
    en="The closest in the bank:", ja="バンクで最も近い問題:", zh="题库中最接近的题目："
)
_OPENED = Phrase(
    en="Number {number} is now open.", ja="{number}番を開きました。", zh="已打开第{number}道。"
)
_NOT_LISTED = Phrase(
    en="The last search has no number {number}.",
    ja="直前の検索結果に{number}番はありません。",
    zh="上次的搜索结果中没有第{number}道。",
)
_OPEN_NEXT = Phrase(
    en="/search open {number}", ja="/search {number}番を開く", zh="/search 打开第{number}道"
)


def search(state: ChatState, turn: Turn) -> ChatState:
    text = plain(turn.request.instruction)
    if opened := _open_by_number(turn, state, text):
        return opened
    if not turn.workspace.bank.count():
        turn.say(_EMPTY)
        return {}
    n = min(turn.request.count or _SHOWN, _MOST_SHOWN)
    has_item = bool(turn.workspace.items.find(state.get("item_id") or ""))
    if says(_DUPLICATES, text) and (not has_item or says(_WHOLE_BANK, text)):
        _show_overlaps(turn)
        return {}
    if has_item and (turn.request.pasted or says(f"{_LIKE_THIS}|{_DUPLICATES}", text)):
        _show_alike(turn, turn.current_item(state), n)
        return {}
    found = _show_matches(turn, text, n)
    if not found:
        return {}
    turn.say(_OPENED, number=1)
    others = range(2, min(len(found), _SHOWN) + 1)
    turn.reply.suggestions += [_OPEN_NEXT(turn.language, number=number) for number in others]
    return {**focus_on(state, found[0]), "found_ids": [item.id for item in found]}


def subject_of(text: str, count: int | None) -> str:
    """`text` without the words that only ask, count or filter."""
    numbers = r"\b(?:\d+|two|three|four|five|six|seven|eight|nine|ten|twenty|few|couple(?: of)?)"
    if count:
        text = without(
            text,
            rf"(?:(?<=last )|(?<=latest )|(?<=recent )|^){numbers}\b",
            rf"{numbers}(?= (?:\w+ )?(?:items|questions))",
        )
    return without(text, LATEST, *STATUS_WORDS.values(), _FRAME).strip("の的 ")


def _open_by_number(turn: Turn, state: ChatState, text: str) -> ChatState:
    if not (asked := re.search(_OPEN, text, re.IGNORECASE)):
        return {}
    number = int(next(filter(None, asked.groups())))
    items = turn.workspace.items.find_many(state.get("found_ids", [])[number - 1 : number])
    if not items:
        raise InputError(_NOT_LISTED(turn.language, number=number))
    turn.say(_OPENED, number=number)
    return {**focus_on(state, *items)}


def _show_overlaps(turn: Turn) -> None:
    _index(turn)
    latest = turn.workspace.bank.browse(limit=MOST_CHECKED)
    if not flag_overlaps(turn, latest.items, latest.total):
        turn.say(_NO_OVERLAPS)
    admit_words_alone(turn)


def _show_alike(turn: Turn, item: Item, n: int) -> None:
    bank = turn.workspace.bank
    _index(turn)
    clashes = overlaps(bank, item)
    close = [other for other, cosine in bank.similar(item.stem, n + 1) if cosine >= _ALIKE]
    alike = {other.id: other for other in [*(clash.other for clash in clashes), *close]}
    found = [other for other in alike.values() if other.id != item.id][:n]
    turn.say(_MATCHES if found else _NOTHING)
    _list(turn, found)
    turn.reply.paragraphs += [
        WORDING[clash.kind](turn.language, other=clash.other.id) for clash in clashes[:n]
    ]
    admit_words_alone(turn)


def _show_matches(turn: Turn, text: str, n: int) -> list[Item]:
    bank = turn.workspace.bank
    status = status_in(text)
    subject = subject_of(turn.request.topic or text, turn.request.count)
    tag = tag_in(text, bank.tags())
    if tag and says(TAG_WORDS, text):
        return _show_listing(turn, bank.browse(status=status, tag=tag, limit=n))
    if not subject:
        return _show_listing(turn, bank.browse(status=status, limit=n))
    _index(turn)
    if says(f"{LATEST}|{_HOW_MANY}", text):
        every = bank.about(subject, status)
        found = _show_listing(turn, Listing(every[:n], len(every)))
    else:
        found = bank.search(subject, n, status)
        turn.say(_MATCHES if found else _NOTHING)
        _list(turn, found)
    admit_words_alone(turn)
    return found


def _show_listing(turn: Turn, listing: Listing) -> list[Item]:
    turn.say(_LISTED if listing.items else _NOTHING, shown=len(listing.items), total=listing.total)
    _list(turn, listing.items)
    return listing.items


def _list(turn: Turn, found: list[Item]) -> None:
    turn.reply.item_ids += [item.id for item in found]
    turn.reply.paragraphs += [
        f"{number}. {summary(item)} ({item.id}, {STATUS_NAMES[item.status](turn.language)})"
        for number, item in enumerate(found, 1)
    ]


def _index(turn: Turn) -> None:
    with suppress(ModelError):  # words will do, and the reply says so
        turn.workspace.bank.index_pending(indexing_steps(turn))
