"""The append-only log, and the stack of what can be undone."""

import json
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select

from quizapp.store import bulk, outbox
from quizapp.store.tables import actions, events

IMPORTED = 0
"""The device of imported events, so that every machine imports the same ones."""

EventId = tuple[int, int, int]


class Kind(IntEnum):
    """The numbers are stored, so they never change."""

    REVIEW = 1  # value: the rating; due: the day decided; detail: seed, given, typed, hinted
    PRACTICE = 2  # as a review, but it decides nothing
    UNDO = 3  # detail: [time, device] of the same card's event
    SUSPEND = 4  # value: 1 or 0
    BURY = 5  # due: the day it comes back
    FLAG = 6  # value: 1 or 0
    RESET = 7
    SET_DUE = 8  # due: the day
    CORRECT = 9  # due: the day; detail: names the corrected text


class Event(NamedTuple):
    """`time` and `duration` are in milliseconds, `day` and `due` study days, `detail` JSON."""

    card: int
    time: int
    device: int
    kind: int
    day: int
    value: int | None = None
    due: int | None = None
    duration: int | None = None
    mistake: str | None = None
    detail: str | None = None

    @property
    def id(self) -> EventId:
        return self.card, self.time, self.device


def append(connection: Connection, new: Sequence[Event]) -> int:
    """Add events, fastest when sorted, and count those that were not there yet."""
    outbox.mark(connection, {event[0] for event in new})
    return bulk.insert(connection, events, Event._fields, new)


def of_cards(connection: Connection, keys: Iterable[int]) -> list[Event]:
    """These cards' whole logs, by card and then by time."""
    query = select(events).where(bulk.among(events.c.card, keys)).order_by(*events.primary_key)
    return list(map(Event._make, bulk.rows(connection, query)))


def logged_cards(connection: Connection, keys: Iterable[int] | None = None) -> list[int]:
    """Which of these cards, or of all, have any event."""
    query = select(events.c.card).distinct().order_by(events.c.card)
    if keys is not None:
        query = query.where(bulk.among(events.c.card, keys))
    return [key for (key,) in bulk.rows(connection, query)]


def latest_times(connection: Connection, keys: Iterable[int]) -> dict[int, int]:
    query = (
        select(events.c.card, func.max(events.c.time))
        .where(bulk.among(events.c.card, keys))
        .group_by(events.c.card)
    )
    return dict(bulk.rows(connection, query))


def latest_detail(connection: Connection, key: int) -> str | None:
    """The detail of the card's last answer, in earnest or in practice."""
    detail: str | None = connection.scalar(
        select(events.c.detail)
        .where(events.c.card == key, events.c.kind <= Kind.PRACTICE.value)
        .order_by(events.c.time.desc())
        .limit(1)
    )
    return detail


def push_action(connection: Connection, label: str, targets: Iterable[EventId]) -> None:
    connection.execute(insert(actions), {"label": label, "targets": json.dumps(list(targets))})


def pop_action(connection: Connection) -> tuple[str, list[EventId]] | None:
    latest = connection.execute(select(actions).order_by(actions.c.id.desc()).limit(1)).first()
    if latest is None:
        return None
    connection.execute(delete(actions).where(actions.c.id == latest.id))
    return latest.label, [(card, time, device) for card, time, device in json.loads(latest.targets)]
