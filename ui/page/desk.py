"""The Write tab: the conversation on the left, and its current item on the right."""

import secrets
from pathlib import Path
from typing import Any

from agent.request import Request
from knowledge.errors import InputError
from knowledge.items import Item
from knowledge.store.conversations import Message
from tools.formats.limits import MAX_FILE_BYTES, MEGABYTE
from ui.page.examples import EXAMPLES
from ui.page.guards import is_inside
from ui.page.item_edits import ItemEdits
from ui.page.item_view import ItemView
from ui.page.markup import render
from ui.page.panel import Panel, State, View
from ui.page.studio import Studio
from ui.page.turns import FollowedTurn

# Each label is one word, so as a message it leaves the conversation's language as it was.
BUTTONS = {
    "More": Request("distractors"),
    "Harder": Request("distractors", difficulty="harder"),
    "Easier": Request("distractors", difficulty="easier"),
    "Counterfactual": Request("counterfactual"),
    "Review": Request("review"),
    "Explain": Request("explain"),
    "Undo": Request("undo"),
    "Save": Request("save"),
}
MESSAGES_AT_A_TIME = 60


class Desk:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._assistant = studio.assistant
        self._workspace = studio.workspace
        self._turns = studio.turns
        self._edits = ItemEdits(studio)
        self._item_view = ItemView(studio)
        self._drafts: dict[str, str] = {}
        self._files: dict[int, list[Path]] = {}

    def component(self) -> Any:
        actions = [
            self.send, self.press, self.stop, self.open_item, self.show_earlier,
            self.open_conversation, self.delete_conversation, *self._edits.actions,
        ]  # fmt: skip
        frame = render("desk", examples=EXAMPLES, megabytes=MAX_FILE_BYTES // MEGABYTE)
        return Panel(self.view, actions).component("desk", frame, self.keep_draft)

    def send(self, state: State, text: str, files: tuple[str, ...] = ()) -> None:
        if not all(is_inside(file, self._studio.folder) for file in files):
            raise InputError("An attachment is no longer here. Attach it again.")
        if not (text.strip() or files):
            raise InputError("Type a request or paste an item first.")
        self._turns.start(state["thread"], text, [Path(file) for file in files])

    def press(self, state: State, button: str) -> None:
        self._turns.start(state["thread"], button, request=BUTTONS[button])

    def stop(self, state: State) -> None:
        self._turns.stop(state["thread"])

    def open_item(self, state: State, item_id: str) -> None:
        self._assistant.open_item(state["thread"], self._edits.editable(state, item_id))

    def show_earlier(self, state: State) -> None:
        state["depth"] = state.get("depth", 1) + 1

    def open_conversation(self, state: State, name: str) -> None:
        state.update(thread=name or _new_thread(), depth=1)

    def delete_conversation(self, state: State, name: str) -> None:
        self._turns.require_idle(name)
        self._workspace.conversations.delete(name)
        self._turns.latest.pop(name, None)
        if name == state["thread"]:
            self.open_conversation(state, "")

    def keep_draft(self, draft: dict[str, str]) -> dict[str, str]:
        self._drafts[draft["thread"]] = draft["text"]
        return {}

    def view(self, state: State) -> View:
        self._studio.page_shown.set()
        threads = self._workspace.conversations.threads()
        thread = state["thread"] = state["thread"] or (threads[0].name if threads else _new_thread())
        turn = self._turns.latest.get(thread)
        busy = bool(turn and turn.running)  # read first: a finished turn has stored everything
        limit = state.get("depth", 1) * MESSAGES_AT_A_TIME
        messages = self._workspace.conversations.messages(thread, last=limit + 1)
        item, ids = self._items(thread, turn if busy else None)
        item_html, checking = self._item_view.draw(
            item, busy, turn.candidates if turn and busy else (), self._edits.proposals.get(thread)
        )
        recorded = bool(turn and messages and messages[-1].id > turn.after)
        regions = {
            "threads": render("threads", threads=threads, thread=thread),
            "transcript": render(
                "transcript",
                messages=[(one, self._downloads(one)) for one in messages[-limit:]],
                more=len(messages) > limit,
                failed=bool(turn and turn.reply.failed and recorded),
                busy=busy,
                examples=EXAMPLES,
            ),
            "turn": render("turn", turn=turn, busy=busy, recorded=recorded),
            "announcement": render("announcement", turn=turn, busy=busy),
            "toolbar": render("toolbar", item=item, ids=ids, busy=busy),
            "item": item_html,
        }
        return {
            "regions": regions,
            "busy": busy,
            "failed": bool(turn and turn.failed),
            "draft": self._drafts.get(thread, ""),
            "again": 250 if busy or checking else None,
        }

    def _items(self, thread: str, running: FollowedTurn | None) -> tuple[Item | None, list[str]]:
        """The item to show, and the ids of those to step among. Deleted ones are left out."""
        chat = self._assistant.state(thread)
        current = (running and running.item_id) or chat.get("item_id")
        wanted = dict.fromkeys(filter(None, [*chat.get("item_ids", []), current]))
        items = {item.id: item for item in self._workspace.items.find_many(wanted)}
        return items.get(current or ""), list(items)

    def _downloads(self, message: Message) -> dict[str, str]:
        return {}


def _new_thread() -> str:
    return secrets.token_hex(6)
