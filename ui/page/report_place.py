"""Where one report appears: its progress while it is made, then its figures."""

import threading
from collections.abc import Callable
from typing import Any

from knowledge.errors import InputError, StoppedError
from ui.page.jobs import Job
from ui.page.markup import render
from ui.page.panel import Panel, State, View


class ReportPlace:
    """It lives on the server, so a reload finds the report, or its progress, as it was."""

    def __init__(self, can_stop: bool = False) -> None:
        self.stopping = threading.Event()
        self._can_stop = can_stop
        self._job: Job[str] | None = None
        self._progress = ""

    def component(self) -> Any:
        return Panel(self._view, [self.stop]).component("panel", '<div data-region="report"></div>')

    def start(self, make: Callable[[], str]) -> str:
        """`make` gives the report's HTML."""
        if self._job and self._job.running:
            raise InputError("This report is still being made.")
        self.stopping, self._progress = threading.Event(), ""
        self._job = Job(make)
        return ""

    def advance(self, progress: str) -> None:
        if self.stopping.is_set():
            raise StoppedError
        self._progress = progress

    def stop(self, state: State) -> None:
        self.stopping.set()

    def _view(self, state: State) -> View:
        job = self._job
        running = bool(job and job.running)
        if running:
            html = render("report_progress", progress=self._progress, can_stop=self._can_stop)
        elif job and job.result is None:
            cause = "Stopped." if self.stopping.is_set() else job.error
            html = render("outcome", headline=cause, notes=(), downloads={}, kind="failed")
        else:
            html = (job and job.result) or ""
        return {"regions": {"report": html}, "again": 500 if running else None}
