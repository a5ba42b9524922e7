"""Create a database, or bring an older one up to date."""

from collections.abc import Callable

from sqlalchemy import Connection

from quizapp.shipped import MIGRATIONS
from quizapp.store import tables
from quizapp.store.database import DamagedError, Database, StoreError


def revision_of(database: Database) -> str | None:
    """The stored revision, or None if the file is blank. Raises if we cannot open it."""
    with database.read() as connection:
        names = set(connection.exec_driver_sql("SELECT name FROM sqlite_master").scalars())
        if not names:
            return None
        if not {"alembic_version", "events"} <= names:
            raise DamagedError(f"{database.path} is not a quizapp database.")
        stored = str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    if stored != tables.REVISION and stored not in _known_revisions():
        raise StoreError(
            f"{database.path} was written by a newer quizapp and has been left untouched. "
            "Upgrade quizapp to open it."
        )
    return stored


def make_current(database: Database, back_up: Callable[[str], object]) -> None:
    """`back_up` is called with the stored revision before a migration changes anything."""
    stored = revision_of(database)
    if stored == tables.REVISION:
        return
    if stored is None:
        database.run_alone("PRAGMA journal_mode = WAL")
    else:
        back_up(stored)
    with database.write() as connection:
        # Another process may have got here first.
        if revision_of(database) is None:
            _create(connection)
        elif stored is not None:
            upgrade(connection)


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Run the migrations inside the caller's transaction, so that a crash undoes them whole."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


def _create(connection: Connection) -> None:
    # The same schema as the migrations give (a test compares them), without Alembic's import time.
    tables.metadata.create_all(connection)
    connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)")
    connection.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (tables.REVISION,))


def _known_revisions() -> set[str]:
    return {path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("*.py")}
