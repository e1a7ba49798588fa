"""What the page's tabs share while it is served."""

import secrets
import tempfile
import threading
from pathlib import Path
from typing import Any

from agent.assistant import Assistant
from ui.page.panel import explained
from ui.page.turns import Turns

_PAGE_FIRST = 4  # seconds that loading waits for a browser, whose requests it would slow


class Studio:
    def __init__(self, assistant: Assistant, flags: dict[str, Any], folder: Path) -> None:
        self.assistant = assistant
        self.workspace = assistant.workspace
        self.flags = flags
        self.folder = folder
        self.turns = Turns(assistant)
        self.page_shown = threading.Event()
        self.stop_reports = threading.Event()
        self.downloads: dict[str, Path] = {}
        self.warming: threading.Thread | None = None
        self.warm_up_fault = ""
        self._addresses: dict[Path, str] = {}

    def begin(self) -> None:
        """Load the models, then keep the index up to date, all in the background."""

        def follow_index() -> None:
            warming.join()
            self.workspace.index.follow()

        warming = self.warm_up()
        threading.Thread(target=follow_index, daemon=True).start()

    def warm_up(self) -> threading.Thread:
        def run() -> None:
            self.page_shown.wait(_PAGE_FIRST)
            try:
                self.assistant.warm_up()
            except Exception as error:
                self.warm_up_fault = explained(error)

        self.warm_up_fault = ""
        self.warming = threading.Thread(target=run, daemon=True)
        self.warming.start()
        return self.warming

    def new_file(self, name: str) -> Path:
        """A place for a file that lasts until the page is closed."""
        return Path(tempfile.mkdtemp(dir=self.folder), name)

    def offer(self, file: Path) -> str:
        """The address at which the browser can download `file`."""
        if file not in self._addresses:
            token = secrets.token_urlsafe()
            self.downloads[token], self._addresses[file] = file, f"/download/{token}"
        return self._addresses[file]

    def close(self) -> None:
        self.turns.stop_all()
        self.stop_reports.set()
