"""What following an exam's plan should achieve, in figures and in words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from quizapp.phrases import counted, duration, when
from quizapp.scheduling.days import to_date
from quizapp.scheduling.outlook import (
    EXTRA_SECONDS,
    LONGEST_REHEARSAL_DAYS,
    Outlook,
    minutes_to_cover,
    outlook,
)
from quizapp.store.decks import DeckRow
from quizapp.study.exam_plan import prepare
from quizapp.study.exams import MOST_MINUTES, Booking
from quizapp.study.library import Library

_FEWEST_SUGGESTED, _MOST_SUGGESTED = 20, 180
_ROOM_FOR_REVIEWS = 2.5  # Times what it takes to see each new card once.


@dataclass(frozen=True)
class Forecast:
    booking: Booking
    days_left: int
    cards: int
    unseen: int
    today_cards: int
    today_seconds: float
    outlook: Outlook

    @property
    def date(self) -> str:
        day = to_date(self.booking.day)
        return f"{day:%A} {day.day} {day:%B %Y}, {when(self.days_left)}"

    @property
    def material(self) -> str:
        return f"{counted(self.cards, 'card')}, {self.unseen:,} not seen yet"

    @property
    def today(self) -> str:
        if not self.today_cards:
            return "nothing more to do"
        return f"{counted(self.today_cards, 'card')}, about {duration(self.today_seconds)}"

    @property
    def choices(self) -> list[tuple[str, float]]:
        """Ways to go on, each with the recall to expect on the day."""
        minutes, result = self.booking.minutes, self.outlook
        return [
            (f"With {minutes:g} min a day", result.recall),
            (f"With {EXTRA_SECONDS // 60} min more", result.recall_with_more),
            ("With no more study", result.recall_if_idle),
        ]

    @property
    def warning(self) -> str | None:
        needed = self.outlook.minutes_to_cover
        if not self.outlook.covered:
            remedy = f"That takes at least {needed:,} min a day."
            if needed > MOST_MINUTES:
                remedy = "No day is long enough: suspend the cards that matter least."
            return f"{self.booking.minutes:g} min a day cannot cover every card in time. {remedy}"
        if self.days_left > LONGEST_REHEARSAL_DAYS:
            return "The forecast looks one year ahead, not all the way to the exam."
        return None


def forecast(library: Library, booking: Booking) -> Forecast:
    """The booking need not be stored. This rehearses every day to come, so it takes a moment."""
    state = prepare(library, booking)
    waiting = state.waiting()
    return Forecast(
        booking,
        state.exam.days_left,
        state.cards.new.size,
        int(state.cards.new.sum()),
        len(waiting),
        float(sum(card.seconds for card in waiting)),
        outlook(state.exam, state.cards, state.spent_seconds),
    )


def suggested_minutes(library: Library, decks: Sequence[DeckRow], day: int) -> int:
    """A budget that meets every card in time and leaves room to review them."""
    state = prepare(library, Booking(decks, day, _FEWEST_SUGGESTED))
    ample = _ROOM_FOR_REVIEWS * minutes_to_cover(state.exam, state.cards)
    return min(max(5 * math.ceil(ample / 5), _FEWEST_SUGGESTED), _MOST_SUGGESTED)


def percent(recall: float) -> str:
    """Never 100%, which no plan can promise."""
    return f"{min(recall, 0.999):.1%}"
