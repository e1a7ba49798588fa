"""Which items a request to export means: some of the conversation's, or some of the bank's."""

from agent.flows.export_wishes import Wishes
from agent.flows.selection import (
    BANK,
    SEVERAL,
    STATUS_NAMES,
    TAG_WORDS,
    items_in_view,
    picked,
    says,
    shows_results,
    status_in,
    tag_in,
)
from agent.turn import ChatState, Turn
from knowledge.errors import InputError
from knowledge.index.spaces import key_text
from knowledge.items import Item
from knowledge.language import Phrase, comparable

_ON_THE_SUBJECT = 0.35  # cosine

_ONLY_THIS = (
    r"\b(?:it|that one|current|this(?! (?:conversation|chat|thread|session|set|list|lot|batch)))\b"
    r"|この問題|これ(?!ら|まで)|这道|这题|这个题|本题"
)
_EVERYTHING = r"\beverything\b"
_THESE = r"\b(?:these|those|them|conversation|chat)\b|これら|会話|这些|对话"

_NOTHING_YET = Phrase(
    en="There is nothing to export yet. Paste or draft an item first.",
    ja="出力できる問題がまだありません。問題を貼り付けるか、作成してください。",
    zh="还没有可导出的题目。请先粘贴或起草一道题。",
)
_NO_MATCH = Phrase(
    en="No item matches in {origin}, so no file was written.",
    ja="{origin}に該当する問題がないため、ファイルは作成していません。",
    zh="{origin}中没有符合的题目，因此未生成文件。",
)
_FROM_HERE = Phrase(en="this conversation", ja="この会話", zh="本次对话")
_FROM_BANK = Phrase(en="the bank", ja="バンク", zh="题库")


def chosen_items(turn: Turn, state: ChatState, wishes: Wishes) -> tuple[list[Item], str]:
    """The items, oldest first, and words that tell the writer how they were chosen."""
    text, subject = wishes.rest, wishes.subject
    bank, in_view = turn.workspace.bank, items_in_view(turn, state)
    if not (in_view or bank.count()):
        raise InputError(_NOTHING_YET(turn.language))
    status = status_in(text)
    tag = tag_in(f"{subject} {text}" if says(TAG_WORDS, text) else subject, bank.tags())
    here = [i for i in in_view if (i.status == status if status else i.status != "retired")]
    points_here = bool(in_view) and bool(turn.request.pasted or says(_THESE, text))
    past_the_results = shows_results(state) and (subject or says(_EVERYTHING, text))
    if points_here or not (status or tag or past_the_results or says(BANK, text)):
        here = _on_subject(turn, here, subject) if subject and not points_here else here
    else:
        here = []
    if here or points_here:
        found, place = here, _FROM_HERE
        if says(_ONLY_THIS, text) and not (points_here or subject or says(SEVERAL, text)):
            found = [turn.current_item(state)]
    elif subject and not tag:
        found, place = bank.about(subject, status)[::-1], _FROM_BANK
    else:
        found, place = bank.browse(status=status, tag=tag, limit=None).items[::-1], _FROM_BANK
    filters = [] if points_here else [f"#{tag}" if tag else subject]
    named = ", ".join(filter(None, [*filters, status and STATUS_NAMES[status](turn.language)]))
    origin = place(turn.language) + f" ({named})" * bool(named)
    if not found:
        raise InputError(_NO_MATCH(turn.language, origin=origin))
    return picked(turn, found, text) or found[-(turn.request.count or 0) :], origin


def _on_subject(turn: Turn, items: list[Item], subject: str) -> list[Item]:
    if not items:
        return []
    texts = [f"{item.stem} {key_text(item)}" for item in items]
    vectors = turn.workspace.embedder.embed([subject, *texts])
    return [
        item
        for item, text, cosine in zip(items, texts, vectors[1:] @ vectors[0], strict=True)
        if cosine >= _ON_THE_SUBJECT or comparable(subject) in comparable(text)
    ]
