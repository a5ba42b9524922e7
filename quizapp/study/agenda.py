"""What there is to study today: the counts for the deck list, and the plan for a session."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from quizapp.scheduling.queue import Allowance, Waiting, is_backlog, plan_day
from quizapp.store import exam_cards, queue, states
from quizapp.store.decks import DeckRow
from quizapp.store.queue import Counts, Pace
from quizapp.store.states import Total
from quizapp.study import exams, shelf
from quizapp.study.exams import Booking
from quizapp.study.library import Library


class Standing(NamedTuple):
    """A deck with what a session on it would hold. `course` is None for a lone file."""

    deck: DeckRow
    course: str | None
    due: int
    new: int


class Offer(NamedTuple):
    """What a session would hold. A `backlog` of overdue cards is holding new ones back."""

    due: int
    new: int
    backlog: bool


@dataclass(frozen=True)
class Supply:
    """Today's cards by deck: `normal` counts before any limit, and what exams have planned."""

    normal: Mapping[int, Counts]
    allowance: Allowance
    exam_due: Counter[int]
    exam_new: Counter[int]

    def offer(self, decks: Iterable[int]) -> Offer:
        """The counts of what `plan` would give for these decks together."""
        limits = self.allowance
        exempt = exam_new = reviews = new = overdue = 0
        for deck in decks:
            count = self.normal.get(deck, Counts(0, 0, 0, 0))
            exempt += count.missed + self.exam_due[deck]
            exam_new += self.exam_new[deck]
            overdue += count.overdue
            reviews += min(count.due - count.missed, limits.reviews_by_deck.get(deck, count.due))
            new += min(count.new, limits.new_by_deck.get(deck, count.new))
        backlog = is_backlog(overdue)
        new = 0 if backlog else min(new, limits.new)
        return Offer(exempt + min(reviews, limits.reviews), exam_new + new, backlog)


@dataclass(frozen=True)
class Overview:
    """Every deck's standing, and the counts for a session on all that are started."""

    decks: list[Standing]
    due: int
    new: int
    backlog: bool
    answered: int
    exams: Mapping[int, Booking]  # By deck, for those whose exam is not over.
    supply: Supply


def overview(library: Library) -> Overview:
    today = library.today()
    with library.database.read() as connection:
        rows, sources = shelf.listed(library), shelf.sources(library)
        totals, bookings = states.totals_on(connection, today), exams.bookings(rows, today)
        booked = {deck: booking for booking in bookings for deck in booking.ids}
        allowance = _allowance(library, rows, totals, booked)
        counts = queue.counts(connection, today, allowance.new)
        planned = _for_exams(library, bookings)
    supply = Supply(
        {deck: count for deck, count in counts.items() if deck not in booked},
        allowance,
        Counter(card.deck for card in planned if card.due is not None),
        Counter(card.deck for card in planned if card.due is None),
    )
    standings = []
    for row in rows:
        source, offer = sources[row.source or 0], supply.offer([row.id])
        course = None if source.path == row.path else source.name
        standings.append(Standing(row, course, offer.due, offer.new))
    started = supply.offer(row.id for row in rows if row.started)
    answered = sum(total.answers for total in totals.values())
    return Overview(standings, *started, answered, booked, supply)


def plan(
    library: Library,
    rows: Sequence[DeckRow],
    tag: str | None = None,
    minutes: float | None = None,
    extra_new: int = 0,
) -> list[Waiting]:
    """Today's cards from these decks, in order. With `extra_new`, just that many new ones."""
    today, chosen = library.today(), [row.id for row in rows]
    with library.database.read() as connection:
        if extra_new:
            return queue.new_cards(connection, chosen, today, tag, Pace(), Allowance(extra_new, 0))
        bookings = exams.bookings(shelf.listed(library), today)
        booked = {deck for booking in bookings for deck in booking.ids}
        allowance = _allowance(library, rows, states.totals_on(connection, today), booked)
        normal = [deck for deck in chosen if deck not in booked]
        pace = queue.measured_pace(connection) if minutes else Pace()
        due = queue.due_cards(connection, normal, today, tag, pace)
        new = queue.new_cards(connection, normal, today, tag, pace, allowance)
        examined = booked.intersection(chosen)
        planned = _for_exams(library, [each for each in bookings if examined & set(each.ids)])
        planned = [card for card in planned if card.deck in examined]
        if tag and planned:
            tagged = exam_cards.tagged(connection, [card.key for card in planned], tag)
            planned = [card for card in planned if card.key in tagged]
    return plan_day(due, new, today, allowance, minutes * 60 if minutes else None, planned)


def _for_exams(library: Library, bookings: Sequence[Booking]) -> list[Waiting]:
    if not bookings:
        return []
    from quizapp.study.exam_plan import prepare

    return [card for booking in bookings for card in prepare(library, booking).waiting()]


def _allowance(
    library: Library, rows: Sequence[DeckRow], totals: Mapping[int, Total], booked: Collection[int]
) -> Allowance:
    """Study for an exam has its own budget, and uses up none of the daily limits."""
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
    normal = [total for deck, total in totals.items() if deck not in booked]
    return Allowance(
        max(settings.new_per_day - sum(total.introduced for total in normal), 0),
        max(settings.reviews_per_day - sum(total.tested for total in normal), 0),
        new_by_deck,
        reviews_by_deck,
    )
