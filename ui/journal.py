"""The finished items of a batch, kept until it ends, so that a second run can carry on."""

import hashlib
import threading
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from agent.batch import Made

_LINE = TypeAdapter(tuple[int, Made])


class Journal:
    def __init__(self, home: Path, items: Path, job: str) -> None:
        """`job` is all else that decides the results: the command, its options and the model."""
        name = hashlib.sha256(items.read_bytes() + job.encode()).hexdigest()[:24]
        self._file = home / f"batch-{name}.jsonl"
        self._lock = threading.Lock()
        self.finished: dict[int, Made] = {}
        for line in self._file.read_bytes().splitlines() if self._file.exists() else ():
            with suppress(ValidationError):  # a kill may have cut a line short
                self.finished.update([_LINE.validate_json(line)])

    def record(self, number: int, made: Made) -> None:
        with self._lock:
            self._file.touch(mode=0o600)
            with self._file.open("ab") as lines:
                lines.write(b"\n" + _LINE.dump_json((number, made)))

    def discard(self) -> None:
        self._file.unlink(missing_ok=True)
