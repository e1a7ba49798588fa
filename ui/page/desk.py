"""The Write tab: the conversation on the left, and its current item on the right."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

from agent.request import Request
from knowledge.charts import Chart
from knowledge.errors import InputError
from knowledge.files import replacing
from knowledge.items import Item
from knowledge.store.conversations import Message
from tools.clinical.patients import patient_of
from tools.formats.limits import MAX_FILE_BYTES, MEGABYTE
from ui.page.examples import EXAMPLES
from ui.page.findings import Findings
from ui.page.guards import is_inside
from ui.page.item_edits import ItemEdits
from ui.page.item_view import draw_item, draw_pool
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
    "Chart": Request("chart"),
    "Regenerate": Request("counterfactual", "regenerate"),
    "Review": Request("review"),
    "Explain": Request("explain"),
    "Export": Request("export", "export this item"),
    "Undo": Request("undo"),
    "Save": Request("save"),
}
MESSAGES_AT_A_TIME = 60
_POLL = 250  # milliseconds between looks at work in progress


class Desk:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._assistant = studio.assistant
        self._workspace = studio.workspace
        self._turns = studio.turns
        self._findings = Findings(studio)
        self._unsent = studio.workspace.settings.home / "unsent.txt"

    def component(self) -> Any:
        actions: list[Callable[..., object]] = [
            self.send, self.press, self.explain_candidate, self.stop, self.open_item,
            self.show_earlier, self.open_conversation, self.delete_conversation,
            *ItemEdits(self._studio).actions, *self._findings.actions,
        ]  # fmt: skip
        frame = render("desk", examples=EXAMPLES, megabytes=MAX_FILE_BYTES // MEGABYTE)
        return Panel(self.view, actions).component("desk", frame, self.keep_unsent, self.unsent)

    def send(self, state: State, text: str, files: tuple[str, ...] = ()) -> None:
        if not all(is_inside(file, self._studio.folder) and Path(file).exists() for file in files):
            raise InputError("An attachment is no longer here. Attach it again.")
        if not (text.strip() or files):
            raise InputError("Type a request or paste an item first.")
        self._turns.start(state["thread"], text, [Path(file) for file in files])

    def press(self, state: State, button: str) -> None:
        self._turns.start(state["thread"], button, request=BUTTONS[button])

    def explain_candidate(self, state: State, number: int) -> None:
        message = f"explain candidate {number}"
        self._turns.start(state["thread"], message, request=Request("explain", message))

    def stop(self, state: State) -> None:
        self._turns.stop(state["thread"])

    def open_item(self, state: State, item_id: str) -> None:
        self._turns.require_idle(state["thread"])
        self._assistant.open_item(state["thread"], self._studio.item(item_id))

    def show_earlier(self, state: State) -> None:
        state["depth"] = state.get("depth", 1) + 1

    def open_conversation(self, state: State, name: str) -> None:
        state.update(thread=name or secrets.token_hex(6), depth=1)

    def delete_conversation(self, state: State, name: str) -> None:
        self._turns.require_idle(name)
        self._workspace.conversations.delete(name)
        self._turns.forget_finished()
        if name == state["thread"]:
            self.open_conversation(state, "")

    def keep_unsent(self, box: dict[str, str]) -> dict[str, str]:
        """Words not yet sent wait in the home: a browser's storage is no place for items."""
        with replacing(self._unsent) as draft:
            draft.write_text(box["text"], encoding="utf-8")
        return {}

    def unsent(self, _: object) -> dict[str, str]:
        return {"text": self._unsent.read_text(encoding="utf-8") if self._unsent.exists() else ""}

    def view(self, state: State) -> View:
        threads = self._workspace.conversations.threads()
        if not state["thread"]:
            self.open_conversation(state, threads[0].name if threads else "")
        thread = state["thread"]
        turn = self._turns.latest.get(thread)
        busy = bool(turn and turn.running)  # read first: a finished turn has stored everything
        bench, unfinished = self._bench(thread, turn if busy else None)
        regions = {
            "threads": render("threads", threads=threads, thread=thread),
            **self._chat(thread, state.get("depth", 1) * MESSAGES_AT_A_TIME, turn, busy),
            **bench,
        }
        self._studio.page_shown.set()
        return {
            "regions": regions,
            "busy": busy,
            "failed": bool(turn and turn.failed),
            "again": _POLL if busy or unfinished else None,
        }

    def _chat(
        self, thread: str, limit: int, turn: FollowedTurn | None, busy: bool
    ) -> dict[str, str]:
        messages = self._workspace.conversations.messages(thread, last=limit + 1)
        recorded = bool(turn and messages and messages[-1].id > turn.after)
        transcript = render(
            "transcript",
            messages=[(one, *self._words_and_files(one)) for one in messages[-limit:]],
            more=len(messages) > limit,
            failed=bool(turn and turn.reply.failed and recorded),
            busy=busy,
            examples=EXAMPLES,
        )
        return {
            "transcript": transcript,
            "turn": render("turn", turn=turn, busy=busy, recorded=recorded),
            "announcement": render("announcement", turn=turn, busy=busy),
        }

    def _bench(self, thread: str, running: FollowedTurn | None) -> tuple[dict[str, str], bool]:
        """The right-hand regions, and whether a review or a repair is still to come."""
        item, ids = self._items(thread, running)
        if item is None:
            return {"toolbar": "", "item": render("no_item"), "pool": ""}, False
        busy = running is not None
        check = self._findings.check(thread, item, busy)
        repair = self._findings.repair_of(thread, item)
        unfinished = bool(check.pending or (repair and repair.job.running))
        chartable = patient_of(item.stem) and not Chart.in_stem(item.stem)
        return {
            "toolbar": render("toolbar", item=item, ids=ids, busy=busy, chartable=chartable),
            "item": draw_item(self._workspace, check, repair, busy),
            "pool": draw_pool(self._workspace, item, busy, running.candidates if running else ()),
        }, unfinished

    def _items(self, thread: str, running: FollowedTurn | None) -> tuple[Item | None, list[str]]:
        """The item to show, and the ids of those to step among. Deleted ones are left out."""
        chat = self._assistant.state(thread)
        current = (running and running.item_id) or chat.get("item_id")
        wanted = dict.fromkeys(filter(None, [*chat.get("item_ids", []), current]))
        items = {item.id: item for item in self._workspace.items.find_many(wanted)}
        return items.get(current or ""), list(items)

    def _words_and_files(self, message: Message) -> tuple[str, dict[str, str]]:
        """A reply gives each exported file's path on a line, which the page offers as a button."""
        exports = self._workspace.settings.home / "exports"
        lines, files = [], {}
        for line in message.text.split("\n"):
            if message.role != "user" and is_inside(line, exports) and Path(line).is_file():
                files[Path(line).name] = self._studio.offer(Path(line))
            else:
                lines.append(line)
        return "\n".join(lines), files
