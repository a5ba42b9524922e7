"""Sync's bookkeeping: cards with news to send, and news of cards that are not here yet."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, select

from quizapp.store import bulk
from quizapp.store.tables import strays, unsent


def mark(connection: Connection, keys: Iterable[int]) -> None:
    bulk.insert(connection, unsent, ("card",), [(key,) for key in keys])


def marked(connection: Connection) -> list[int]:
    return [key for (key,) in bulk.rows(connection, select(unsent))]


def unmark(connection: Connection, keys: Iterable[int]) -> None:
    connection.execute(unsent.delete().where(bulk.among(unsent.c.card, keys)))


def keep_strays(connection: Connection, parcels: Sequence[bytes]) -> None:
    bulk.insert(connection, strays, ("parcel",), [(parcel,) for parcel in parcels])


def all_strays(connection: Connection) -> dict[int, bytes]:
    return dict(bulk.rows(connection, select(strays)))


def drop_strays(connection: Connection, ids: Iterable[int]) -> None:
    connection.execute(strays.delete().where(bulk.among(strays.c.id, ids)))
