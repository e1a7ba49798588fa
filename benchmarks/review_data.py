"""What the rule benchmarks share: the split, and guidelines that know no writer's material."""

import hashlib
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.data import read_rows
from knowledge.items import Item, Option
from knowledge.settings import load_settings
from knowledge.workspace import Workspace

PARTS = ("report", "tune")


def rows_of(file: Path, part: str, one_in: int = 2) -> list[dict[str, Any]]:
    """One row in `one_in` is for reporting, by a hash of the stem so that repeats stay together."""
    return [
        row
        for row in read_rows(file)
        if PARTS[hashlib.sha256(row["stem"].encode()).digest()[22] % one_in > 0] == part
    ]


def item_of(row: dict[str, Any]) -> Item:
    options = [Option(text=text) for text in row.get("distractors", ())]
    options.insert(row.get("key_index", 0), Option(text=row["key"], is_key=True))
    return Item(id=str(row.get("id", "")), stem=row["stem"], options=tuple(options))


@contextmanager
def empty_workspace() -> Iterator[Workspace]:
    with tempfile.TemporaryDirectory() as home:
        workspace = Workspace(load_settings(home=Path(home)))
        yield workspace
        workspace.close()
