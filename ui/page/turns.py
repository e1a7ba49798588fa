"""Turns run on threads of their own, so a reload or a closed tab does not interrupt one."""

import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from agent.assistant import Assistant
from agent.request import Request
from agent.turn import Reply, Step
from knowledge.errors import InputError
from ui.page.panel import explained

_QUICK = 0.2  # seconds: a turn that ends sooner is shown finished, with no steps in between


@dataclass
class FollowedTurn:
    message: str
    after: int  # the id of the conversation's last message when it began
    titles: list[str] = field(default_factory=list)
    item_id: str | None = None
    candidates: tuple[str, ...] = ()
    reply: Reply = field(default_factory=Reply)
    error: str = ""  # why there is no reply
    stopping: bool = False
    began: float = field(default_factory=time.monotonic)
    ended: float | None = None

    @property
    def running(self) -> bool:
        return self.ended is None

    @property
    def failed(self) -> bool:
        return bool(self.error) or self.reply.failed

    @property
    def seconds(self) -> float:
        return (self.ended or time.monotonic()) - self.began

    def note(self, step: Step) -> None:
        if step.item_id and step.item_id != self.item_id:
            self.item_id, self.candidates = step.item_id, ()
        self.candidates = step.candidates or self.candidates
        if self.titles and _without_figures(self.titles[-1]) == _without_figures(step.title):
            self.titles[-1] = step.title  # the same step, further on
        elif step.title and step.title not in self.titles:
            self.titles.append(step.title)


class Turns:
    """The latest turn of each conversation."""

    def __init__(self, assistant: Assistant) -> None:
        self._assistant = assistant
        self._starting = threading.Lock()
        self.latest: dict[str, FollowedTurn] = {}

    def require_idle(self, thread: str) -> None:
        if (turn := self.latest.get(thread)) and turn.running:
            raise InputError("Itemwright is still working. Wait for the reply, or press Stop.")

    def start(
        self, thread: str, message: str, files: Sequence[Path] = (), request: Request | None = None
    ) -> None:
        last = self._assistant.workspace.conversations.messages(thread, last=1)
        turn = FollowedTurn(message.strip(), last[0].id if last else 0)
        with self._starting:
            self.require_idle(thread)
            self.latest[thread] = turn

        def report(step: Step) -> None:
            turn.note(step)
            if turn.stopping:  # Stop may have come before the assistant knew of this turn
                self._assistant.stop(thread)

        def run() -> None:
            try:
                turn.reply = self._assistant.chat(thread, message, files, report, request)
            except Exception as error:
                turn.error = explained(error)
            turn.ended = time.monotonic()

        worker = threading.Thread(target=run, daemon=True)
        worker.start()
        worker.join(_QUICK)

    def stop(self, thread: str) -> None:
        if turn := self.latest.get(thread):
            turn.stopping = True
        self._assistant.stop(thread)

    def stop_all(self) -> None:
        for thread in list(self.latest):
            self.stop(thread)


def _without_figures(title: str) -> str:
    return "".join(filter(str.isalpha, title))
