"""What a reader finds in a file: items, and the places that it could not read."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from knowledge.items import Item, Option

PICTURE = "A picture"
PICTURE_MARK = "[picture]"  # left in the text, so that the gap is seen wherever the item goes


@dataclass(frozen=True)
class Problem:
    place: str  # "line 4", "row 7", "question 2"
    message: str
    id: str = ""  # the item's own id where the file gives one, else the place
    skipped: bool = True  # False when the item was read but for a part, such as a picture
    keyless: Item | None = None  # the item, if all that it lacks is an answer

    def __post_init__(self) -> None:
        object.__setattr__(self, "id", self.id or self.place)

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


Entry = Item | Problem


class Reading(NamedTuple):
    items: list[Item]
    problems: list[Problem]


def item_read(stem: str, options: Iterable[Option], id: str = "", **fields: Any) -> Item:
    """An item from a file. With no id of its own it gets the same one at every reading."""
    options = tuple(options)
    if not id:
        content = repr((stem, sorted((option.text, option.is_key) for option in options)))
        id = hashlib.sha256(content.encode()).hexdigest()[:12]
    return Item(id=id, stem=stem, options=options, **fields)


def checked(item: Item, place: str, unread: Iterable[str] = (), own_id: str = "") -> list[Entry]:
    """The item and a note of its unread parts, or the reason why it cannot be used."""
    if not item.stem.strip():
        return [Problem(place, "The question has no text.", own_id)]
    if not item.keys:
        message = f"No answer is marked for {excerpt(item.stem)}."
        return [Problem(place, message, own_id, keyless=item if item.options else None)]
    if not all(option.text.strip() for option in item.options):
        return [Problem(place, f"An option of {excerpt(item.stem)} is empty.", own_id)]
    notes = [f"{part} in {excerpt(item.stem)} was not read." for part in dict.fromkeys(unread)]
    return [item, *(Problem(place, note, item.id, skipped=False) for note in notes)]


def title_or_excerpt(item: Item) -> str:
    """Platforms list questions by name, so each needs one."""
    return item.title or excerpt(item.stem)[1:-1]


def own_title(title: str, stem: str) -> str:
    """Nothing, if `title` was only made from the stem."""
    return "" if title.strip() == excerpt(stem)[1:-1].strip() else title.strip()


def other_kind(place: str, kind: str, stem: str) -> Problem:
    return Problem(place, f"{excerpt(stem)} is not a multiple-choice question ({kind}).")


def excerpt(text: str) -> str:
    """Enough of `text` to find it by."""
    words = " ".join(text[:200].split())
    return f'"{words}"' if len(words) <= 50 else f'"{words[:50].rstrip()}…"'
