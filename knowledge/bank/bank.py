"""Saving, browsing, searching and removing the bank's items."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, delete, func, select

from knowledge.bank.importing import Imported, import_items
from knowledge.embeddings import Embedder
from knowledge.errors import InputError, ModelError
from knowledge.index.chroma import DamagedIndexError
from knowledge.index.index import Index, Progress
from knowledge.index.spaces import ITEMS, key_text
from knowledge.items import Item, Status
from knowledge.language import comparable
from knowledge.store import item_rows
from knowledge.store.conversations import delete_quoting
from knowledge.store.database import Database, batches
from knowledge.store.item_rows import IN_BANK, IN_USE, current_bodies
from knowledge.store.tables import items, option_texts, tags
from knowledge.store.words import WordSearch, fused

_LEAST_RELATED = 0.35  # cosine between a query and an item
_CLEARLY_RELATED = 0.45
_FAR_BEHIND = 0.2  # the closest item
_MOST_BY_MEANING = 200
_MOST_FILTERED = 1_000  # matches that `browse` pages through

_NEWEST = select(items.c.number).order_by(items.c.saved_at.desc(), items.c.number.desc())


@dataclass(frozen=True)
class Listing:
    items: list[Item]
    total: int  # on every page together


@dataclass(frozen=True)
class Family:
    parent: Item | None
    siblings: list[Item]
    children: list[Item]


class Bank:
    def __init__(self, database: Database, index: Index, embedder: Embedder) -> None:
        self._database = database
        self._index = index
        self._embedder = embedder

    def add(self, given: Iterable[Item], note: str = "imported", update: bool = False) -> Imported:
        """Import all of `given` or none. Indexing waits for `index_pending`."""
        with self._database.writing() as connection:
            return import_items(connection, list(given), note, in_bank=True, update=update)

    def receive(self, given: Iterable[Item], note: str) -> list[Item]:
        """Store items from outside as work in progress. One that is known comes back as stored."""
        with self._database.writing() as connection:
            ids = import_items(connection, list(given), note, in_bank=False).ids
            stored = item_rows.read_by_id(connection, ids)
        return [stored[item_id] for item_id in dict.fromkeys(ids)]

    def save(
        self, ids: Sequence[str], tags: Sequence[str] = (), status: Status | None = None
    ) -> list[Item]:
        """Put stored items in the bank. Pass a `status` only on a person's word."""

        def saved(item: Item) -> Item:
            return retagged(item, tags).but(status=status or item.status)

        return self._change(ids, saved, "saved")

    def set_status(self, ids: Sequence[str], status: Status) -> list[Item]:
        """Call this only on a person's word."""
        return self._change(ids, lambda item: item.but(status=status), f"marked {status}")

    def tag(
        self, ids: Sequence[str], add: Sequence[str] = (), remove: Sequence[str] = ()
    ) -> list[Item]:
        return self._change(ids, lambda item: retagged(item, add, remove), "tags changed")

    def delete(self, ids: Sequence[str]) -> None:
        """Erase items with their versions, candidates, vectors and the messages that quote them."""
        with self._database.writing() as connection:
            for batch in batches(list(_require(connection, ids))):
                delete_quoting(connection, batch)
                item_rows.queue_for_index(connection, batch)
                connection.execute(delete(items).where(items.c.id.in_(batch)))
        self._database.scrub()
        self._index.drop_deleted(ITEMS)

    def count(self) -> int:
        """Retired items included."""
        return self.browse(limit=0, retired=True).total

    def holds(self, item_id: str) -> bool:
        return self._any(IN_BANK, items.c.id == item_id)

    def browse(
        self,
        query: str = "",
        status: Status | None = None,
        tag: str | None = None,
        offset: int = 0,
        limit: int | None = 50,
        retired: bool = False,
    ) -> Listing:
        """The last saved first, or the best match for `query`.

        Retired items are left out, unless `retired` or `status` asks for them.
        """
        conditions = _filters(status, tag, retired)
        if query.strip():
            found = self._search(query, _MOST_FILTERED, conditions)
            return Listing(found[offset:][:limit], len(found))
        with self._database.reading() as connection:
            total = connection.execute(select(func.count()).where(*conditions)).scalar_one()
            numbers = list(
                connection.scalars(_NEWEST.where(*conditions).offset(offset).limit(limit))
            )
        return Listing(list(self._read(numbers).values()), total)

    def tags(self) -> dict[str, int]:
        """Each tag, and how many items bear it."""
        unsaved = select(items.c.id).where(~IN_BANK)  # few, so quicker than a join
        query = select(tags.c.tag, func.count()).where(tags.c.item_id.not_in(unsaved))
        with self._database.reading() as connection:
            rows = connection.execute(query.group_by(tags.c.tag))
            return dict(sorted((tag, count) for tag, count in rows))

    def family(self, item: Item) -> Family:
        def having(*conditions: Any) -> list[Item]:
            query = current_bodies().where(items.c.id != item.id, *conditions)
            with self._database.reading() as connection:
                return item_rows.read(connection, query.order_by(items.c.number))

        children = having(items.c.parent_id == item.id)
        if not item.parent_id:
            return Family(None, [], children)
        parent = next(iter(having(items.c.id == item.parent_id)), None)
        return Family(parent, having(items.c.parent_id == item.parent_id), children)

    def search(
        self, query: str, n: int = 10, status: Status | None = None, tag: str | None = None
    ) -> list[Item]:
        """By meaning and by words together. Ask `searched_by_meaning` afterwards."""
        return self._search(query, n, _filters(status, tag))

    def about(self, topic: str, status: Status | None = None) -> list[Item]:
        """Every item that is clearly on `topic`, the last saved first."""
        conditions = _filters(status, None)
        if not self._any(*conditions):
            return []
        numbers = self._related(topic, _MOST_BY_MEANING, _CLEARLY_RELATED, conditions)
        with self._database.reading() as connection:
            numbers += WordSearch(connection, items, *conditions).having_all(topic, _MOST_FILTERED)
            newest = connection.scalars(_NEWEST.where(items.c.number.in_(numbers))).all()
        return list(self._read(newest, *conditions).values())

    def searched_by_meaning(self) -> bool:
        """False if another process holds the index, or it is not yet complete."""
        return not self._any(IN_USE) or self._index.covers(ITEMS)

    def similar(
        self, text: str, n: int, by: Literal["stem", "key"] = "stem"
    ) -> list[tuple[Item, float]]:
        """The items whose stem or key is closest to `text`, with the cosine. None is retired."""
        if n < 1 or not self._any(IN_USE):
            return []
        cosines = self._index.nearest(ITEMS, by, text, n)
        found = [(item, cosines[number]) for number, item in self._read(cosines, IN_USE).items()]
        if not self._index.covers(ITEMS):
            seen = {item.id for item, _ in found}
            others = [item for item in self.sharing_words(text, n) if item.id not in seen]
            texts = [item.stem if by == "stem" else key_text(item) for item in others]
            vectors = self._embedder.embed([text, *texts])
            found += zip(others, (vectors[1:] @ vectors[0]).tolist(), strict=True)
        return sorted(found, key=lambda pair: -pair[1])[:n]

    def sharing_words(self, text: str, n: int) -> list[Item]:
        with self._database.reading() as connection:
            numbers = WordSearch(connection, items, IN_USE).having_any(text, n)
        return list(self._read(numbers).values())

    def with_option(self, text: str, n: int) -> list[Item]:
        """Items that offer `text`, as a key or as a distractor."""
        offering = option_texts.c.digest == item_rows.digest(comparable(text))
        query = current_bodies().join(option_texts, option_texts.c.item_id == items.c.id)
        with self._database.reading() as connection:
            return item_rows.read(connection, query.where(offering, IN_USE).limit(n))

    def index_pending(self, progress: Progress | None = None) -> bool:
        """Index what is waiting. False if that is left to the process that holds the index."""
        return self._index.catch_up(ITEMS, progress)

    def _search(self, query: str, n: int, conditions: list[Any]) -> list[Item]:
        if n < 1 or not query.strip() or not self._any(*conditions):
            return []
        depth = max(n, 30)
        related = self._related(query, min(depth, _MOST_BY_MEANING), _LEAST_RELATED, conditions)
        named = select(items.c.number).where(items.c.id == query.strip())
        with self._database.reading() as connection:
            words = WordSearch(connection, items, *conditions)
            ranked = fused(words.having_all(query, depth), related, words.having_any(query, depth))
            ranked[:0] = connection.scalars(named)
        return list(self._read(ranked, *conditions).values())[:n]

    def _related(self, text: str, n: int, least: float, conditions: list[Any]) -> list[int]:
        among = None
        if len(conditions) > 1:  # the few items with a tag would be crowded out by the rest
            allowed = select(items.c.number).where(*conditions).limit(_MOST_FILTERED + 1)
            with self._database.reading() as connection:
                among = list(connection.scalars(allowed))
            if len(among) > _MOST_FILTERED:
                among, n = None, _MOST_BY_MEANING
        try:
            cosines = self._index.nearest(ITEMS, "whole", text, n, among)
        except (ModelError, DamagedIndexError):
            return []
        least = max(least, max(cosines.values(), default=0) - _FAR_BEHIND)
        return [number for number, cosine in cosines.items() if cosine >= least]

    def _any(self, *conditions: Any) -> bool:
        first = select(items.c.number).where(*conditions).limit(1)
        with self._database.reading() as connection:
            return connection.scalar(first) is not None

    def _read(self, numbers: Iterable[int], *conditions: Any) -> dict[int, Item]:
        wanted = list(numbers)
        with self._database.reading() as connection:
            found = item_rows.read_by_number(connection, wanted, *conditions)
        return {number: found[number] for number in wanted if number in found}

    def _change(self, ids: Sequence[str], change: Callable[[Item], Item], note: str) -> list[Item]:
        changed = []
        with self._database.writing() as connection:
            for stored in _require(connection, ids).values():
                changed.append(item := change(stored))
                if item.status == "approved" != stored.status and not (
                    item.keys and item.distractors
                ):
                    raise InputError(f"Item {item.id} needs a key and a distractor to be approved.")
                if item != stored:
                    item_rows.add_version(connection, item, note)
            item_rows.enter_bank(connection, ids)
        return changed


def _filters(status: Status | None, tag: str | None, retired: bool = False) -> list[Any]:
    conditions: list[Any] = [IN_BANK if retired or status else IN_USE]
    if status:
        conditions.append(items.c.status == status)
    if tag:
        conditions.append(items.c.id.in_(select(tags.c.item_id).where(tags.c.tag == tag)))
    return conditions


def _require(connection: Connection, ids: Sequence[str]) -> dict[str, Item]:
    found = item_rows.read_by_id(connection, ids)
    if missing := [item_id for item_id in ids if item_id not in found]:
        raise InputError(f"There is no item {missing[0]}. Nothing was changed.")
    return {item_id: found[item_id] for item_id in ids}


def retagged(item: Item, add: Sequence[str], remove: Sequence[str] = ()) -> Item:
    wanted = dict.fromkeys([*item.tags, *(" ".join(tag.split()) for tag in add)])
    return item.but(tags=tuple(tag for tag in wanted if tag and tag not in remove))
