"""Sums over the whole library, for the statistics. None of them reads the whole log."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from quizapp.scheduling.mastery import Mastery, is_mastered
from quizapp.store import bulk
from quizapp.store.events import Event, Kind
from quizapp.store.queue import Pace
from quizapp.store.tables import cards, events, totals

_IN_PLAY = cards.c.position.is_not(None) & ~cards.c.suspended


class Day(NamedTuple):
    """One day's `Total`, over all decks."""

    answers: int = 0
    tested: int = 0
    forgotten: int = 0
    ms: int = 0


class Load(NamedTuple):
    cards: int = 0
    seconds: float = 0.0


def days(connection: Connection) -> dict[int, Day]:
    """Every day with an answer, earliest first."""
    sums = (func.sum(totals.c[name]) for name in Day._fields)
    query = select(totals.c.day, *sums).group_by(totals.c.day).order_by(totals.c.day)
    return {day: Day(*rest) for day, *rest in bulk.rows(connection, query)}


def falling_due(
    connection: Connection, decks: Collection[int], today: int, last_day: int, pace: Pace
) -> dict[int, Load]:
    """By day. What is overdue counts for today, and what is buried for the day it comes back."""
    day = func.max(cards.c.due, cards.c.buried_until, today).label("day")
    query = (
        select(day, func.count(), func.sum(pace.column()))
        .where(bulk.among(cards.c.deck, decks), cards.c.due <= last_day, _IN_PLAY)
        .group_by(day)
    )
    return {day: Load(*rest) for day, *rest in bulk.rows(connection, query)}


def mastery_by_deck(connection: Connection, decks: Collection[int]) -> dict[int, Mastery]:
    return _mastery_by(connection, cards.c.deck, decks)


def mastery_by_tags(connection: Connection, decks: Collection[int]) -> dict[str, Mastery]:
    """For each set of tags, as `packed_tags` writes it."""
    return _mastery_by(connection, cards.c.tags, decks)


def _mastery_by(
    connection: Connection, group: ColumnElement[Any], decks: Collection[int]
) -> dict[Any, Mastery]:
    stability = cards.c.stability
    query = (
        select(group, func.count(), func.count(stability))
        .add_columns(func.count().filter(is_mastered(stability)))
        .where(bulk.among(cards.c.deck, decks), _IN_PLAY)
        .group_by(group)
    )
    return {
        name: Mastery(mastered, seen - mastered, count - seen)
        for name, count, seen, mastered in bulk.rows(connection, query)
    }


def mistakes_and_undos(
    connection: Connection, decks: Collection[int], since_ms: int
) -> list[Event]:
    """Answers that matched a named mistake, and their cards' undos, by card and then by time."""
    recent = select(events).where(events.c.time >= since_ms)
    # Unlike IS NOT NULL, a range makes SQLite use the small index of mistakes.
    made = bulk.rows(connection, recent.where(events.c.mistake > ""))
    playing = select(cards.c.key).where(
        bulk.among(cards.c.key, {row[0] for row in made}), bulk.among(cards.c.deck, decks), _IN_PLAY
    )
    keys = {key for (key,) in bulk.rows(connection, playing)}
    undos = recent.where(bulk.among(events.c.card, keys), events.c.kind == Kind.UNDO.value)
    log = [row for row in made if row[0] in keys] + bulk.rows(connection, undos)
    return list(map(Event._make, sorted(log)))
