"""Knowledge sheets: what points to an answer, and where each statement comes from."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from knowledge.items import Item, Passage, Record

Part = Literal["complaint", "history", "examination", "tests", "fact"]
CLINICAL_PARTS: tuple[Part, ...] = ("complaint", "history", "examination", "tests")


class Statement(Record):
    part: Part
    text: str
    basis: Literal["source", "notes", "model", "writer"]
    source: Passage | None = None


class Sheet(Record):
    answer: str
    condition: str = ""  # the disease that makes `answer` right
    statements: tuple[Statement, ...] = ()

    @property
    def texts(self) -> list[str]:
        return [one.text for one in self.statements]


_SHEETS = TypeAdapter(list[Sheet])


def sheets_of(item: Item) -> list[Sheet]:
    """A variant has its parent's sheet, then its own. An imported file may hold anything."""
    try:
        return _SHEETS.validate_python(item.extra.get("sheets", []))
    except ValidationError:
        return []


def stored(sheets: Sequence[Sheet]) -> dict[str, Any]:
    """For an item's `extra`."""
    return {"sheets": _SHEETS.dump_python(list(sheets), mode="json", exclude_none=True)}
