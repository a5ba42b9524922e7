"""What there is to study today: the counts for the deck list, and the plan for a session."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from quizapp.scheduling.queue import Allowance, Waiting, is_backlog, plan_day
from quizapp.store import queue, states
from quizapp.store.decks import DeckRow
from quizapp.store.queue import Counts, Pace
from quizapp.store.states import Total
from quizapp.study import shelf
from quizapp.study.library import Library


class Standing(NamedTuple):
    """A deck with what a session on it would hold. `course` is None for a lone file."""

    deck: DeckRow
    course: str | None
    due: int
    new: int


@dataclass(frozen=True)
class Overview:
    """Every deck's standing, and the counts for a session on all that are started."""

    decks: list[Standing]
    due: int
    new: int
    backlog: bool
    answered: int


def overview(library: Library) -> Overview:
    today = library.today()
    with library.database.read() as connection:
        rows, sources = shelf.listed(library), shelf.sources(library)
        totals = states.totals_on(connection, today)
        allowance = _allowance(library, rows, totals)
        counts = queue.counts(connection, today, allowance.new)
    standings = []
    for row in rows:
        source = sources[row.source or 0]
        course = None if source.path == row.path else source.name
        standings.append(Standing(row, course, *_offered({row.id: counts[row.id]}, allowance)))
    started = {row.id: counts[row.id] for row in rows if row.started}
    backlog = is_backlog(sum(count.overdue for count in started.values()))
    answered = sum(total.answers for total in totals.values())
    return Overview(standings, *_offered(started, allowance), backlog, answered)


def plan(
    library: Library,
    rows: Sequence[DeckRow],
    tag: str | None = None,
    minutes: float | None = None,
    extra_new: int = 0,
) -> list[Waiting]:
    """Today's cards from these decks, in order. `extra_new` replaces the limits on new cards."""
    today = library.today()
    with library.database.read() as connection:
        allowance = _allowance(library, rows, states.totals_on(connection, today))
        if extra_new:
            allowance = allowance._replace(new=extra_new, new_by_deck={})
        pace = queue.measured_pace(connection) if minutes else Pace()
        due = (
            [] if extra_new else queue.due_cards(connection, [r.id for r in rows], today, tag, pace)
        )
        new: list[Waiting] = []
        for row in rows:
            room = min(allowance.new - len(new), allowance.new_by_deck.get(row.id, allowance.new))
            if room > 0:
                new += queue.new_cards(connection, row.id, today, tag, pace, room)
    return plan_day(due, new, today, allowance, minutes * 60 if minutes else None)


def _allowance(library: Library, rows: Sequence[DeckRow], totals: Mapping[int, Total]) -> Allowance:
    settings = library.settings
    limits = {name.casefold(): own for name, own in settings.decks.items()}
    new_by_deck, reviews_by_deck = {}, {}
    sources = shelf.sources(library) if limits else {}
    for row in rows if limits else ():
        done = totals.get(row.id, Total())
        for name in (sources[row.source or 0].name, row.name):
            own = limits.get(name.casefold())
            if own and own.new_per_day is not None:
                new_by_deck[row.id] = max(own.new_per_day - done.introduced, 0)
            if own and own.reviews_per_day is not None:
                reviews_by_deck[row.id] = max(own.reviews_per_day - done.tested, 0)
    return Allowance(
        max(settings.new_per_day - sum(total.introduced for total in totals.values()), 0),
        max(settings.reviews_per_day - sum(total.tested for total in totals.values()), 0),
        new_by_deck,
        reviews_by_deck,
    )


def _offered(counts: Mapping[int, Counts], allowance: Allowance) -> tuple[int, int]:
    """How many due and new cards `plan_day` would take from decks with these counts."""
    missed = reviews = new = overdue = 0
    for deck, count in counts.items():
        missed += count.missed
        overdue += count.overdue
        reviews += min(count.due - count.missed, allowance.reviews_by_deck.get(deck, count.due))
        new += min(count.new, allowance.new_by_deck.get(deck, count.new))
    due = missed + min(reviews, allowance.reviews)
    return due, 0 if is_backlog(overdue) else min(new, allowance.new)
