"""Whole copies of a database, taken and put back while it may be in use."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from quizapp.store.database import LOCK_WAIT_SECONDS, DamagedError, explained


def save_copy(database: Path, target: Path) -> None:
    """Write one self-contained file, which appears only once it is whole and sound."""
    partial = target.with_name(f".{target.name}.{os.urandom(4).hex()}.partial")
    try:
        with explained(target), _open(database) as source, _open(partial) as copy:
            with explained(database):
                source.execute("SELECT count(*) FROM sqlite_master")
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        verify(partial, shown_as=database)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def load_copy(copy: Path, database: Path) -> None:
    """Replace the database's contents in one transaction."""
    with explained(database), _open(copy) as source, _open(database) as target:
        source.backup(target)
        target.execute("PRAGMA journal_mode = WAL")


def verify(path: Path, shown_as: Path | None = None) -> None:
    with explained(shown_as or path), _open(path) as connection:
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise DamagedError(f"The database {shown_as or path} is damaged.")


def move_aside(database: Path, target: Path) -> None:
    """Rename a database together with its write-ahead log."""
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{database}{suffix}")).exists():
            part.rename(f"{target}{suffix}")


def _open(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS))
