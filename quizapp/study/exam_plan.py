"""Hand an exam's cards and this learner's timings to the planner."""

from dataclasses import dataclass

import numpy as np

from quizapp.scheduling.exam import FIRST_PASS, Exam, ExamCards, expected_seconds, plan_exam_day
from quizapp.scheduling.memory import Memory, Values
from quizapp.scheduling.queue import Waiting
from quizapp.store import exam_cards, queue, states
from quizapp.store.states import Total
from quizapp.study.exams import Booking
from quizapp.study.library import Library

_SHORTEST_SECONDS = 2.0  # Anything quicker is a key held down or a script, not a pace.
_RECENT_DAYS = 90
_PRIOR_ANSWERS = 20  # How much the typical learner's figures count against this one's.
_MISS_COST = 2.5  # How many times longer than a pass a miss typically takes.
_LEFTOVER = 0.1  # This share of a day's budget is not worth calling the learner back for.


@dataclass(frozen=True)
class Preparation:
    """Where an exam stands today. The arrays run over the same cards as `cards`."""

    exam: Exam
    cards: ExamCards
    spent_seconds: float
    key: Values
    deck: Values
    due: Values
    missed: Values  # Today, and not passed since.

    def waiting(self) -> list[Waiting]:
        """What is left for today, in order. A miss comes back even when the time is used up."""
        exam, spent = self.exam, self.spent_seconds
        is_done = exam.days > 1 and spent > exam.daily_seconds * (1 - _LEFTOVER)
        spent += self.cards.pass_seconds[self.missed].sum()
        planned = [] if is_done else plan_exam_day(exam, self.cards, spent)
        seconds = expected_seconds(exam, self.cards)
        return [
            Waiting(int(self.key[at]), int(self.deck[at]), self._due(at), None, None, seconds[at])
            for at in [*np.flatnonzero(self.missed), *planned]
        ]

    def _due(self, at: int) -> int | None:
        return None if np.isnan(self.due[at]) else int(self.due[at])


def prepare(library: Library, booking: Booking) -> Preparation:
    """Time is counted in whole days, so that the plan holds still between answers."""
    today = library.today()
    with library.database.read() as connection:
        pace = queue.measured_pace(connection)
        rows = [exam_cards.facts(connection, deck, today, pace) for deck in booking.ids]
        looks = exam_cards.first_looks(connection, booking.ids)
        timings = exam_cards.timings(connection, booking.ids, today - _RECENT_DAYS)
        totals = states.totals_on(connection, today)
    table = np.array([row for own in rows for row in own], dtype=float).reshape(-1, 9)
    key, family, seconds, buried, due, last_day, *memory = table.T
    miss_cost, miss_rate = _misses(*timings)
    # A card's usual time is a mean over its passes and its misses.
    pass_seconds = np.maximum(seconds / (1 + miss_rate * (miss_cost - 1)), _SHORTEST_SECONDS)
    answered = last_day >= today
    cards = ExamCards(
        Memory(*memory),
        elapsed_days=today - last_day,
        new=np.isnan(last_day),
        pass_seconds=pass_seconds,
        miss_seconds=pass_seconds * miss_cost,
        family=family,
        done_today=answered | (buried > 0),
    )
    first_pass = (sum(looks) + FIRST_PASS * _PRIOR_ANSWERS) / (len(looks) + _PRIOR_ANSWERS)
    return Preparation(
        Exam(library.parameters(), booking.day - today, booking.minutes * 60, first_pass),
        cards,
        sum(_seconds(totals.get(deck, Total())) for deck in booking.ids),
        key,
        np.repeat(booking.ids, list(map(len, rows))),
        due,
        missed=answered & (due <= today) & (buried == 0),
    )


def _misses(answers: float, misses: float, ms: float, miss_ms: float) -> tuple[float, float]:
    """How many times longer than a pass a miss takes, and the share of answers that are misses."""
    if not misses or ms <= miss_ms:
        return _MISS_COST, 0.0
    own = min(miss_ms / misses / ((ms - miss_ms) / (answers - misses)), 2 * _MISS_COST)
    cost = (own * misses + _MISS_COST * _PRIOR_ANSWERS) / (misses + _PRIOR_ANSWERS)
    return cost, misses / answers


def _seconds(total: Total) -> float:
    return max(total.ms / 1000, total.answers * _SHORTEST_SECONDS)
