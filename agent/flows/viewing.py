"""Shows the current item or its candidates, or turns to another item of the conversation."""

import re
import unicodedata

from agent.flows.selection import items_in_view
from agent.turn import ChatState, Turn, focus_on
from knowledge.errors import InputError
from knowledge.items import Item
from knowledge.language import Phrase
from tools.editing.numerals import NUMBER
from tools.editing.references import ORDINALS, labelled
from tools.editing.remarks import without_courtesies
from tools.formats.typed import item_as_text

_GO_TO = r"(?:(?:go|switch|return)(?: back)? to|back to|work on|open|show(?: me)?)"
_ITEM = r"(?:item|question)"
_CURRENT = (
    rf"(?:show|display|see)(?: me)? (?:it|(?:the|this|my)(?: current| whole)? (?:{_ITEM}|options"
    r"|candidates|pool))(?: again)?|(?:今の|現在の)?(?:問題|候補)を(?:もう一度)?(?:表示"
    r"(?:して)?|見せて)"
    r"|(?:显示|再看)(?:一下)?(?:当前)?(?:题目|候选项?)"
)
_VIEW = re.compile(
    rf"{_CURRENT}|{_GO_TO} the ({ORDINALS}|last|previous) {_ITEM}|{_GO_TO} {_ITEM} ({NUMBER})"
    rf"|({NUMBER})問目(?:に戻[るっ]て?|を(?:開いて|表示(?:して)?|見せて))"
    rf"|(?:回到|切换到|显示)第({NUMBER})道?题"
)

_CANDIDATES = Phrase(en="The candidates are now:", ja="現在の候補:", zh="当前候选项：")
_NO_SUCH_ITEM = Phrase(
    en="There is no such item: there are {count} to choose from.",
    ja="その問題はありません（全{count}問）。",
    zh="没有这道题（共{count}道）。",
)


def asks_to_view(message: str) -> re.Match[str] | None:
    return _VIEW.fullmatch(without_courtesies(unicodedata.normalize("NFKC", message).casefold()))


def view(state: ChatState, turn: Turn, asked: re.Match[str]) -> ChatState:
    item = turn.current_item(state)
    if asked.lastindex:
        item = _item_named(turn, items_in_view(turn, state), item, asked[asked.lastindex])
    turn.reply.paragraphs.append(item_as_text(item))
    _say_candidates(turn, item)
    return focus_on(state, item)


def _say_candidates(turn: Turn, item: Item) -> None:
    if shown := shown_texts(turn, item):
        lines = (f"{number}. {text}" for number, text in enumerate(shown, 1))
        turn.reply.paragraphs.append("\n".join([_CANDIDATES(turn.language), *lines]))


def say_what_moved(turn: Turn, before: Item, shown_before: list[str], after: Item) -> None:
    """Shows again whichever list has letters or numbers that now mean something else."""
    if after.options and [one.text for one in before.options] != [
        one.text for one in after.options
    ]:
        turn.reply.paragraphs.append(item_as_text(after.but(stem="")).strip())
    if shown_texts(turn, after) != shown_before:
        _say_candidates(turn, after)


def shown_texts(turn: Turn, item: Item) -> list[str]:
    return [one.text for one in turn.workspace.pool.list(item.id) if one.state == "shown"]


def _item_named(turn: Turn, items: list[Item], current: Item, name: str) -> Item:
    if name == "previous":
        position = [item.id for item in items].index(current.id) - 1
    else:
        position = (labelled(name, len(items)) or [-1])[0]
    if not 0 <= position < len(items):
        raise InputError(_NO_SUCH_ITEM(turn.language, count=len(items)))
    return items[position]
