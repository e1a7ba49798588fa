"""What the page's tabs share while it is served."""

import secrets
import tempfile
import threading
from pathlib import Path
from typing import Any

from agent.assistant import Assistant
from knowledge.errors import InputError
from knowledge.items import Item
from ui.page.jobs import Job
from ui.page.turns import Turns

_PAGE_FIRST = 6  # seconds that loading waits for a browser, whose requests it would slow


class Studio:
    def __init__(self, assistant: Assistant, flags: dict[str, Any], folder: Path) -> None:
        self.assistant = assistant
        self.workspace = assistant.workspace
        self.flags = flags
        self.folder = folder
        self.turns = Turns(assistant)
        self.page_shown = threading.Event()
        self.warm = False
        self.downloads: dict[str, Path] = {}
        self._addresses: dict[Path, str] = {}

    def warm_up(self) -> None:
        """Load the models, then keep the index up to date, all in the background."""

        def load() -> None:
            self.page_shown.wait(_PAGE_FIRST)
            try:
                self.assistant.warm_up()
            finally:
                self.warm = True
            self.workspace.index.follow()

        Job(load)

    def item(self, item_id: str) -> Item:
        if item := self.workspace.items.find(item_id):
            return item
        raise InputError("This item has been deleted.")

    def new_file(self, name: str) -> Path:
        """A place for a file that lasts until the program ends."""
        return Path(tempfile.mkdtemp(dir=self.folder), name)

    def offer(self, file: Path) -> str:
        """The address at which the browser can download `file`."""
        if file not in self._addresses:
            token = secrets.token_urlsafe()
            self.downloads[token], self._addresses[file] = file, f"/download/{token}"
        return self._addresses[file]

    def close(self) -> None:
        for thread in list(self.turns.latest):
            self.turns.stop(thread)
