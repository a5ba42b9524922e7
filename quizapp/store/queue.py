"""Which cards are waiting. The counts and the lists share one definition, so they agree."""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    Select,
    bindparam,
    case,
    func,
    select,
    text,
)

from quizapp.scheduling.queue import Allowance, Waiting
from quizapp.store import bulk
from quizapp.store.cards import has_tag
from quizapp.store.tables import cards, decks

FLASHCARD_SECONDS = 12.0
PROBLEM_SECONDS = 75.0

_PACE_SAMPLE = 2_000
_PRIOR_CARDS = 3  # How much the usual times count against the learner's own.

# Of a family, only one card a day: the one already answered, else the longest due, else the first.
_AVAILABLE = text("""
    cards.position IS NOT NULL AND NOT cards.suspended AND cards.buried_until <= :today
    AND (cards.family IS NULL OR cards.last_day >= :today OR NOT EXISTS (
        SELECT 1 FROM cards AS sibling
        WHERE sibling.family = cards.family AND sibling.key != cards.key
        AND (sibling.last_day >= :today OR (
            NOT sibling.suspended AND sibling.buried_until <= :today
            AND (coalesce(sibling.due, :today + 0.5), sibling.position)
                < (coalesce(cards.due, :today + 0.5), cards.position)
        ))
    ))
""")


class Counts(NamedTuple):
    """`due` includes those `missed` earlier today and the others that are `overdue`."""

    due: int
    overdue: int
    missed: int
    new: int


class Pace(NamedTuple):
    """Seconds expected of a card that has not been timed yet."""

    flashcard: float = FLASHCARD_SECONDS
    problem: float = PROBLEM_SECONDS

    def column(self) -> ColumnElement[float]:
        untimed = case((cards.c.problem, self.problem), else_=self.flashcard)
        return func.coalesce(cards.c.seconds, untimed)


def counts(connection: Connection, today: int, most_new: int) -> dict[int, Counts]:
    """For each deck in the library. New cards are counted no further than `most_new`."""
    available = _AVAILABLE.bindparams(today=today)
    missed = func.coalesce(cards.c.last_day, 0) >= today
    in_library = decks.c.source.is_not(None)
    due_query = (
        select(
            cards.c.deck,
            func.count(),
            func.count().filter(cards.c.due < today, ~missed),
            func.count().filter(missed),
        )
        .where(cards.c.deck.in_(select(decks.c.id).where(in_library)))
        .where(cards.c.due <= today, available)
        .group_by(cards.c.deck)
    )
    due = {deck: rest for deck, *rest in bulk.rows(connection, due_query)}
    new_cards = (
        select(cards.c.position)
        .where(cards.c.deck == decks.c.id, cards.c.due.is_(None), available)
        .correlate(decks)
        .limit(most_new)
        .subquery()
    )
    new_count = select(func.count()).select_from(new_cards).scalar_subquery()
    new = bulk.rows(connection, select(decks.c.id, new_count).where(in_library))
    return {deck: Counts._make((*due.get(deck, (0, 0, 0)), count)) for deck, count in new}


def due_cards(
    connection: Connection, deck_ids: Iterable[int], today: int, tag: str | None, pace: Pace
) -> list[Waiting]:
    chosen = bulk.among(cards.c.deck, deck_ids) & (cards.c.due <= today)
    return list(map(Waiting._make, bulk.rows(connection, _waiting(today, tag, pace).where(chosen))))


def new_cards(
    connection: Connection,
    deck_ids: Iterable[int],
    today: int,
    tag: str | None,
    pace: Pace,
    allowance: Allowance,
) -> list[Waiting]:
    """The first that the allowance has room for, deck after deck."""
    chosen = (cards.c.deck == bindparam("deck")) & cards.c.due.is_(None)
    query = _waiting(today, tag, pace).where(chosen).limit(bindparam("room"))
    found: list[Waiting] = []
    for deck in deck_ids:
        room = min(allowance.new - len(found), allowance.new_by_deck.get(deck, allowance.new))
        if room > 0:
            found += map(Waiting._make, connection.execute(query, {"deck": deck, "room": room}))
    return found


def _waiting(today: int, tag: str | None, pace: Pace) -> Select[Any]:
    return (
        select(*(cards.c[name] for name in Waiting._fields[:-1]), pace.column())
        .where(*([has_tag(tag)] if tag else []), _AVAILABLE.bindparams(today=today))
        .order_by(cards.c.deck, cards.c.due, cards.c.position)
    )


def load(connection: Connection, first_day: int, last_day: int) -> dict[int, int]:
    """How many cards fall due on each of these days."""
    return dict(bulk.rows(connection, _load_query(), first=first_day, last=last_day))


@cache  # Asked three times for every card, and slower to build than to run.
def _load_query() -> Executable:
    return (
        select(cards.c.due, func.count())
        .where(cards.c.deck.in_(select(decks.c.id).where(decks.c.source.is_not(None))))
        .where(cards.c.due.between(bindparam("first"), bindparam("last")))
        .where(cards.c.position.is_not(None), ~cards.c.suspended)
        .group_by(cards.c.due)
    )


def next_due(connection: Connection, deck_ids: Iterable[int], today: int) -> tuple[int, int] | None:
    """The first day after today on which some of these decks' cards fall due, and how many."""
    waiting = (
        bulk.among(cards.c.deck, deck_ids) & cards.c.position.is_not(None) & ~cards.c.suspended
    )
    day = connection.scalar(select(func.min(cards.c.due)).where(waiting, cards.c.due > today))
    if day is None:
        return None
    return day, connection.scalar(select(func.count()).where(waiting, cards.c.due == day)) or 0


def measured_pace(connection: Connection) -> Pace:
    """This learner's mean time for each kind of card, going by the cards added last."""
    timed = select(cards.c.problem, cards.c.seconds).where(cards.c.seconds.is_not(None))
    latest = timed.order_by(cards.c.key.desc()).limit(_PACE_SAMPLE).subquery()
    query = select(latest.c.problem, func.count(), func.total(latest.c.seconds))
    means = list(Pace())
    for kind, count, seconds in bulk.rows(connection, query.group_by(latest.c.problem)):
        means[kind] = (seconds + _PRIOR_CARDS * means[kind]) / (count + _PRIOR_CARDS)
    return Pace(*means)
