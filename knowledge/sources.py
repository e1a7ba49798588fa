"""The writer's source documents, kept as passages."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select

from knowledge.embeddings import Embedder
from knowledge.errors import InputError
from knowledge.index.index import Index, Progress
from knowledge.index.spaces import PASSAGES
from knowledge.items import Passage
from knowledge.store import tables
from knowledge.store.database import Database, batches
from knowledge.store.item_rows import digest, enqueue
from knowledge.store.words import WordSearch, fused, terms_of

_DOCUMENTS, _PASSAGES = tables.documents, tables.passages


@dataclass(frozen=True)
class Document:
    name: str
    passages: int


class Sources:
    def __init__(self, database: Database, index: Index, embedder: Embedder) -> None:
        self._database = database
        self._index = index
        self._embedder = embedder

    def add(self, name: str, passages: Sequence[Passage]) -> str:
        """Store a document and return its name here. Indexing waits for `index_pending`.

        The same text is stored once. Other text under a name in use gets a numbered name.
        """
        if not passages:
            raise InputError(f"{name} has no text.")
        mark = digest(json.dumps([passage.text for passage in passages]))
        with self._database.writing() as connection:
            same = select(_DOCUMENTS.c.name).where(_DOCUMENTS.c.fingerprint == mark)
            if known := connection.scalar(same):
                return known
            name = _free_name(connection, name)
            document = {"name": name, "fingerprint": mark, "added_at": datetime.now(UTC)}
            connection.execute(insert(_DOCUMENTS), document)
            for batch in batches(passages):
                connection.execute(insert(_PASSAGES), [_row(name, passage) for passage in batch])
            enqueue(connection, _PASSAGES, *_within(name))
        return name

    def remove(self, name: str) -> None:
        with self._database.writing() as connection:
            enqueue(connection, _PASSAGES, *_within(name))
            if not connection.execute(delete(_DOCUMENTS).where(_DOCUMENTS.c.name == name)).rowcount:
                raise InputError(f"There is no source named {name}.")
        self._database.scrub()
        self._index.drop_deleted(PASSAGES)

    def documents(self) -> list[Document]:
        """Oldest first."""
        sizes = select(_PASSAGES.c.document, func.count()).group_by(_PASSAGES.c.document)
        with self._database.reading() as connection:
            rows = connection.execute(sizes.order_by(func.min(_PASSAGES.c.number)))
            return [Document(name, size) for name, size in rows]

    def passages(self, document: str | None = None) -> list[Passage]:
        """In reading order."""
        return list(self._read(self._numbers(document)).values())

    def search(
        self, query: str, n: int, document: str | None = None
    ) -> list[tuple[Passage, float]]:
        """The best passages by meaning and words together, each with its cosine to `query`."""
        if n < 1 or not self._numbers(document, at_most=1):
            return []
        depth = max(n, 20)
        among = None if document is None else self._numbers(document)
        cosines = self._index.nearest(PASSAGES, "passage", query, depth, among)
        with self._database.reading() as connection:
            words = WordSearch(connection, _PASSAGES, *_within(document))
            rankings = list(cosines), words.having_all(query, depth), words.having_any(query, depth)
        found = dict(list(self._read(fused(*rankings)).items())[:n])
        if by_words := [number for number in found if number not in cosines]:
            cosines |= self._index.nearest(PASSAGES, "passage", query, n, by_words)
        if unindexed := [number for number in found if number not in cosines]:
            vectors = self._embedder.embed([query, *(found[number].text for number in unindexed)])
            cosines.update(zip(unindexed, (vectors[1:] @ vectors[0]).tolist(), strict=True))
        return [(passage, cosines[number]) for number, passage in found.items()]

    def index_pending(self, progress: Progress | None = None) -> bool:
        """Index what is waiting. False if that is left to the process that holds the index."""
        return self._index.catch_up(PASSAGES, progress)

    def _numbers(self, document: str | None, at_most: int | None = None) -> list[int]:
        query = select(_PASSAGES.c.number).where(*_within(document)).order_by(_PASSAGES.c.number)
        with self._database.reading() as connection:
            return list(connection.scalars(query.limit(at_most)))

    def _read(self, numbers: Sequence[int]) -> dict[int, Passage]:
        found: dict[int, Passage] = {}
        with self._database.reading() as connection:
            for batch in batches(numbers):
                found |= PASSAGES.read(connection, batch)
        return {number: found[number] for number in numbers if number in found}


def _within(document: str | None) -> list[Any]:
    return [] if document is None else [_PASSAGES.c.document == document]


def _free_name(connection: Connection, name: str) -> str:
    taken = set(connection.scalars(select(_DOCUMENTS.c.name)))
    names = (name if copy == 1 else f"{name} ({copy})" for copy in count(1))
    return next(free for free in names if free not in taken)


def _row(document: str, passage: Passage) -> dict[str, str]:
    words = " ".join(terms_of(f"{passage.place} {passage.text}"))
    return {"document": document, "place": passage.place, "text": passage.text, "words": words}
