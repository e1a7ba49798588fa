"""Keeps the index in step with SQL. Chroma is not safe across processes, so one holds it."""

import secrets
import shutil
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import Connection, delete, func, insert, select

from knowledge.embeddings import Embedder
from knowledge.errors import ItemwrightError
from knowledge.index.chroma import ChromaFolder, DamagedIndexError
from knowledge.index.spaces import KINDS, Kind
from knowledge.store.database import Database, batches
from knowledge.store.item_rows import digest, enqueue
from knowledge.store.tables import facts, index_queue

T = TypeVar("T")
Progress = Callable[[int, int], None]  # rows done, rows in all

_BATCH = 128
_MOST_REPAIRS = 3
_REST_AFTER_FAULT = 60  # seconds
_FOLDER_FACT = "index_folder"


class Index:
    def __init__(self, database: Database, home: Path, embedder: Callable[[], Embedder]) -> None:
        self._database = database
        self._root = home / "index"
        self._embedder = embedder
        self._holding = FileLock(home / "index.lock", thread_local=False, mode=0o600)
        self._using = threading.RLock()
        self._updating = threading.Lock()
        self._chroma: ChromaFolder | None = None
        self._repairs = 0
        self._closed = threading.Event()

    def hold(self) -> bool:
        """Take the index until `close`. False while another process has it."""
        with self._using, suppress(Timeout):
            if not self._holding.is_locked:
                self._holding.acquire(blocking=False)
        return self._holding.is_locked

    def pending(self, *kinds: Kind) -> int:
        """How many changes the index has yet to take in."""
        names = [kind.table.name for kind in kinds or KINDS]
        with self._database.reading() as connection:
            waiting = select(func.count()).where(index_queue.c.kind.in_(names))
            return connection.execute(waiting).scalar_one()

    def catch_up(self, kind: Kind, progress: Progress | None = None) -> bool:
        """Take in every pending change. False if that is left to another process."""
        if not self.hold():
            return False
        if self._rows(kind, at_most=1) or self.pending(kind):
            self._with_chroma(lambda chroma: None)  # a lost or damaged index refills the queue
        done = 0
        while not self._closed.is_set() and (waiting := self.pending(kind)):
            if progress:
                progress(done, done + waiting)
            done += self._take_batch(kind)
        if done and progress:
            progress(done, done)
        return True

    def nearest(
        self, kind: Kind, space: str, text: str, n: int, among: Sequence[int] | None = None
    ) -> dict[int, float]:
        """Row numbers and cosines, the closest first; none while another process holds the index.

        A few pending changes are taken in first. A large backlog is not waited for.
        """
        if not self.hold():
            return {}
        vector = self._embedder().embed([text])[0]
        for _attempt in range(2):
            folder = self._with_chroma(lambda chroma: chroma.folder)
            if 0 < self.pending(kind) <= _BATCH:
                self._take_batch(kind)
            found = self._with_chroma(lambda chroma: chroma.nearest(space, vector, n, among))
            if self._chroma and self._chroma.folder == folder:
                break  # else it proved damaged, and was started again
        return found

    def covers(self, kind: Kind) -> bool:
        """Whether `nearest` has just seen every row."""
        return self._holding.is_locked and not self.pending(kind)

    def drop_deleted(self, kind: Kind) -> None:
        """Remove deleted rows' vectors now, with no model. Another holder finds them queued."""
        deleted = select(index_queue.c.number).where(
            index_queue.c.kind == kind.table.name,
            index_queue.c.number.not_in(select(kind.table.c.number)),
        )
        with self._database.reading() as connection:
            numbers = list(connection.scalars(deleted.distinct()))
        if numbers and self._root.exists() and self.hold():
            with self._updating:
                self._with_chroma(lambda chroma: _remove(chroma, kind, numbers))

    def discard(self) -> None:
        """Have the holder, this process or another, build the index again."""
        with self._database.writing() as connection:
            forget_index(connection)

    def follow(self, interval: float = 2) -> None:
        """Take in changes, other processes' too, until `close`. For a background thread."""
        while not self._closed.is_set():
            try:
                for kind in KINDS:
                    self.catch_up(kind)
            except ItemwrightError:  # the next search reports it
                self._closed.wait(_REST_AFTER_FAULT)
            self._closed.wait(interval)

    def close(self) -> None:
        self._closed.set()
        with self._updating, self._using:
            self._close_chroma()
            self._holding.release(force=True)

    def _take_batch(self, kind: Kind) -> int:
        """Tickets go last, so a killed process repeats work and never skips any."""
        queue = select(index_queue.c.ticket, index_queue.c.number)
        oldest = queue.where(index_queue.c.kind == kind.table.name).order_by(index_queue.c.ticket)
        with self._updating:
            with self._database.reading() as connection:
                tickets = {
                    row.ticket: row.number for row in connection.execute(oldest.limit(_BATCH))
                }
                rows = kind.read(connection, list(tickets.values()))
            gone = list(set(tickets.values()) - set(rows))
            vectors = kind.embed(self._embedder(), list(rows.values())) if rows else ()

            def write(chroma: ChromaFolder) -> None:
                for space, batch in zip(kind.spaces, vectors, strict=False):
                    chroma.put(space, list(rows), batch)
                _remove(chroma, kind, gone)

            self._with_chroma(write)
            with self._database.writing() as connection:
                connection.execute(delete(index_queue).where(index_queue.c.ticket.in_(tickets)))
        return len(tickets)

    def _with_chroma(self, use: Callable[[ChromaFolder], T]) -> T:
        with self._using:
            try:
                return use(self._open())
            except DamagedIndexError:
                self._repairs += 1
                if self._repairs > _MOST_REPAIRS:
                    raise  # a full disk, say, which rebuilding would meet again and again
                return use(self._start_again())

    def _open(self) -> ChromaFolder:
        """The folder that SQL names, if it is there and was made by today's embedding model."""
        with self._database.reading() as connection:
            name = connection.scalar(select(facts.c.value).where(facts.c.name == _FOLDER_FACT))
        if not (name and name.startswith(self._model_mark()) and (self._root / name).is_dir()):
            return self._start_again()
        if not (self._chroma and self._chroma.folder.name == name):
            self._close_chroma()
            self._chroma = ChromaFolder(self._root / name)
            if any(self._has_lost_rows(self._chroma, kind) for kind in KINDS):
                return self._start_again()
        return self._chroma

    def _has_lost_rows(self, chroma: ChromaFolder, kind: Kind) -> bool:
        least = self._rows(kind) - self.pending(kind)
        return least > 0 and any(chroma.count(space) < least for space in kind.spaces)

    def _rows(self, kind: Kind, at_most: int | None = None) -> int:
        some = select(kind.table.c.number).where(kind.indexed).limit(at_most).subquery()
        with self._database.reading() as connection:
            return connection.execute(select(func.count()).select_from(some)).scalar_one()

    def _start_again(self) -> ChromaFolder:
        self._close_chroma()
        shutil.rmtree(self._root, ignore_errors=True)
        self._root.mkdir(mode=0o700, exist_ok=True)
        name = f"{self._model_mark()}-{secrets.token_hex(4)}"
        with self._database.writing() as connection:
            forget_index(connection)
            connection.execute(insert(facts), {"name": _FOLDER_FACT, "value": name})
        self._chroma = ChromaFolder(self._root / name)
        return self._chroma

    def _model_mark(self) -> str:
        return digest(self._embedder().name)[:8]

    def _close_chroma(self) -> None:
        if self._chroma:
            self._chroma.close()
        self._chroma = None


def forget_index(connection: Connection) -> None:
    """Disown the index's folder and queue every row."""
    connection.execute(delete(facts).where(facts.c.name == _FOLDER_FACT))
    connection.execute(delete(index_queue))
    for kind in KINDS:
        enqueue(connection, kind.table, kind.indexed)


def _remove(chroma: ChromaFolder, kind: Kind, numbers: Sequence[int]) -> None:
    for space in kind.spaces:
        for batch in batches(numbers):
            chroma.remove(space, batch)
