"""Takes back the last changes to the current item."""

from agent.turn import ChatState, Turn
from knowledge.language import Phrase
from tools.editing.differences import differences

_UNDONE = Phrase(en="Undone.", ja="元に戻しました。", zh="已撤销。")
_UNDONE_SEVERAL = Phrase(
    en="Undid {count} changes.", ja="{count}件の変更を元に戻しました。", zh="已撤销{count}步。"
)
_NOTHING_TO_UNDO = Phrase(
    en="There is nothing to undo: this is the item's first version.",
    ja="元に戻せる変更はありません。これが最初の版です。",
    zh="没有可撤销的修改：这已是最初的版本。",
)


def undo(state: ChatState, turn: Turn) -> ChatState:
    item = restored = turn.current_item(state)
    steps = 0
    while steps < (turn.request.count or 1) and (earlier := turn.workspace.items.undo(item.id)):
        restored, steps = earlier, steps + 1
    if not steps:
        turn.say(_NOTHING_TO_UNDO)
        return {}
    headline = (_UNDONE if steps == 1 else _UNDONE_SEVERAL)(turn.language, count=steps)
    turn.reply.paragraphs.append("\n".join([headline, *differences(item, restored, turn.language)]))
    return {}
