"""What is embedded for each kind of row."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sqlalchemy import Connection, Table, select, true

from knowledge.embeddings import Embedder, Vectors
from knowledge.items import Item, Passage
from knowledge.store import item_rows
from knowledge.store.tables import items, passages

_KEY_WEIGHT = 0.5  # beside the stem's 1, in the vector of a whole item


@dataclass(frozen=True)
class Kind:
    table: Table
    indexed: Any  # the condition on the rows that belong in the index
    spaces: tuple[str, ...]  # one Chroma collection each
    read: Callable[[Connection, Sequence[int]], dict[int, Any]]
    embed: Callable[[Embedder, Sequence[Any]], tuple[Vectors, ...]]  # in the order of `spaces`


def key_text(item: Item) -> str:
    return "; ".join(item.keys)


def _read_items(connection: Connection, numbers: Sequence[int]) -> dict[int, Item]:
    return item_rows.read_by_number(connection, numbers, item_rows.IN_USE)


def _embed_items(embedder: Embedder, batch: Sequence[Item]) -> tuple[Vectors, ...]:
    stems = embedder.embed([item.stem for item in batch])
    keys = embedder.embed([key_text(item) for item in batch])
    wholes = stems + np.float32(_KEY_WEIGHT) * keys
    return stems, keys, wholes / np.linalg.norm(wholes, axis=1, keepdims=True)


def _read_passages(connection: Connection, numbers: Sequence[int]) -> dict[int, Passage]:
    rows = connection.execute(select(passages).where(passages.c.number.in_(numbers)))
    return {r.number: Passage(text=r.text, document=r.document, place=r.place) for r in rows}


def _embed_passages(embedder: Embedder, batch: Sequence[Passage]) -> tuple[Vectors, ...]:
    return (embedder.embed([passage.text for passage in batch]),)


ITEMS = Kind(items, item_rows.IN_USE, ("stem", "key", "whole"), _read_items, _embed_items)
PASSAGES = Kind(passages, true(), ("passage",), _read_passages, _embed_passages)
KINDS = (ITEMS, PASSAGES)
