"""The messages of each conversation, and the items that each message quotes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection, delete, func, insert, select, true

from knowledge.store.database import Database, batches
from knowledge.store.item_rows import read
from knowledge.store.tables import items, mentions, messages, versions

_TELLING_STEM = 15  # characters; a shorter one may stand in a message by chance


@dataclass(frozen=True)
class Message:
    id: int
    role: str
    text: str


@dataclass(frozen=True)
class Thread:
    name: str
    opening: str  # its first message
    last_used: datetime


class Conversations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def append(self, thread: str, role: str, text: str, item_ids: Iterable[str] = ()) -> int:
        row = {"thread": thread, "role": role, "text": text, "sent_at": datetime.now(UTC)}
        with self._database.writing() as connection:
            added = connection.execute(insert(messages).returning(messages.c.id), row)
            message_id: int = added.scalar_one()
            _link(connection, message_id, item_ids)
        return message_id

    def link(self, message_id: int, item_ids: Iterable[str]) -> None:
        """Deleting any of these items will delete the message too."""
        with self._database.writing() as connection:
            _link(connection, message_id, item_ids)

    def messages(self, thread: str, last: int | None = None) -> list[Message]:
        """Oldest first."""
        query = select(messages).where(messages.c.thread == thread).order_by(messages.c.id.desc())
        with self._database.reading() as connection:
            rows = connection.execute(query.limit(last)).all()
        return [Message(row.id, row.role, row.text) for row in reversed(rows)]

    def threads(self) -> list[Thread]:
        """The most recently used first."""
        spans = (
            select(func.min(messages.c.id).label("first"), func.max(messages.c.sent_at).label("at"))
            .group_by(messages.c.thread)
            .subquery()
        )
        query = select(messages.c.thread, messages.c.text, spans.c.at).where(
            messages.c.id == spans.c.first
        )
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(spans.c.at.desc())).all()
        return [Thread(name, text, at.replace(tzinfo=at.tzinfo or UTC)) for name, text, at in rows]

    def delete(self, thread: str) -> None:
        """Its unsaved items go too, unless another conversation or a saved variant needs them."""
        quoted = select(mentions.c.item_id).join(messages)
        variant = items.alias()
        parents = select(variant.c.parent_id).where(
            variant.c.saved_at.is_not(None), variant.c.parent_id.is_not(None)
        )
        its_own = delete(items).where(
            items.c.saved_at.is_(None),
            items.c.id.in_(quoted.where(messages.c.thread == thread)),
            items.c.id.not_in(quoted.where(messages.c.thread != thread)),
            items.c.id.not_in(parents),
        )
        with self._database.writing() as connection:
            connection.execute(its_own)
            connection.execute(delete(messages).where(messages.c.thread == thread))
        self._database.scrub()


def delete_quoting(connection: Connection, item_ids: Sequence[str]) -> None:
    """Delete the messages linked to these items, and any other that holds one of their stems."""
    linked = select(mentions.c.message_id).where(mentions.c.item_id.in_(item_ids))
    connection.execute(delete(messages).where(messages.c.id.in_(linked)))
    past = read(connection, select(versions.c.body).where(versions.c.item_id.in_(item_ids)))
    stems = {item.stem for item in past if len(item.stem) >= _TELLING_STEM}
    quoting = [
        row.id
        for row in connection.execute(select(messages.c.id, messages.c.text))
        if any(stem in row.text for stem in stems)
    ]
    for batch in batches(quoting):
        connection.execute(delete(messages).where(messages.c.id.in_(batch)))


def _link(connection: Connection, message_id: int, item_ids: Iterable[str]) -> None:
    linked = select(mentions.c.item_id).where(mentions.c.message_id == message_id)
    for batch in batches(list(item_ids)):
        pairs = (
            select(messages.c.id, items.c.id)
            .join_from(messages, items, true())
            .where(messages.c.id == message_id, items.c.id.in_(batch), items.c.id.not_in(linked))
        )
        connection.execute(insert(mentions).from_select(["message_id", "item_id"], pairs))
