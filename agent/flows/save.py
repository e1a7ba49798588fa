"""Saving items to the bank, with the tags and status that the writer names."""

import re

from agent.flows.search_overlaps import admit_words_alone, flag_overlaps
from agent.flows.selection import (
    SEVERAL,
    STATUS_NAMES,
    STATUS_WORDS,
    items_in_view,
    picked,
    plain,
    says,
    without,
)
from agent.turn import ChatState, Turn
from knowledge.items import Item, Status
from knowledge.language import Phrase

_END = (
    r"(?=$|[.;!?](?:\s|$)|,? (?:and|then) (?:save|bank|approve|mark|keep)"
    r"|,? (?:please|pls|as)\b)"
)
_IT = r"(?: (?:it|this|that|these|them|all)(?: one| items?| questions?)?)?"
_TAGS = (
    rf"\b(?:tag(?:s|ged)?|label(?:led)?){_IT}(?: as| with)?[: ]+(.+?){_END}",
    r"\b(?:under|in ?to|to|in|for) (?:my |our |the )?([^,.;]+?) (?:set|folder|group|category)\b",
    rf"\bunder (?!review)(.+?){_END}",
    r"\b(?:to|for|in|into) (?:my|our|the) "
    r"((?:\w+ )?(?:midterm|final|quiz|exam|test|resit)(?: \d+)?)\b",
    r"(?<!\w)#(\w[\w-]*)",
    r"(?:タグ|标签)[はをに为是: ]*[「“\"](.+?)[」”\"]",
    r"[「“\"](.+?)[」”\"](?:という|の|的)?(?:タグ|标签)",
    r"(?:.*[、。をに])?([^、。]+?)(?:という|の)?(?:タグ[をで付つ]|(?:セット|フォルダー?)に)",
    r"(?:打上|加上|添加|加个?|贴上)([^,。]+?)的?标签",
    r"(?:タグ|标签)[は为是: ]+([^,。を]+?)(?:で|并|保存|[,。]|$)",
    r"(?:加入到?|加到|放进|放入|存到|存入)我?的?([^,。]+?)(?:题组|题集|分组|分类|文件夹)",
)
# Approval is given only in so many words: never by a question, a denial or a plan.
_YOU_ARE_TO = r"(?:^|[,.;!] |\b(?:and|then|please|now|just|ok|I) )"
_AS = r"(?:^|[,.;!] |\b(?:as|to|it|this|these|them|all|is|are|it['’]s) )"
_ORDERS: dict[Status, str] = {
    "retired": rf"{_YOU_ARE_TO}retire\b|{_AS}retired\b|廃止|停用",
    "approved": rf"{_YOU_ARE_TO}(?:approve|sign (?:\w+ )?off)\b|{_AS}approved\b"
    r"|承認(?:済み?[にでと]|して(?!もら|いただ)|で|。?$)|(?:^|[,、]|并|为|成)已?(?:批准|审核通过|审定|审核$)",
}
_DOUBT = (
    r"\b(?:not|never|no|cannot|dont|without|before|until|once|when|if|later|will|to be)\b"
    r"|\bun-?approve|n['’]t|'ll|\bfor \w+ to\b|\?$"
    r"|ない|せず|未|まだ|あとで|後で|前に|不|别|没|暂|以后|稍后|等|吗"
)

_SAVED = Phrase(
    en="Saved to the bank as {id} ({status}).",
    ja="バンクに{id}として保存しました（{status}）。",
    zh="已存入题库，编号{id}（{status}）。",
)
_SAVED_SEVERAL = Phrase(
    en="Saved {count:,} items to the bank ({status}).",
    ja="{count:,}問をバンクに保存しました（{status}）。",
    zh="已将{count:,}道题存入题库（{status}）。",
)
_TAGGED = Phrase(en="Tagged: {tags}.", ja="タグ: {tags}。", zh="标签：{tags}。")


def save(state: ChatState, turn: Turn) -> ChatState:
    text = plain(turn.request.instruction)
    bank = turn.workspace.bank
    tags, rest = tags_in(text, list(bank.tags()))
    saved = bank.save([item.id for item in _chosen(turn, state, rest)], tags, status_asked(rest))
    turn.reply.item_ids += [item.id for item in saved]
    status = ", ".join(dict.fromkeys(STATUS_NAMES[item.status](turn.language) for item in saved))
    phrase = _SAVED if len(saved) == 1 else _SAVED_SEVERAL
    turn.say(phrase, id=saved[0].id, count=len(saved), status=status)
    if tags:
        turn.say(_TAGGED, tags=", ".join(tags))
    if bank.count() > 1 and (in_use := [item for item in saved if item.status != "retired"]):
        flag_overlaps(turn, in_use, len(in_use))
        admit_words_alone(turn)
    return {}


def tags_in(text: str, known: list[str]) -> tuple[list[str], str]:
    """The tags that `text` names, spelled as the bank has them, and the rest of the text."""
    spellings = {plain(tag).casefold(): tag for tag in known}
    for pattern in _TAGS:
        if lists := re.findall(pattern, text, re.IGNORECASE):
            parts = (part for one in lists for part in re.split(r",|、| and |[」”][「“]", one))
            names = filter(None, (part.strip(" #\"'“”「」") for part in parts))
            tags = [spellings.get(name.casefold(), name) for name in names]
            return tags, without(text, *map(re.escape, lists))
    return [], text


def status_asked(text: str) -> Status | None:
    if says(STATUS_WORDS["in_review"], text):
        return "in_review"
    if ordered := next((status for status, words in _ORDERS.items() if says(words, text)), None):
        return None if says(_DOUBT, text) else ordered
    return "draft" if says(STATUS_WORDS["draft"], text) else None


def _chosen(turn: Turn, state: ChatState, text: str) -> list[Item]:
    in_view = items_in_view(turn, state)
    several = says(SEVERAL, without(text, r"\ball (?:good|right|fine|set|done)\b"))
    if in_view and (named := picked(turn, in_view, text)):
        return named
    return in_view if in_view and (several or turn.request.pasted) else [turn.current_item(state)]
