"""The schema. A change here needs a migration and a new `REVISION`."""

import re
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
)

REVISION = "0002"

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(column_0_label)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)


class _Name(TypeDecorator[str]):
    """Text from outside. PostgreSQL refuses NUL, and no database takes an undecodable byte."""

    impl = String
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Any) -> str | None:
        return value and _UNSTORABLE.sub("\ufffd", value)


class _Prose(_Name):
    impl = Text
    cache_ok = True


def _of_item() -> Column[str]:
    return Column("item_id", ForeignKey("items.id", ondelete="CASCADE"), primary_key=True)


# The item itself is JSON in `versions`. These columns repeat what queries filter on.
items = Table(
    "items",
    metadata,
    Column("number", Integer, primary_key=True),  # its name in the indexes; never reused
    Column("id", _Name, nullable=False, unique=True),
    Column("version", Integer, nullable=False),
    Column("status", String, nullable=False),
    Column("parent_id", _Name, index=True),
    Column("saved_at", DateTime(timezone=True)),  # null: work in progress, not in the bank
    Column("words", Text, nullable=False),
    Index("ix_items_saved", "saved_at", "number", "status"),
    sqlite_autoincrement=True,
)

versions = Table(
    "versions",
    metadata,
    _of_item(),
    Column("number", Integer, primary_key=True),
    Column("fingerprint", String, nullable=False, index=True),
    Column("note", _Prose, nullable=False),
    Column("made_at", DateTime(timezone=True), nullable=False),
    Column("undone", Boolean, nullable=False),
    Column("pool_before", Text, nullable=False),  # JSON: the states that this step changed
    Column("body", Text, nullable=False),
)

tags = Table(
    "tags",
    metadata,
    _of_item(),
    Column("tag", _Name, primary_key=True, index=True),
    sqlite_with_rowid=False,
)

option_texts = Table(
    "option_texts",
    metadata,
    _of_item(),
    Column("digest", String, primary_key=True, index=True),
    sqlite_with_rowid=False,
)

candidates = Table(
    "candidates",
    metadata,
    _of_item(),
    Column("digest", String, primary_key=True),
    Column("position", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

messages = Table(
    "messages",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("thread", _Name, nullable=False, index=True),
    Column("role", String, nullable=False),
    Column("text", _Prose, nullable=False),
    Column("sent_at", DateTime(timezone=True), nullable=False),
    sqlite_autoincrement=True,
)

mentions = Table(
    "mentions",
    metadata,
    _of_item(),
    Column(
        "message_id", ForeignKey("messages.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
)

documents = Table(
    "documents",
    metadata,
    Column("name", _Name, primary_key=True),
    Column("fingerprint", String, nullable=False, unique=True),
    Column("added_at", DateTime(timezone=True), nullable=False),
)

passages = Table(
    "passages",
    metadata,
    Column("number", Integer, primary_key=True),
    Column(
        "document", ForeignKey("documents.name", ondelete="CASCADE"), nullable=False, index=True
    ),
    Column("place", _Prose, nullable=False),
    Column("text", _Prose, nullable=False),
    Column("words", Text, nullable=False),
    sqlite_autoincrement=True,
)

# Rows whose vectors are out of date. Any process adds to it; the index's holder works it off.
index_queue = Table(
    "index_queue",
    metadata,
    Column("ticket", Integer, primary_key=True),
    Column("kind", String, nullable=False, index=True),  # the name of the row's table
    Column("number", Integer, nullable=False),
    sqlite_autoincrement=True,
)

facts = Table(
    "facts",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", Text, nullable=False),
)

# Apart from `versions`, so that an analysis is no edit and no variant inherits its figures.
item_statistics = Table(
    "item_statistics", metadata, _of_item(), Column("body", Text, nullable=False)
)

# Which item each coded row of a rating sheet is. It holds no item text.
studies = Table(
    "studies",
    metadata,
    Column("id", String, primary_key=True),
    Column("body", Text, nullable=False),
)
