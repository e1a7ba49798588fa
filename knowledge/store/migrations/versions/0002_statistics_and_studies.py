"""Examinee statistics, and the records that unblind rating studies."""

from alembic import op
from sqlalchemy import Column, ForeignKey, String, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "item_statistics",
        Column("item_id", String, ForeignKey("items.id", ondelete="CASCADE"), primary_key=True),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "studies", Column("id", String, primary_key=True), Column("body", Text, nullable=False)
    )
