"""The decks in the library, and the files and folders they come from."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from quizapp.store import bulk
from quizapp.store.tables import decks, sources


class Source(NamedTuple):
    id: int
    path: str
    name: str
    url: str | None
    bundled: bool


class DeckRow(NamedTuple):
    """`stamp` tells whether the file changed; `fault` says why its last good version is in use."""

    id: int
    source: int | None
    position: int
    path: str
    stamp: str | None
    fault: str | None
    name: str
    title: str
    description: str | None
    size: int
    started: bool
    lesson_read: bool
    exam_day: int | None
    exam_minutes: float | None
    macros_json: str
    has_lesson: bool

    @property
    def macros(self) -> dict[str, str]:
        return dict(json.loads(self.macros_json))

    @property
    def folder(self) -> Path:
        return Path(self.path).parent


def all_sources(connection: Connection) -> list[Source]:
    return list(map(Source._make, bulk.rows(connection, select(sources).order_by(sources.c.id))))


def add_source(
    connection: Connection, path: Path, name: str, url: str | None = None, bundled: bool = False
) -> int:
    values = {"path": str(path), "name": name, "url": url, "bundled": bundled}
    return connection.execute(insert(sources), values).lastrowid


def change_source(connection: Connection, source: int, **values: Any) -> None:
    connection.execute(update(sources).where(sources.c.id == source).values(values))


def drop_source(connection: Connection, source: int) -> None:
    connection.execute(update(decks).where(decks.c.source == source).values(source=None))
    connection.execute(delete(sources).where(sources.c.id == source))


def all_decks(connection: Connection) -> list[DeckRow]:
    """Every deck ever indexed, in the order of study."""
    columns = [*list(decks.c)[:-1], decks.c.lesson.is_not(None)]
    query = select(*columns).order_by(decks.c.source, decks.c.position)
    return list(map(DeckRow._make, bulk.rows(connection, query)))


def add_deck(connection: Connection, **values: Any) -> int:
    return connection.execute(insert(decks), values).lastrowid


def change_decks(connection: Connection, ids: Iterable[int], **values: Any) -> None:
    connection.execute(update(decks).where(bulk.among(decks.c.id, ids)).values(values))


def lesson(connection: Connection, deck: int) -> str | None:
    text: str | None = connection.scalar(select(decks.c.lesson).where(decks.c.id == deck))
    return text
