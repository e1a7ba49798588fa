"""The chat flow that writes one variant. The graph comes back to it for each further one."""

from agent.flows.counterfactual.follow_ups import REGENERATE, corrected, style_in
from agent.flows.counterfactual.job import Wishes
from agent.flows.counterfactual.writing import write_variant
from agent.flows.sheet_words import described_sheet
from agent.turn import ChatState, Turn, focus_on
from knowledge.errors import InputError
from knowledge.items import Item
from knowledge.language import Phrase
from knowledge.sheets import sheets_of

_HEADING = Phrase(
    en="A variant whose key is “{new}” instead of “{old}”. No expert has checked its facts.",
    ja="正答を「{old}」から「{new}」に変えた類題です。内容は専門家による確認を受けていません。",
    zh="这是把答案由“{old}”改为“{new}”的变式，内容未经专家核实。",
)
_FAILED = Phrase(
    en="This variant failed its checks. {reasons}",
    ja="この類題はチェックを通っていません。{reasons}",
    zh="此变式未通过检查。{reasons}",
)
_REMOVED = Phrase(en="Removed: {text}", ja="削除: {text}", zh="删去：{text}")
_ADDED = Phrase(en="Added: {text}", ja="追加: {text}", zh="新增：{text}")
_NO_PARENT = Phrase(
    en="The original of this variant is not stored here, so it cannot be written again.",
    ja="元の問題が保存されていないため、書き直せません。",
    zh="未保存此变式的原题，无法重写。",
)


def counterfactual(state: ChatState, turn: Turn) -> ChatState:
    turn.count(1)
    current = turn.current_item({"item_id": turn.made[0].parent_id} if turn.made else state)
    parent, wishes = _again(turn, current) or _another(state, turn, current)
    variant = turn.workspace.items.put(write_variant(turn, parent, wishes), "counterfactual")
    turn.made.append(variant)
    turn.reply.item_ids += [parent.id, variant.id]
    turn.reply.paragraphs += described(turn, variant)
    return focus_on(state, variant)


def described(turn: Turn, variant: Item) -> list[str]:
    language, (keys, *changes) = turn.language, variant.changes
    paragraphs = [_HEADING(language, old=keys.old, new=keys.new)]
    if failed := variant.extra["failed_checks"]:
        paragraphs.append(_FAILED(language, reasons=" ".join(failed)))
    sides = (side for change in changes for side in ((_REMOVED, change.old), (_ADDED, change.new)))
    differences = "\n".join(phrase(language, text=text) for phrase, text in sides if text)
    return [*paragraphs, described_sheet(sheets_of(variant)[-1], language), differences]


def _another(state: ChatState, turn: Turn, parent: Item) -> tuple[Item, Wishes]:
    family = turn.workspace.items.find_many(state.get("item_ids", []))
    related = (one for one in family if parent.id == one.parent_id or one.id == parent.parent_id)
    taken = [key for one in related for key in one.keys]
    named = "" if turn.made else turn.request.key
    return parent, Wishes(named, taken, style_in(turn.request.instruction))


def _again(turn: Turn, variant: Item) -> tuple[Item, Wishes] | None:
    """The same key from a corrected sheet, or in the other style."""
    instruction, sheets = turn.request.instruction, sheets_of(variant)
    asked, style = REGENERATE.match(instruction), style_in(instruction)
    restyled = style and not (turn.request.key or turn.request.count or turn.request.pasted)
    if len(sheets) != 2 or not (asked or restyled):
        return None
    if not (parent := turn.workspace.items.find(variant.parent_id or "")):
        raise InputError(_NO_PARENT(turn.language))
    old, new = sheets
    new = corrected(new, instruction[asked.end() :] if asked else "")
    style = style or style_in(f"{variant.extra.get('style')} case")
    return parent, Wishes(new.answer, style=style, sheets=(old, new))
