"""Opening the database, bringing its schema up to date, and transactions."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import DatabaseError, IntegrityError

from knowledge.errors import InputError, ItemwrightError
from knowledge.store.tables import REVISION

T = TypeVar("T")

_MIGRATING = threading.Lock()  # Alembic keeps the running migration in module globals

DATABASE_FILE = "itemwright.sqlite"
PATIENCE = 120  # seconds to wait for another process's write, such as a large import

_PRAGMAS = (
    "foreign_keys = ON",
    "synchronous = FULL",
    "cache_size = -32000",
    "journal_size_limit = 16000000",  # else the log stays as large as the largest import
)


class DamagedDatabaseError(InputError):
    """The file is not a sound database."""


class Database:
    """Safe across threads and processes. What a `writing` block did is on disk when it ends."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.on_sqlite = engine.dialect.name == "sqlite"

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except IntegrityError:
            raise
        except DatabaseError as error:
            message = f"Cannot use the database {self.engine.url.database}: {error.orig}."
            if type(error.orig) is sqlite3.DatabaseError:  # other faults have subclasses
                raise DamagedDatabaseError(
                    f"{message} Restore a backup with `itemwright bank restore FILE`."
                ) from error
            raise ItemwrightError(message) from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One writer at a time, so that what it has read still holds when it commits."""
        with self.reading() as connection:
            lock = "BEGIN IMMEDIATE" if self.on_sqlite else "SELECT pg_advisory_xact_lock(1)"
            connection.exec_driver_sql(lock)
            yield connection
            connection.commit()

    def migrate(self) -> None:
        with _MIGRATING, self.writing() as connection:
            if _revision_of(connection) != REVISION:
                _upgrade(connection)

    def scrub(self) -> None:
        """Remove deleted text from the word indexes, the file's spare room and the log."""
        if not self.on_sqlite:
            return
        with self.writing() as connection:
            for index in ("items_by_word", "passages_by_word"):
                connection.exec_driver_sql(f"INSERT INTO {index}({index}) VALUES ('optimize')")
        with self.reading() as connection:
            connection.exec_driver_sql("VACUUM")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()


def open_database(file: Path) -> Database:
    engine = create_engine(
        URL.create("sqlite", database=str(file)),
        connect_args={"timeout": PATIENCE, "isolation_level": None},
        hide_parameters=True,  # item text stays out of tracebacks
        max_overflow=-1,
    )
    event.listen(engine, "connect", _configure)
    database = Database(engine)
    try:
        # SQLite refuses, without waiting, one of two processes that switch a new file to WAL.
        with FileLock(file.with_suffix(".lock"), mode=0o600):
            if not file.exists():
                file.touch(mode=0o600)  # the log files copy this mode
            with database.reading() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                current = _revision_of(connection) == REVISION
            if not current:
                database.migrate()
    except OSError as error:
        raise InputError(f"Cannot open {file}: {error.strerror}.") from error
    return database


def _revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.scalar(text("SELECT version_num FROM alembic_version"))


def batches(values: Sequence[T], size: int = 500) -> Iterator[Sequence[T]]:
    """Databases limit the number of values in one statement."""
    return (values[first : first + size] for first in range(0, len(values), size))


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    for setting in _PRAGMAS:
        connection.execute(f"PRAGMA {setting}")


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "knowledge.store:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if _revision_of(connection) not in {None, *known}:
        raise InputError(
            "This work was saved by a newer release of Itemwright. Upgrade Itemwright to open it; "
            "nothing has been changed."
        )
    command.upgrade(config, "head")
