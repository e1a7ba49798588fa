"""Items, versions, candidates, conversations, sources and the index queue."""

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    _create_items()
    _create_conversations()
    _create_sources()
    op.create_table(
        "index_queue",
        Column("ticket", Integer, primary_key=True),
        Column("kind", String, nullable=False, index=True),
        Column("number", Integer, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "facts", Column("name", String, primary_key=True), Column("value", Text, nullable=False)
    )
    for table in ("items", "passages"):
        _index_words(table)


def _of_item() -> Column[str]:
    return Column("item_id", String, ForeignKey("items.id", ondelete="CASCADE"), primary_key=True)


def _create_items() -> None:
    op.create_table(
        "items",
        Column("number", Integer, primary_key=True),
        Column("id", String, nullable=False, unique=True),
        Column("version", Integer, nullable=False),
        Column("status", String, nullable=False),
        Column("parent_id", String, index=True),
        Column("saved_at", DateTime(timezone=True)),
        Column("words", Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_items_saved", "items", ["saved_at", "number", "status"])
    op.create_table(
        "versions",
        _of_item(),
        Column("number", Integer, primary_key=True),
        Column("fingerprint", String, nullable=False, index=True),
        Column("note", Text, nullable=False),
        Column("made_at", DateTime(timezone=True), nullable=False),
        Column("undone", Boolean, nullable=False),
        Column("pool_before", Text, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "tags",
        _of_item(),
        Column("tag", String, primary_key=True, index=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "option_texts",
        _of_item(),
        Column("digest", String, primary_key=True, index=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "candidates",
        _of_item(),
        Column("digest", String, primary_key=True),
        Column("position", Integer, nullable=False),
        Column("body", Text, nullable=False),
    )


def _create_conversations() -> None:
    op.create_table(
        "messages",
        Column("id", Integer, primary_key=True),
        Column("thread", String, nullable=False, index=True),
        Column("role", String, nullable=False),
        Column("text", Text, nullable=False),
        Column("sent_at", DateTime(timezone=True), nullable=False),
        sqlite_autoincrement=True,
    )
    message = ForeignKey("messages.id", ondelete="CASCADE")
    op.create_table(
        "mentions", _of_item(), Column("message_id", Integer, message, primary_key=True, index=True)
    )


def _create_sources() -> None:
    op.create_table(
        "documents",
        Column("name", String, primary_key=True),
        Column("fingerprint", String, nullable=False, unique=True),
        Column("added_at", DateTime(timezone=True), nullable=False),
    )
    document = ForeignKey("documents.name", ondelete="CASCADE")
    op.create_table(
        "passages",
        Column("number", Integer, primary_key=True),
        Column("document", String, document, nullable=False, index=True),
        Column("place", Text, nullable=False),
        Column("text", Text, nullable=False),
        Column("words", Text, nullable=False),
        sqlite_autoincrement=True,
    )


def _index_words(table: str) -> None:
    index = f"{table}_by_word"
    if op.get_bind().dialect.name == "postgresql":
        op.execute(f"CREATE INDEX {index} ON {table} USING gin (to_tsvector('english', words))")
        return
    op.execute(
        f"CREATE VIRTUAL TABLE {index} USING fts5"
        f"(words, content={table}, content_rowid=number, tokenize='porter unicode61')"
    )
    add = f"INSERT INTO {index}(rowid, words) VALUES (new.number, new.words);"
    drop = f"INSERT INTO {index}({index}, rowid, words) VALUES ('delete', old.number, old.words);"
    op.execute(f"CREATE TRIGGER {index}_add AFTER INSERT ON {table} BEGIN {add} END")
    op.execute(f"CREATE TRIGGER {index}_drop AFTER DELETE ON {table} BEGIN {drop} END")
    op.execute(
        f"CREATE TRIGGER {index}_change AFTER UPDATE OF words ON {table} BEGIN {drop} {add} END"
    )
