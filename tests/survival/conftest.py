import sqlite3
import sys
from contextlib import closing

import pytest

collect_ignore_glob = ["*"] if sys.platform == "win32" else []


@pytest.fixture
def stored_reviews():
    """Checks that a database is sound and that its caches agree with its log."""

    def count(path):
        with closing(sqlite3.connect(path)) as db:
            assert db.execute("pragma integrity_check").fetchall() == [("ok",)]
            counts = db.execute(
                "select (select count(*) from events where kind = 1),"
                " (select total(reviews) from cards), (select total(answers) from totals)"
            ).fetchone()
        assert len(set(counts)) == 1
        return counts[0]

    return count
