"""Each item's pool of candidate distractors."""

from collections.abc import Iterable, Mapping

from sqlalchemy import Connection, delete, insert, select

from knowledge.errors import InputError
from knowledge.items import Candidate
from knowledge.language import comparable
from knowledge.store.database import Database
from knowledge.store.item_rows import digest
from knowledge.store.tables import candidates, items


class Pool:
    def __init__(self, database: Database) -> None:
        self._database = database

    def list(self, item_id: str) -> list[Candidate]:
        """In the order in which they were first stored."""
        with self._database.reading() as connection:
            return [*_read(connection, item_id).values()]

    def put(self, item_id: str, candidates: Iterable[Candidate]) -> None:
        """Add candidates, or update those with the same `comparable` text."""
        self._merge(item_id, candidates, to_end=False)

    def append(self, item_id: str, candidates: Iterable[Candidate]) -> None:
        """As `put`, but they move to the end, so that the numbers of earlier ones hold."""
        self._merge(item_id, candidates, to_end=True)

    def _merge(self, item_id: str, candidates: Iterable[Candidate], to_end: bool) -> None:
        given = {comparable(candidate.text): candidate for candidate in candidates}
        with self._database.writing() as connection:
            if not connection.scalar(select(items.c.number).where(items.c.id == item_id)):
                raise InputError(f"There is no item {item_id}. It may have been deleted.")
            pool = _read(connection, item_id)
            staying = {name: one for name, one in pool.items() if not (to_end and name in given)}
            _write(connection, item_id, staying | given)


def move_candidates(
    connection: Connection, item_id: str, states: Mapping[str, str]
) -> dict[str, str]:
    """Set states by text, adding any text that the pool lacks. Returns the way back."""
    if not states:
        return {}
    pool, before = _read(connection, item_id), {}
    for text, state in states.items():
        candidate = pool.get(comparable(text)) or Candidate(text=text, state="shown")
        if candidate.state != state:
            before[text] = str(candidate.state)
        pool[comparable(text)] = candidate.but(state=state)
    _write(connection, item_id, pool)
    return before


def _read(connection: Connection, item_id: str) -> dict[str, Candidate]:
    query = select(candidates.c.body).where(candidates.c.item_id == item_id)
    bodies = connection.scalars(query.order_by(candidates.c.position))
    return {comparable(found.text): found for found in map(Candidate.model_validate_json, bodies)}


def _write(connection: Connection, item_id: str, pool: Mapping[str, Candidate]) -> None:
    connection.execute(delete(candidates).where(candidates.c.item_id == item_id))
    rows = [
        {"digest": digest(text), "position": position, "body": candidate.model_dump_json()}
        for position, (text, candidate) in enumerate(pool.items())
    ]
    if rows:
        connection.execute(insert(candidates).values(item_id=item_id), rows)
