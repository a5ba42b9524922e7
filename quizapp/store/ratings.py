"""The log's ratings in bulk, and the memory that is replayed from them."""

from collections.abc import Sequence

from sqlalchemy import Connection, func, select

from quizapp.store import bulk
from quizapp.store.events import Kind
from quizapp.store.tables import cards, events, totals

_GOLDEN_STEP, _TURN = 2_654_435_769, 2**32


def answered(connection: Connection) -> int:
    """How many reviews the log holds, without practice and what was undone."""
    return int(connection.scalar(select(func.sum(totals.c.answers))) or 0)


def sampled_cards(connection: Connection, share: float) -> list[int]:
    """About this share of the cards with two reviews or more, spread evenly over their keys."""
    drawn = cards.c.key * _GOLDEN_STEP % _TURN < share * _TURN
    query = select(cards.c.key).where(drawn, cards.c.reviews > 1)
    return [key for (key,) in bulk.rows(connection, query)]


def remembered_cards(connection: Connection, first: int, limit: int) -> list[int]:
    """The cards that have a memory, in order from the key `first`."""
    query = select(cards.c.key).where(cards.c.key >= first, cards.c.stability.is_not(None))
    return [key for (key,) in bulk.rows(connection, query.order_by(cards.c.key).limit(limit))]


def last_card(connection: Connection) -> int:
    return int(connection.scalar(select(func.max(cards.c.key))) or 0)


def columns(connection: Connection, keys: Sequence[int]) -> list[str]:
    """Card, time, day and rating of these cards' reviews, as numbers between commas.

    Four strings cost a third of the time that a tuple for each review does.
    """
    names = ("card", "time", "day", "value")
    query = select(*(func.group_concat(events.c[name]) for name in names)).where(
        bulk.among(events.c.card, keys), events.c.kind == Kind.REVIEW.value
    )
    return [column or "" for column in bulk.rows(connection, query)[0]]


def revised(connection: Connection, keys: Sequence[int]) -> list[int]:
    """Those of these cards that have had an undo or a reset, so that not every review counts."""
    revising = events.c.kind.in_([Kind.UNDO.value, Kind.RESET.value])
    query = select(events.c.card).distinct().where(bulk.among(events.c.card, keys), revising)
    return [key for (key,) in bulk.rows(connection, query)]


def events_between(connection: Connection, first: int, last: int) -> int:
    """How many events the cards with keys in this range have. It only ever grows."""
    query = select(func.count()).where(events.c.card.between(first, last))
    return int(connection.scalar(query) or 0)


def put_memory(connection: Connection, rows: Sequence[tuple[int, float, float, float]]) -> None:
    bulk.put(connection, cards, ("key", "stability", "fast", "difficulty"), rows)
