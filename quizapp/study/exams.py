"""Exam dates. On the path to the first frame, so the planning itself is in `exam_plan`.

Decks of one course that have the same date are one exam. Each deck holds its share of the daily
minutes, and the exam spends their sum wherever it does most good.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from quizapp.errors import QuizappError
from quizapp.phrases import counted, when
from quizapp.scheduling.days import from_date, to_date
from quizapp.store import decks
from quizapp.store.decks import DeckRow
from quizapp.study import shelf
from quizapp.study.library import Library

MOST_DAYS = 3_650
MOST_MINUTES = 1_440


class Booking(NamedTuple):
    """An exam on some decks, with the minutes a day that go to it."""

    decks: Sequence[DeckRow]
    day: int
    minutes: float

    @property
    def ids(self) -> list[int]:
        return [deck.id for deck in self.decks]


def bookings(rows: Iterable[DeckRow], today: int) -> list[Booking]:
    """The exams that are not over yet, soonest first."""
    groups: dict[tuple[int, int], list[DeckRow]] = defaultdict(list)
    for row in rows:
        if row.exam_day is not None and row.exam_day >= today:
            groups[row.exam_day, row.source or 0].append(row)
    return [Booking(own, day, _minutes(own)) for (day, _), own in sorted(groups.items())]


def involving(library: Library, rows: Iterable[DeckRow]) -> list[Booking]:
    """The exams that any of these decks is part of."""
    wanted = {row.id for row in rows}
    everything = bookings(shelf.listed(library), library.today())
    return [booking for booking in everything if wanted.intersection(booking.ids)]


def booked_minutes(library: Library, rows: Sequence[DeckRow]) -> float:
    """What these decks get a day at present; 0 if they have no exam."""
    wanted = {row.id for row in rows}
    return _minutes(d for each in involving(library, rows) for d in each.decks if d.id in wanted)


def read_day(library: Library, typed: str) -> int:
    """An exam's study day, from a date or from a number of days ahead."""
    today = library.today()
    try:
        is_count = typed.isdecimal() and len(typed) < 4
        day = today + int(typed) if is_count else from_date(datetime.strptime(typed, "%Y-%m-%d"))
    except ValueError:
        example = to_date(today + 30)
        raise QuizappError(f"'{typed}' is not a date. Write it like {example}.") from None
    if day < today:
        raise QuizappError(f"{to_date(day)} was {when(day - today)}. Give today or a later date.")
    if day > today + MOST_DAYS:
        raise QuizappError(f"{to_date(day)} is over ten years away. Check the year.")
    return day


def read_minutes(typed: str) -> float:
    with suppress(ValueError):
        if 0 < (minutes := float(typed.replace(",", "."))) <= MOST_MINUTES:
            return minutes
    raise QuizappError(f"The minutes must be a number above 0 and at most {MOST_MINUTES}.")


def book(library: Library, booking: Booking) -> None:
    """Set an exam, replacing any that these decks had, and start them."""
    share = booking.minutes / len(booking.decks)
    with library.database.write() as connection:
        decks.change_decks(
            connection, booking.ids, exam_day=booking.day, exam_minutes=share, started=True
        )


def cancel(library: Library, rows: Iterable[DeckRow]) -> None:
    with library.database.write() as connection:
        decks.change_decks(connection, [row.id for row in rows], exam_day=None, exam_minutes=None)


def subject(library: Library, rows: Sequence[DeckRow]) -> str:
    """What to call some decks: by a deck's title, or by their course."""
    if len(rows) == 1:
        return rows[0].title
    course = shelf.sources(library)[rows[0].source or 0]
    is_whole = len(rows) >= sum(row.source == course.id for row in shelf.listed(library))
    return course.name if is_whole else f"{counted(len(rows), 'deck')} of {course.name}"


def _minutes(rows: Iterable[DeckRow]) -> float:
    return round(sum(row.exam_minutes or 0 for row in rows), 2)
