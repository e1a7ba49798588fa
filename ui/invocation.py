"""What every command shares: the global flags, the workspace and the two output streams."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from knowledge.errors import InputError, ItemwrightError

if TYPE_CHECKING:
    from agent.assistant import Assistant
    from knowledge.settings import Settings
    from knowledge.workspace import Workspace

T = TypeVar("T")
R = TypeVar("R")

# Text from files and models must not be able to drive the terminal.
_CONTROL_CHARACTERS = dict.fromkeys({*range(32), *range(127, 160)} - {9, 10})


@dataclass
class Invocation:
    """The `ctx.obj` of each command. Heavy imports wait until they are needed."""

    as_json: bool = False
    flags: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def settings(self) -> "Settings":
        from knowledge.settings import load_settings

        return load_settings(**self.flags)

    @cached_property
    def workspace(self) -> "Workspace":
        from knowledge.workspace import Workspace

        return Workspace(self.settings)

    @cached_property
    def assistant(self) -> "Assistant":
        from agent.assistant import Assistant

        return Assistant(self.workspace)

    def in_parallel(self, work: Callable[[T], R], jobs: Iterable[T]) -> Iterator[R]:
        """Results in order. The embedded model already uses every core, so it gets one job."""
        from concurrent.futures import ThreadPoolExecutor

        if not self.settings.base_url:
            yield from map(work, jobs)
            return
        with ThreadPoolExecutor(self.settings.parallel) as threads:
            yield from threads.map(work, jobs)

    def emit(self, row: Mapping[str, Any], text: str) -> None:
        """One result: `row` under --json, else `text`."""
        line = json.dumps(row, ensure_ascii=False) if self.as_json else _printable(text)
        print(line, flush=True)


def exit_status(error: ItemwrightError) -> int:
    return 2 if isinstance(error, InputError) else 1


def notify(text: str) -> None:
    """Progress or a notice, kept off standard output."""
    print(f"{_printable(text)}\n", end="", file=sys.stderr, flush=True)  # one write, for threads


def _printable(text: str) -> str:
    return text.translate(_CONTROL_CHARACTERS)
