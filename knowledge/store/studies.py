"""Rating studies, as JSON. They stay here so that no folder of sheets can unblind a rater."""

from sqlalchemy import insert, select

from knowledge.items import new_id
from knowledge.store.database import Database
from knowledge.store.tables import studies


def add_study(database: Database, body: str) -> None:
    with database.writing() as connection:
        connection.execute(insert(studies), {"id": new_id(), "body": body})


def all_studies(database: Database) -> list[str]:
    with database.reading() as connection:
        return list(connection.scalars(select(studies.c.body)))
