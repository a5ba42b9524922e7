"""Open the SQLite file and lend out transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError

from quizapp.errors import QuizappError

LOCK_WAIT_SECONDS = 60

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_ADVICE = {
    sqlite3.SQLITE_FULL: "The disk is full. Free some space and try again",
    sqlite3.SQLITE_IOERR: "The disk refused a read or write. Check that it is not full",
    sqlite3.SQLITE_READONLY: "It is read-only. Make it writable, or set QUIZAPP_HOME",
    sqlite3.SQLITE_CANTOPEN: "It cannot be opened. Make its folder writable, or set QUIZAPP_HOME",
    sqlite3.SQLITE_BUSY: "Another quizapp has been writing to it for a minute. Try again later",
}


class StoreError(QuizappError):
    """The database could not do what was asked. Nothing of the transaction was kept."""


class DamagedError(StoreError):
    """The file is not a sound database."""


class Database:
    """One library's file. Threads and processes may share it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._local = threading.local()
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"timeout": LOCK_WAIT_SECONDS, "isolation_level": None},
        )
        event.listen(self._engine, "connect", _commit_durably)

    def read(self) -> AbstractContextManager[Connection]:
        """A consistent view. Inside another transaction, it is that transaction."""
        return self._transaction("BEGIN")

    def write(self) -> AbstractContextManager[Connection]:
        """All or nothing, and on disk at the end. Nested writes join the outermost."""
        return self._transaction("BEGIN IMMEDIATE")

    def run_alone(self, statement: str) -> None:
        """Run what SQLite does not allow inside a transaction."""
        with self._transaction(statement):
            pass

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        if current := getattr(self._local, "connection", None):
            yield current
            return
        with explained(self.path), self._engine.begin() as connection:
            connection.exec_driver_sql(begin)
            self._local.connection = connection
            try:
                yield connection
            finally:
                self._local.connection = None


def _commit_durably(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA journal_size_limit = 16000000")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Reword the failures of SQLite that a user can do something about."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF
        if code in _DAMAGE:
            raise DamagedError(f"The database {path} is damaged.") from error
        if code in _ADVICE:
            message = f"Cannot use {path}. {_ADVICE[code]}. Nothing already saved is lost."
            raise StoreError(message) from error
        raise
