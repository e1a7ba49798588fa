"""Takes back the last changes to the current item."""

from agent.flows.viewing import say_what_moved, shown_texts
from agent.turn import ChatState, Turn, focus_on
from knowledge.items import Item
from knowledge.language import Phrase
from tools.editing.differences import differences
from tools.formats.typed import item_as_text

COMPLETED = "options"  # the note on the version that finishes a draft; those before it are parts

_UNDONE = Phrase(en="Undone.", ja="元に戻しました。", zh="已撤销。")
_UNDONE_SEVERAL = Phrase(
    en="Undid {count} changes.", ja="{count}件の変更を元に戻しました。", zh="已撤销{count}步。"
)
_NOTHING_TO_UNDO = Phrase(
    en="There is nothing to undo: this is the item's first version.",
    ja="元に戻せる変更はありません。これが最初の版です。",
    zh="没有可撤销的修改：这已是最初的版本。",
)
_BACK_TO_PARENT = Phrase(
    en="Back to the original item. The variant is kept.",
    ja="元の問題に戻りました。類題は残してあります。",
    zh="已回到原题，变式仍保留。",
)


def undo(state: ChatState, turn: Turn) -> ChatState:
    item = restored = turn.current_item(state)
    steps = min(turn.request.count or 1, _changes_made(turn, item))
    if not steps:
        return _leave(state, turn, item)
    shown = shown_texts(turn, item)
    for _ in range(steps):
        restored = turn.workspace.items.undo(item.id) or restored
    headline = (_UNDONE if steps == 1 else _UNDONE_SEVERAL)(turn.language, count=steps)
    turn.reply.paragraphs.append("\n".join([headline, *differences(item, restored, turn.language)]))
    say_what_moved(turn, item, shown, restored)
    return {}


def _changes_made(turn: Turn, item: Item) -> int:
    notes = [one.note for one in turn.workspace.items.versions(item.id) if not one.undone]
    return len(notes) - 1 - (notes.index(COMPLETED) if COMPLETED in notes else 0)


def _leave(state: ChatState, turn: Turn, item: Item) -> ChatState:
    """An untouched variant is undone by returning to the item that it was made from."""
    if parent := turn.workspace.items.find(item.parent_id or ""):
        turn.say(_BACK_TO_PARENT)
        turn.reply.paragraphs.append(item_as_text(parent))
        return focus_on(state, parent)
    turn.say(_NOTHING_TO_UNDO)
    return {}
