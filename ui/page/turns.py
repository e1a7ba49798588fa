"""Each conversation's latest turn, followed step by step while it runs."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from agent.assistant import Assistant
from agent.request import Request
from agent.turn import Reply, Step
from knowledge.errors import InputError
from ui.page.jobs import Job

_QUICK = 0.2  # seconds: a turn that ends sooner is shown finished, with no steps in between


class FollowedTurn(Job[Reply]):
    def __init__(self, message: str, after: int, answer: Callable[["FollowedTurn"], Reply]) -> None:
        self.message = message
        self.after = after  # the id of the conversation's last message when it began
        self.titles: list[str] = []
        self.item_id: str | None = None
        self.candidates: tuple[str, ...] = ()
        self.stopping = False
        super().__init__(lambda: answer(self))

    @property
    def reply(self) -> Reply:
        return self.result or Reply()

    @property
    def failed(self) -> bool:
        return bool(self.error) or self.reply.failed

    def note(self, step: Step) -> None:
        if step.item_id and step.item_id != self.item_id:
            self.item_id, self.candidates = step.item_id, ()
        self.candidates = step.candidates or self.candidates
        if self.titles and _without_figures(self.titles[-1]) == _without_figures(step.title):
            self.titles[-1] = step.title  # the same step, further on
        elif step.title and step.title not in self.titles:
            self.titles.append(step.title)


class Turns:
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
        def answer(turn: FollowedTurn) -> Reply:
            def report(step: Step) -> None:
                turn.note(step)
                if turn.stopping:  # Stop may have come before the assistant knew of this turn
                    self._assistant.stop(thread)

            return self._assistant.chat(thread, message, files, report, request)

        last = self._assistant.workspace.conversations.messages(thread, last=1)
        with self._starting:
            self.require_idle(thread)
            self.latest[thread] = FollowedTurn(message.strip(), last[0].id if last else 0, answer)
        self.latest[thread].wait(_QUICK)

    def stop(self, thread: str) -> None:
        if turn := self.latest.get(thread):
            turn.stopping = True
        self._assistant.stop(thread)

    def forget_finished(self) -> None:
        """After a deletion: a finished turn's steps and reply may quote what was deleted."""
        for thread, turn in list(self.latest.items()):
            if not turn.running:
                del self.latest[thread]


def _without_figures(title: str) -> str:
    return "".join(filter(str.isalpha, title))
