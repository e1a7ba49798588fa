"""The item model. An option carries its own key flag, so no letter or index is ever stored."""

import secrets
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

Status = Literal["draft", "in_review", "approved", "retired"]

WRITER = "writer"
GAP = "_____"


def new_id() -> str:
    return secrets.token_hex(6)


class Record(BaseModel):
    """Immutable, so a stored version cannot be changed by accident."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Option(Record):
    text: str
    is_key: bool = False
    rationale: str = ""
    origin: str = WRITER  # or the model, bank or rule that proposed it
    locked: bool = False


class Passage(Record):
    """Text that an item was drawn from, and where it stands."""

    text: str
    document: str = ""
    place: str = ""


class Change(Record):
    """One difference between a variant and its parent. Either side may be empty."""

    old: str
    new: str


class Item(Record):
    id: str = Field(default_factory=new_id)
    stem: str
    options: tuple[Option, ...] = ()
    stem_origin: str = WRITER
    title: str = ""
    explanation: str = ""
    tags: tuple[str, ...] = ()
    status: Status = "draft"
    parent_id: str | None = None
    changes: tuple[Change, ...] = ()
    source: Passage | None = None
    dismissed: tuple[str, ...] = ()  # findings that the writer has waved away
    extra: dict[str, Any] = Field(default_factory=dict)  # a file's other fields, kept as they are

    @property
    def keys(self) -> list[str]:
        return [option.text for option in self.options if option.is_key]

    @property
    def distractors(self) -> list[str]:
        return [option.text for option in self.options if not option.is_key]


class Candidate(Record):
    """A possible distractor in an item's pool. It is ticked when the item has it as an option."""

    text: str
    origins: tuple[str, ...] = ()
    score: float = 0.0
    closeness: float = 0.0  # to the key, 0 to 1
    # waiting: not shown yet; dropped: by the writer; filtered: by a rule, named in `reason`
    state: Literal["waiting", "shown", "dropped", "filtered"] = "waiting"
    reason: str = ""
    rationale: str = ""
    basis: str = ""  # a digest of the stem, key and wish that it was found for
