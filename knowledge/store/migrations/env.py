"""Alembic runs this on the connection, and inside the transaction, that `Database` opened."""

from alembic import context

from knowledge.store.tables import metadata

connection = context.config.attributes["connection"]
context.configure(connection=connection, target_metadata=metadata, render_as_batch=True)
context.run_migrations()
