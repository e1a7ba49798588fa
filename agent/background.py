"""Model work done while the writer reads. It gives way the moment that a turn begins."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from knowledge.errors import ItemwrightError, StoppedError

Job = Callable[[threading.Event], object]  # the event is the job's Stop button


class Background:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._turns = 0
        self._stop = threading.Event()
        self._changed = threading.Condition()

    def add(self, name: str, job: Job) -> None:
        """The newest job runs first, and replaces one of the same name."""
        with self._changed:
            self._jobs.pop(name, None)
            self._jobs[name] = job
            self._changed.notify_all()

    @contextmanager
    def paused(self) -> Iterator[None]:
        with self._changed:
            self._turns += 1
            self._stop.set()
        try:
            yield
        finally:
            with self._changed:
                self._turns -= 1
                self._changed.notify_all()

    def start(self) -> None:
        threading.Thread(target=self._work, name="background", daemon=True).start()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._jobs and not self._turns)
                name, job = self._jobs.popitem()
                stop = self._stop = threading.Event()
            try:
                job(stop)
            except StoppedError:
                with self._changed:
                    self._jobs = {name: job} | self._jobs
            except ItemwrightError:
                pass  # The next turn that needs this work meets the same fault, and reports it.
            except Exception as error:
                # Its message could quote an item.
                logging.getLogger(__name__).error("%s failed: %s", name, type(error).__name__)
