"""Work that runs on a thread of its own, so that a reload or a closed tab does not interrupt it."""

import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar

from ui.page.panel import explained

Result = TypeVar("Result")


class Job(Generic[Result]):
    """The thread is a daemon: quitting does not wait for a model."""

    def __init__(self, work: Callable[[], Result]) -> None:
        self.result: Result | None = None
        self.error = ""  # why there is no result
        self.seconds = 0.0
        self._thread = threading.Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def _run(self, work: Callable[[], Result]) -> None:
        began = time.monotonic()
        try:
            self.result = work()
        except Exception as error:
            self.error = explained(error)
        self.seconds = time.monotonic() - began
