import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from knowledge.errors import InputError
from knowledge.store.database import DATABASE_FILE, open_database
from knowledge.store.tables import REVISION, metadata
from tests.bank_support import item, start


def test_the_migrations_build_the_declared_tables(workspace):
    options = {"include_name": lambda name, kind, parents: "_by_word" not in (name or "")}
    with workspace.database.reading() as connection:
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == REVISION


def test_an_up_to_date_empty_home_loads_nothing_heavy(workspace):
    workspace.items.put(item("A stem"))
    out, err = start(
        "assert workspace.bank.similar('x', 5) == workspace.sources.search('x', 5) == []\n"
        "assert workspace.bank.index_pending()\n"
        "print({'alembic', 'chromadb', 'torch'} & set(sys.modules))"
    ).communicate()
    assert out == "set()\n", err


def test_processes_that_open_a_new_home_together_all_succeed(workspace):
    code = "print(); input(); workspace.bank.add([item('Stem {}')])"
    processes = [start(code.format(number)) for number in range(3)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        print(file=process.stdin, flush=True)
    assert [process.communicate()[1] for process in processes] == [""] * 3
    assert workspace.bank.count() == 3


def test_a_database_from_a_newer_release_is_refused(tmp_path):
    open_database(tmp_path / DATABASE_FILE).close()
    with closing(sqlite3.connect(tmp_path / DATABASE_FILE)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(InputError, match="newer release"):
        open_database(tmp_path / DATABASE_FILE)


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    (tmp_path / DATABASE_FILE).write_bytes(b"not a database" * 100)
    with pytest.raises(InputError, match=r"itemwright\.sqlite.*bank restore"):
        open_database(tmp_path / DATABASE_FILE)
    assert (tmp_path / DATABASE_FILE).read_bytes() == b"not a database" * 100


def test_files_are_private_to_their_owner(workspace, home):
    workspace.items.put(item("A stem"))
    assert {stat.S_IMODE(file.stat().st_mode) for file in home.iterdir()} == {0o600}


def test_a_kill_during_an_import_keeps_what_was_confirmed_and_no_part_of_the_rest(workspace):
    process = start(
        "from knowledge.store import item_rows\n"
        "workspace.bank.add([item('Confirmed')])\n"
        "create = item_rows.create\n"
        "item_rows.create = lambda *given: (create(*given), print('midway'), input())\n"
        "with workspace.database.reading() as c: c.exec_driver_sql('PRAGMA cache_size = 5')\n"
        "workspace.bank.add([item(f'Stem {n}') for n in range(2000)])"
    )
    assert process.stdout.readline() == "midway\n"
    process.kill()
    process.communicate()
    assert [each.stem for each in workspace.bank.browse().items] == ["Confirmed"]
    assert len(workspace.bank.add([item(f"Stem {n}") for n in range(20)]).added) == 20


def test_a_kill_amid_saves_loses_none_that_was_confirmed(workspace):
    process = start(
        "while True:\n"
        "    stored = workspace.items.put(item('A stem'))\n"
        "    print(workspace.bank.save([stored.id], ['kept'])[0].id)"
    )
    confirmed = [process.stdout.readline() for _ in range(15)]
    process.kill()
    confirmed = "".join(confirmed).split() + process.stdout.read().split()
    process.communicate()
    saved = workspace.bank.browse(limit=None).items
    assert len(confirmed) >= 15
    assert set(confirmed) <= {each.id for each in saved}
    assert {each.tags for each in saved} == {("kept",)}


def test_threads_can_migrate_different_files_at_once(tmp_path):
    files = [tmp_path / f"{number}.sqlite" for number in range(8)]
    with ThreadPoolExecutor(len(files)) as threads:
        for database in list(threads.map(open_database, files)):
            with closing(database), database.reading() as connection:
                assert MigrationContext.configure(connection).get_current_revision() == REVISION
