"""Alembic's entry point. quizapp passes in its connection, with a transaction already open."""

from alembic import context

from quizapp.store.tables import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
    transactional_ddl=True,
)
with context.begin_transaction():
    context.run_migrations()
