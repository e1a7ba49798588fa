"""Set POSTGRESQL_TEST_URL to a database that may be written to, and install psycopg."""

import os
import secrets

import pytest
from sqlalchemy import create_engine

from knowledge import workspace as workspace_module
from knowledge.items import Candidate, Passage
from knowledge.store.database import Database
from tests.bank_support import examples, ids, item, word_embedder  # noqa: F401

URL = os.environ.get("POSTGRESQL_TEST_URL", "")
pytestmark = pytest.mark.skipif(not URL, reason="POSTGRESQL_TEST_URL is not set")


@pytest.fixture(autouse=True)
def postgresql(monkeypatch):
    schema = f"test_{secrets.token_hex(4)}"
    database = Database(create_engine(URL, connect_args={"options": f"-c search_path={schema}"}))
    with database.writing() as connection:
        connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
    database.migrate()
    monkeypatch.setattr(workspace_module, "open_database", lambda file: database)
    yield
    with database.writing() as connection:
        connection.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")
    database.close()


def test_the_same_code_runs_on_postgresql(workspace):
    bank = workspace.bank
    assert [len(bank.add(examples()).added) for _ in range(2)] == [4, 0]
    for query, expected in {"hormones": "insulin", "renal": "kidney", "瘡": "ja"}.items():
        assert ids(bank.search(query)) == [expected]
    draft = workspace.items.put(item("Where is bile stored?"))
    workspace.pool.put(draft.id, [Candidate(text="Liver")])
    workspace.items.put(draft.but(stem="Changed"), "edited", {"Liver": "dropped"})
    assert workspace.items.undo(draft.id) == draft
    workspace.conversations.link(workspace.conversations.append("t", "user", "Hi"), [draft.id])
    assert [thread.opening for thread in workspace.conversations.threads()] == ["Hi"]
    assert bank.save([draft.id], ["liver"]) == bank.browse(tag="liver").items
    bank.delete([draft.id])
    assert (bank.tags(), workspace.conversations.messages("t")) == ({}, [])
    workspace.sources.add("notes", [Passage(text="Roots drink."), Passage(text="Leaves fall.")])
    assert workspace.sources.search("leaves", 1, "notes")[0][0].text == "Leaves fall."
