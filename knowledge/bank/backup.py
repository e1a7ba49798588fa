"""A backup is a zip of the database and of the writer's own profiles and aliases."""

import shutil
import sqlite3
import zipfile
import zlib
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from knowledge.errors import InputError
from knowledge.files import replacing
from knowledge.index.index import forget_index
from knowledge.store.database import DATABASE_FILE, PATIENCE, DamagedDatabaseError, open_database

# Settings stay behind: they may hold an API key, and they describe one machine.
_OWN_FILES = ("profiles/*.yaml", "aliases/*.txt")


def back_up(home: Path, target: Path, overwrite: bool = False) -> None:
    """Safe while Itemwright is running. The file is written whole or not at all."""
    if target.exists() and not overwrite:
        raise InputError(f"{target} exists. Choose another name, or pass --overwrite.")
    open_database(home / DATABASE_FILE).close()
    try:
        with TemporaryDirectory(dir=home) as folder, replacing(target) as draft:
            snapshot = Path(folder, DATABASE_FILE)
            _copy_database(home / DATABASE_FILE, snapshot)
            with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                archive.write(snapshot, DATABASE_FILE)
                for file in _own_files(home):
                    archive.write(file, file.relative_to(home))
    except (OSError, sqlite3.Error) as error:
        raise InputError(f"Cannot write {target}: {_cause(error)}.") from error


def restore(home: Path, backup: Path) -> Path | None:
    """Replace the home's work with a backup's. Returns where the work it replaced was put."""
    with TemporaryDirectory(dir=home) as name:
        folder = Path(name)
        _unpack(backup, folder)
        _prepare(folder / DATABASE_FILE, backup)
        kept = _set_aside(home)
        open_database(home / DATABASE_FILE).close()
        _copy_database(folder / DATABASE_FILE, home / DATABASE_FILE)
        for file in _own_files(folder):
            target = home / file.relative_to(folder)
            target.parent.mkdir(mode=0o700, exist_ok=True)
            file.replace(target)
    return kept


def _unpack(backup: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(backup) as archive:
            # Restoring holds the unpacked copy, the live copy and its log at once.
            if (
                3 * sum(file.file_size for file in archive.infolist())
                > shutil.disk_usage(folder).free
            ):
                raise InputError(f"There is not enough free disk space to restore {backup.name}.")
            archive.extract(DATABASE_FILE, folder)
            own = [n for n in archive.namelist() if any(map(Path(n).match, _OWN_FILES))]
            archive.extractall(folder, own)
    except OSError as error:
        raise InputError(f"Cannot read {backup}: {_cause(error)}.") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError) as error:
        raise _not_a_backup(backup) from error


def _prepare(file: Path, backup: Path) -> None:
    """Check the unpacked database and bring it up to date, before anything is replaced."""
    try:
        with closing(sqlite3.connect(file)) as connection:
            sound = connection.execute("PRAGMA quick_check").fetchone() == ("ok",)
            ours = connection.execute("SELECT version_num FROM alembic_version").fetchone()
    except sqlite3.DatabaseError as error:
        raise _not_a_backup(backup) from error
    if not (sound and ours):
        raise _not_a_backup(backup)
    with closing(open_database(file)) as database, database.writing() as connection:
        forget_index(connection)


def _set_aside(home: Path) -> Path | None:
    if not (home / DATABASE_FILE).exists():
        return None
    kept = home / "backups" / f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}.zip"
    kept.parent.mkdir(mode=0o700, exist_ok=True)
    try:
        back_up(home, kept)
    except DamagedDatabaseError:
        kept = kept.with_suffix("")
        kept.mkdir()
        for file in home.glob(f"{DATABASE_FILE}*"):
            file.replace(kept / file.name)
    return kept


def _copy_database(source: Path, target: Path) -> None:
    """SQLite's own copy is one transaction on each side, so other processes may stay open."""
    with (
        closing(sqlite3.connect(source, timeout=PATIENCE)) as reader,
        closing(sqlite3.connect(target, timeout=PATIENCE)) as writer,
    ):
        reader.backup(writer)


def _own_files(home: Path) -> list[Path]:
    return [file for pattern in _OWN_FILES for file in home.glob(pattern) if file.is_file()]


def _not_a_backup(backup: Path) -> InputError:
    return InputError(f"{backup.name} is damaged or is not an Itemwright backup. Nothing changed.")


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
