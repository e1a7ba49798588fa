"""How each item did at its latest sitting."""

from collections.abc import Iterable, Mapping

from sqlalchemy import delete, insert, select

from knowledge.items import Item, Record
from knowledge.store.database import Database, batches
from knowledge.store.item_rows import digest
from knowledge.store.tables import item_statistics


class Sitting(Record):
    question: str  # from `question_of`
    examinees: int
    p: float
    item_rest: float | None
    shares: dict[str, float]  # by the option's text, which outlasts a shuffle
    dead: tuple[str, ...]

    def still_dead(self, item: Item) -> list[str]:
        return [text for text in item.distractors if text in self.dead]


def question_of(item: Item) -> str:
    return digest(repr((item.stem.split(), sorted(item.keys))))


class Sittings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, sittings: Mapping[str, Sitting]) -> None:
        with self._database.writing() as connection:
            for ids in batches(list(sittings)):
                rows = [{"item_id": one, "body": sittings[one].model_dump_json()} for one in ids]
                connection.execute(
                    delete(item_statistics).where(item_statistics.c.item_id.in_(ids))
                )
                connection.execute(insert(item_statistics), rows)

    def item_ids(self) -> list[str]:
        with self._database.reading() as connection:
            return list(connection.scalars(select(item_statistics.c.item_id).order_by("item_id")))

    def of(self, items: Iterable[Item]) -> dict[str, Sitting]:
        """By id. Figures lapse once the stem or the key is changed."""
        questions = {item.id: question_of(item) for item in items}
        with self._database.reading() as connection:
            found = {
                item_id: Sitting.model_validate_json(body)
                for ids in batches(list(questions))
                for item_id, body in connection.execute(
                    select(item_statistics).where(item_statistics.c.item_id.in_(ids))
                )
            }
        return {key: one for key, one in found.items() if one.question == questions[key]}
