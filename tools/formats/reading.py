"""Reading a file of items in any format."""

from importlib import import_module
from pathlib import Path

from knowledge.errors import InputError
from knowledge.items import Item
from tools.formats.catalogue import format_of
from tools.formats.entries import Entry, Problem, Reading
from tools.formats.limits import check_file


def read_items(path: Path, format: str | None = None) -> Reading:
    """The items in a file, and every place that was not read."""
    entries = _entries(path, format)
    return Reading(
        [entry for entry in entries if isinstance(entry, Item)],
        [entry for entry in entries if isinstance(entry, Problem)],
    )


def read_entries(path: Path, format: str | None = None) -> list[Entry]:
    """One entry a question, in the file's order: the item, or why it could not be read."""
    return [entry for entry in _entries(path, format) if isinstance(entry, Item) or entry.skipped]


def _entries(path: Path, format: str | None) -> list[Entry]:
    check_file(path)
    reader = import_module(f"tools.formats.{format_of(path, format).reader}")
    entries = list(reader.read(path))
    if not entries:
        raise InputError(f"{path.name} holds no items.")
    return entries
