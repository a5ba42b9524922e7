import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from quizapp.shipped import MIGRATIONS
from quizapp.store import schema, tables
from quizapp.store.database import Database
from quizapp.study import journal, shelf, statistics
from quizapp.study.library import Library

from support.histories import RATES, progress_of

REVISIONS = sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("0*.py"))


def test_the_migrations_give_the_schema_that_the_code_expects(tmp_path):
    database = Database(tmp_path / "migrated.db")
    with database.write() as connection:
        schema.upgrade(connection)
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
    assert schema.revision_of(database) == tables.REVISION == REVISIONS[-1]


@pytest.mark.parametrize("revision", REVISIONS)
def test_a_stored_database_of_each_revision_opens_whole(home, write_deck, revision):
    home.folder.mkdir()
    with closing(sqlite3.connect(home.database)) as db:
        db.executescript((Path(__file__).parent / "revisions" / f"{revision}.sql").read_text())
    with Library.open(home) as library:
        shelf.add(library, write_deck(RATES))
        states = list(progress_of(library).values())
        assert [(s.reviews, s.lapses, s.suspended) for s in states] == [
            (3, 1, 0),
            (1, 0, 1),
            (0, 0, 0),
        ]
        assert statistics.gather(library).reviews == 4
        assert journal.undo(library).label == "suspend"


def test_a_database_from_a_newer_quizapp_is_refused_untouched(run, home):
    run("decks")
    with closing(sqlite3.connect(home.database)) as db, db:
        db.execute("update alembic_version set version_num = '9999'")
    before = home.database.read_bytes()
    result = run("study", "--plain")
    assert (result.exit_code, "newer quizapp" in result.stderr) == (1, True)
    assert home.database.read_bytes() == before
