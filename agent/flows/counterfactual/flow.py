"""The chat flow that writes one variant. The graph comes back to it for each further one."""

from agent.flows.counterfactual.writing import write_variant
from agent.turn import ChatState, Turn, focus_on
from knowledge.items import Item
from knowledge.language import Phrase

_HEADING = Phrase(
    en="A variant whose key is “{new}” instead of “{old}”. {model} wrote its findings from "
    "memory, and they are not checked.",
    ja="正答を「{old}」から「{new}」に変えた類題です。所見は{model}が記憶から書いたもので、未確認です。",
    zh="这是把答案由“{old}”改为“{new}”的变式。其中的依据由{model}凭记忆写成，未经核实。",
)
_FAILED = Phrase(
    en="This variant failed its checks. {reasons}",
    ja="この類題はチェックを通っていません。{reasons}",
    zh="此变式未通过检查。{reasons}",
)
_REMOVED = Phrase(en="Removed: {text}", ja="削除: {text}", zh="删去：{text}")
_ADDED = Phrase(en="Added: {text}", ja="追加: {text}", zh="新增：{text}")


def counterfactual(state: ChatState, turn: Turn) -> ChatState:
    turn.count(1)
    parent = turn.current_item({"item_id": turn.made[0].parent_id} if turn.made else state)
    family = turn.workspace.items.find_many(state.get("item_ids", []))
    related = (one for one in family if parent.id == one.parent_id or one.id == parent.parent_id)
    taken = [key for one in related for key in one.keys]
    variant = write_variant(turn, parent, "" if turn.made else turn.request.key, taken)
    variant = turn.workspace.items.put(variant, "counterfactual")
    turn.made.append(variant)
    turn.reply.item_ids += [parent.id, variant.id]
    turn.reply.paragraphs += described(turn, variant)
    return focus_on(state, variant)


def described(turn: Turn, variant: Item) -> list[str]:
    language, (keys, *changes) = turn.language, variant.changes
    paragraphs = [_HEADING(language, old=keys.old, new=keys.new, model=turn.model.name)]
    if failed := variant.extra["failed_checks"]:
        paragraphs.append(_FAILED(language, reasons=" ".join(failed)))
    sides = (side for change in changes for side in ((_REMOVED, change.old), (_ADDED, change.new)))
    return [*paragraphs, "\n".join(phrase(language, text=text) for phrase, text in sides if text)]
