"""Changes to the current item, typed or clicked. Each message or click is one undoable step."""

from collections.abc import Iterator
from contextlib import contextmanager

from agent.flows.edit_proposals import apply_models_proposal
from agent.flows.viewing import asks_to_view, say_what_moved, shown_texts, view
from agent.turn import ChatState, Turn
from knowledge.errors import InputError
from knowledge.items import WRITER, Item
from knowledge.language import Language, Phrase
from knowledge.workspace import Workspace
from tools.editing import replies
from tools.editing.applying import apply_edits
from tools.editing.parsing import parse_edits
from tools.editing.revision import Revision, UnclearEditError
from tools.ordering import arranged

_REORDERED = "reordered"  # the note on a version whose order the writer chose
_NOT_DONE = Phrase(
    en="Send “{rest}” as a message of its own.",
    ja="「{rest}」は別のメッセージで送ってください。",
    zh="请把“{rest}”单独发送。",
)


def edit(state: ChatState, turn: Turn) -> ChatState:
    item, instruction = turn.current_item(state), turn.request.instruction
    if asked := asks_to_view(instruction):
        return view(state, turn, asked)
    edits, shown = parse_edits(instruction), shown_texts(turn, item)
    revision = _revision(turn.workspace, item.id, turn.language)
    try:
        apply_edits(revision, edits.steps if edits else revision.give_up())
    except UnclearEditError:
        revision, edits = _revision(turn.workspace, item.id, turn.language), None
        apply_models_proposal(turn, revision, instruction)
    edited = _store(turn.workspace, revision)
    turn.reply.paragraphs.append(
        "\n".join(revision.notes) or replies.NOTHING_CHANGED(turn.language)
    )
    say_what_moved(turn, item, shown, edited)
    if edits and edits.afterwards:
        turn.say(_NOT_DONE, rest=edits.afterwards)
        turn.reply.suggestions.append(edits.afterwards)
    return {}


@contextmanager
def revising(workspace: Workspace, item_id: str, language: Language = "en") -> Iterator[Revision]:
    """What the block does to the revision is stored as one step, or not at all if it raises."""
    revision = _revision(workspace, item_id, language)
    yield revision
    _store(workspace, revision)


def _revision(workspace: Workspace, item_id: str, language: Language) -> Revision:
    if not (item := workspace.items.find(item_id)):
        raise InputError(f"There is no item {item_id}. It may have been deleted.")
    return Revision(item, workspace.pool.list(item_id), language)


def _store(workspace: Workspace, revision: Revision) -> Item:
    revision.check_key_remains()
    item = revision.item
    if revision.took_candidates and not _order_is_the_writers(workspace, revision):
        item = arranged(item)
    note = _REORDERED if revision.ordered_by_writer else "edited"
    return workspace.items.put(item, note, revision.pool_states)


def _order_is_the_writers(workspace: Workspace, revision: Revision) -> bool:
    """They moved or locked an option, or wrote a distractor and so chose its place."""
    item = revision.item
    return (
        revision.ordered_by_writer
        or any(one.locked or (one.origin == WRITER and not one.is_key) for one in item.options)
        or any(
            one.note == _REORDERED and not one.undone for one in workspace.items.versions(item.id)
        )
    )
