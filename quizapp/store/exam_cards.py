"""What the exam planner needs to know about some decks and the learner's way with them."""

from collections.abc import Iterable

from sqlalchemy import Connection, func, select

from quizapp.scheduling.rating import Rating
from quizapp.store import bulk
from quizapp.store.cards import has_tag
from quizapp.store.events import Kind
from quizapp.store.queue import Pace
from quizapp.store.tables import cards, events, totals

_FIRST_LOOKS = 500


def facts(connection: Connection, deck: int, today: int, pace: Pace) -> list[bulk.Row]:
    """For each card in file order: key, family, seconds, whether it is buried, due, last day,
    and its memory. The last five are None for a new card.
    """
    query = select(
        *(cards.c.key, func.coalesce(cards.c.family, -cards.c.key), pace.column()),
        *(cards.c.buried_until > today, cards.c.due, cards.c.last_day),
        *(cards.c.stability, cards.c.fast, cards.c.difficulty),
    ).where(cards.c.deck == deck, cards.c.position.is_not(None), ~cards.c.suspended)
    return bulk.rows(connection, query.order_by(cards.c.position))


def tagged(connection: Connection, keys: Iterable[int], tag: str) -> set[int]:
    query = select(cards.c.key).where(bulk.among(cards.c.key, keys), has_tag(tag))
    return {key for (key,) in bulk.rows(connection, query)}


def first_looks(connection: Connection, decks: Iterable[int]) -> list[bool]:
    """Whether each of a sample of these decks' cards was passed when it was first seen."""
    passed = (
        select(events.c.value > Rating.AGAIN.value)
        .where(events.c.card == cards.c.key, events.c.kind == Kind.REVIEW.value)
        .order_by(events.c.time)
        .limit(1)
        .scalar_subquery()
    )
    seen = bulk.among(cards.c.deck, decks) & cards.c.due.is_not(None)
    query = select(passed).where(seen).limit(_FIRST_LOOKS)
    return [bool(first) for (first,) in bulk.rows(connection, query) if first is not None]


def timings(connection: Connection, decks: Iterable[int], since: int) -> bulk.Row:
    """Answers, misses, and the milliseconds that each of the two took in all."""
    names = ("answers", "misses", "ms", "miss_ms")
    query = select(*(func.total(totals.c[name]) for name in names)).where(
        totals.c.day >= since, bulk.among(totals.c.deck, decks), totals.c.ms > 0
    )
    return bulk.rows(connection, query)[0]
