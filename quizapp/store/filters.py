"""Conditions on a card's tags and state."""

from collections.abc import Iterable, Sequence

from sqlalchemy import ColumnElement, Connection, select

from quizapp.store import bulk
from quizapp.store.cards import has_tag
from quizapp.store.tables import cards

STATES = ("due", "new", "suspended", "leech", "flagged", "buried")

Condition = ColumnElement[bool]


def conditions(
    tags: Iterable[str], states: Iterable[str], today: int, leech_lapses: int
) -> list[Condition]:
    buried = cards.c.buried_until > today
    meanings = {
        "due": cards.c.due.is_not(None) & (cards.c.due <= today) & ~cards.c.suspended & ~buried,
        "new": cards.c.due.is_(None),
        "suspended": cards.c.suspended == 1,
        "leech": cards.c.lapses >= leech_lapses,
        "flagged": cards.c.flagged == 1,
        "buried": buried,
    }
    return [*map(has_tag, tags), *(meanings[state] for state in states)]


def passing(
    connection: Connection, required: Sequence[Condition], excluded: Sequence[Condition]
) -> set[int]:
    query = select(cards.c.key).where(*required, *(~condition for condition in excluded))
    return {key for (key,) in bulk.rows(connection, query)}
