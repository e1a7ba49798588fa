"""Every stored item, in the bank or still in progress, with the versions that give undo."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import select, update

from knowledge.items import Item, Status
from knowledge.store import item_rows
from knowledge.store.database import Database
from knowledge.store.pool import move_candidates
from knowledge.store.tables import versions


@dataclass(frozen=True)
class Version:
    number: int
    item: Item
    note: str
    made_at: datetime
    undone: bool


class Items:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, item_id: str) -> Item | None:
        return next(iter(self.find_many([item_id])), None)

    def find_many(self, ids: Iterable[str]) -> list[Item]:
        """In the order asked, less any that do not exist."""
        wanted = list(ids)
        with self._database.reading() as connection:
            found = item_rows.read_by_id(connection, wanted)
        return [found[item_id] for item_id in wanted if item_id in found]

    def put(self, item: Item, note: str = "", pool_states: Mapping[str, str] | None = None) -> Item:
        """Create `item` or add a version, and return it as stored. This never approves.

        `pool_states` moves candidates, named by their text, in the same undoable step.
        """
        with self._database.writing() as connection:
            stored = item_rows.read_by_id(connection, [item.id]).get(item.id)
            item = item.but(status=status_after_edit(stored, item))
            if stored is None:
                item_rows.create(connection, [item], note, in_bank=False)
            moved = move_candidates(connection, item.id, pool_states or {})
            if stored and (moved or stored.model_dump(mode="json") != item.model_dump(mode="json")):
                item_rows.add_version(connection, item, note, moved)
        return item

    def propose(self, item: Item, note: str) -> None:
        """Keep a wording that waits for consent: it is in `versions`, marked undone."""
        with self._database.writing() as connection:
            item_rows.record_version(connection, item, note, {}, undone=True)

    def undo(self, item_id: str) -> Item | None:
        """Step back once more. The version left behind stays in the history, marked undone."""
        standing = select(versions).where(versions.c.item_id == item_id, ~versions.c.undone)
        with self._database.writing() as connection:
            steps = connection.execute(standing.order_by(versions.c.number.desc()).limit(2)).all()
            if len(steps) < 2:
                return None
            last, previous = steps
            connection.execute(
                update(versions)
                .where(versions.c.item_id == item_id, versions.c.number == last.number)
                .values(undone=True)
            )
            move_candidates(connection, item_id, json.loads(last.pool_before))
            item = Item.model_validate_json(previous.body)
            item_rows.make_current(connection, item, previous.number)
        return item

    def versions(self, item_id: str) -> list[Version]:
        """Oldest first."""
        query = select(versions).where(versions.c.item_id == item_id).order_by(versions.c.number)
        with self._database.reading() as connection:
            return [
                Version(
                    row.number,
                    Item.model_validate_json(row.body),
                    row.note,
                    row.made_at.replace(tzinfo=row.made_at.tzinfo or UTC),
                    row.undone,
                )
                for row in connection.execute(query)
            ]


def status_after_edit(stored: Item | None, edited: Item) -> Status:
    """An approval covers the words that were approved: no later wording, and no copy."""
    if edited.status != "approved":
        return edited.status
    if stored is None:
        return "draft"
    if stored.status == "approved" and _wording(stored) != _wording(edited):
        return "in_review"
    return stored.status


def _wording(item: Item) -> object:
    options = sorted((option.text, option.is_key, option.rationale) for option in item.options)
    return item.stem, options, item.explanation
