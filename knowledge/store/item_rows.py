"""How an item is laid out in rows. Each function works inside its caller's transaction."""

import json
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from hashlib import blake2b
from typing import Any

from sqlalchemy import Connection, Select, Table, delete, func, insert, literal, select, update

from knowledge.errors import InputError
from knowledge.items import Item
from knowledge.language import comparable
from knowledge.store.database import batches
from knowledge.store.tables import index_queue, items, option_texts, tags, versions
from knowledge.store.words import terms_of

IN_BANK = items.c.saved_at.is_not(None)
IN_USE = IN_BANK & (items.c.status != "retired")


def digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=12).hexdigest()


def fingerprint(item: Item) -> str:
    """The same for the same stem, options and keys, whatever their order and spacing."""
    options = sorted((option.text.split(), option.is_key) for option in item.options)
    return digest(json.dumps([item.stem.split(), options]))


def current_bodies(*other_columns: Any) -> Any:
    is_current = (versions.c.item_id == items.c.id) & (versions.c.number == items.c.version)
    return select(versions.c.body, *other_columns).join_from(items, versions, is_current)


def read(connection: Connection, query: Select[Any]) -> list[Item]:
    return [Item.model_validate_json(body) for body in connection.scalars(query)]


def read_by_id(connection: Connection, ids: Iterable[str]) -> dict[str, Item]:
    return {
        item.id: item
        for batch in batches(list(ids))
        for item in read(connection, current_bodies().where(items.c.id.in_(batch)))
    }


def read_by_number(
    connection: Connection, numbers: Sequence[int], *conditions: Any
) -> dict[int, Item]:
    return {
        number: Item.model_validate_json(body)
        for batch in batches(numbers)
        for body, number in connection.execute(
            current_bodies(items.c.number).where(items.c.number.in_(batch), *conditions)
        )
    }


def create(connection: Connection, new: Sequence[Item], note: str, in_bank: bool) -> None:
    now = datetime.now(UTC)
    first = {"version": 1, "saved_at": now if in_bank else None}
    for batch in batches(new):
        connection.execute(insert(items), [_columns(item) | first for item in batch])
        connection.execute(insert(versions), [_version(item, 1, note, now, {}) for item in batch])
        _insert_lookups(connection, batch)
        queue_for_index(connection, [item.id for item in batch])


def add_version(
    connection: Connection, item: Item, note: str, pool_before: Mapping[str, str] | None = None
) -> None:
    make_current(connection, item, record_version(connection, item, note, pool_before or {}))


def record_version(
    connection: Connection,
    item: Item,
    note: str,
    pool_before: Mapping[str, str],
    undone: bool = False,
) -> int:
    """Add to the history alone. Returns the version's number."""
    newest = select(func.max(versions.c.number)).where(versions.c.item_id == item.id)
    if (last := connection.scalar(newest)) is None:
        raise InputError(f"There is no item {item.id}. It may have been deleted.")
    row = _version(item, last + 1, note, datetime.now(UTC), pool_before)
    connection.execute(insert(versions), row | {"undone": undone})
    return last + 1


def make_current(connection: Connection, item: Item, version: int) -> None:
    changes = _columns(item) | {"version": version}
    connection.execute(update(items).where(items.c.id == changes.pop("id")).values(changes))
    for table in (tags, option_texts):
        connection.execute(delete(table).where(table.c.item_id == item.id))
    _insert_lookups(connection, [item])
    queue_for_index(connection, [item.id])


def enter_bank(connection: Connection, ids: Sequence[str]) -> list[str]:
    """Move work in progress into the bank. Returns the ids that were not there before."""
    saving = update(items).values(saved_at=datetime.now(UTC)).returning(items.c.id)
    entered: list[str] = []
    for batch in batches(ids):
        if new := list(connection.scalars(saving.where(items.c.id.in_(batch), ~IN_BANK))):
            queue_for_index(connection, new)
            entered += new
    return entered


def queue_for_index(connection: Connection, ids: Sequence[str]) -> None:
    enqueue(connection, items, IN_BANK, items.c.id.in_(ids))


def enqueue(connection: Connection, table: Table, *conditions: Any) -> None:
    """Tell the index's holder that these rows have changed, or are about to go."""
    rows = select(literal(table.name), table.c.number).where(*conditions)
    connection.execute(insert(index_queue).from_select(["kind", "number"], rows))


def _columns(item: Item) -> dict[str, Any]:
    texts = [item.title, item.stem, *(option.text for option in item.options), *item.tags]
    words = " ".join(terms_of(" ".join(texts)))
    return {"id": item.id, "status": item.status, "parent_id": item.parent_id, "words": words}


def _version(
    item: Item, number: int, note: str, now: datetime, pool_before: Mapping[str, str]
) -> dict[str, Any]:
    return {
        "item_id": item.id,
        "number": number,
        "fingerprint": fingerprint(item),
        "note": note,
        "made_at": now,
        "undone": False,
        "pool_before": json.dumps(pool_before),
        "body": item.model_dump_json(),
    }


def _insert_lookups(connection: Connection, batch: Sequence[Item]) -> None:
    if tagged := [{"item_id": item.id, "tag": tag} for item in batch for tag in set(item.tags)]:
        connection.execute(insert(tags), tagged)
    if offered := [
        {"item_id": item.id, "digest": digest(text)}
        for item in batch
        for text in {comparable(option.text) for option in item.options}
    ]:
        connection.execute(insert(option_texts), offered)
