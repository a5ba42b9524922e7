"""Spend a daily budget where it raises recall on an exam day most."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from quizapp.scheduling.memory import Memory, Values, histories, recall
from quizapp.scheduling.queue import mix
from quizapp.scheduling.urgency import urgency

FIRST_PASS = 0.76
"""How often a typical learner passes a card never seen before."""

_RETRY_CHANCE = 0.8
_NEW_SHARE = 0.5  # Of each day, until every card has been seen.
_INTRODUCTION = 0.6  # New cards take more if they would outlast this share of the days left.


@dataclass(frozen=True)
class Exam:
    parameters: tuple[float, ...]
    days_left: int  # 1 when the exam is tomorrow, 0 when it is today.
    daily_seconds: float
    first_pass: float = FIRST_PASS

    @property
    def days(self) -> int:
        """Days of study left, counting today."""
        return max(self.days_left, 1)


class ExamCards(NamedTuple):
    """A deck's unsuspended cards in file order, as arrays with one entry for each."""

    memory: Memory  # Ignored for new cards, as is `elapsed_days`; NaN will do.
    elapsed_days: Values
    new: Values
    pass_seconds: Values
    miss_seconds: Values
    family: Values  # A number that siblings share.
    done_today: Values  # Answered or buried today, so not to be planned again.


def plan_exam_day(exam: Exam, cards: ExamCards, spent_seconds: float = 0.0) -> list[int]:
    """The positions of the cards to study in what is left of today's budget, in order.

    Time for repeating misses is allowed for. Siblings share a day only when their family
    outnumbers the days left. The plan stops short of the budget when no review would help.
    """
    budget = exam.daily_seconds - spent_seconds
    if budget <= 0 or not cards.new.size:
        return []
    seconds = expected_seconds(exam, cards)
    family = np.unique(cards.family, return_inverse=True)[1]
    room = np.ceil(np.bincount(family) / exam.days) - np.bincount(family, cards.done_today)

    new = _with_room(np.flatnonzero(cards.new & ~cards.done_today), family, room)
    pace = seconds[cards.new].sum() / max(exam.days * _INTRODUCTION, 1) / exam.daily_seconds
    paced = _fitting(new, seconds, budget * min(max(pace, _NEW_SHARE), 1))
    # Reviews come before any further new cards, which take up whatever time is left.
    wanted = np.concatenate([paced, _by_urgency(exam, cards), new[paced.size :]])
    chosen = _fitting(_with_room(wanted, family, room), seconds, budget)
    return mix(chosen[~cards.new[chosen]].tolist(), chosen[cards.new[chosen]].tolist())


def expected_seconds(exam: Exam, cards: ExamCards) -> Values:
    """The time each card would take today, repeats included."""
    chance = recall_after(exam, cards, 0, unseen=exam.first_pass)
    return cards.pass_seconds + (1 - chance) / _RETRY_CHANCE * cards.miss_seconds


def recall_after(exam: Exam, cards: ExamCards, days: float, unseen: float = 0.0) -> Values:
    """Each card's recall in so many days without study, or `unseen` if it is new."""
    chance, seen = np.full(cards.new.size, unseen), ~cards.new
    chance[seen] = recall(exam.parameters, cards.memory.of(seen), cards.elapsed_days[seen] + days)
    return chance


def _by_urgency(exam: Exam, cards: ExamCards) -> Values:
    """The cards worth reviewing today, most exam-day recall per second first."""
    seen = np.flatnonzero(~cards.new & ~cards.done_today)
    if not seen.size:
        return seen
    seconds = np.maximum(cards.pass_seconds, 1.0)
    # Rounded, so that the solution for one ratio serves again as timings drift.
    miss_cost = round(2 * np.median(cards.miss_seconds / seconds)) / 2
    memory, elapsed = cards.memory.of(seen), cards.elapsed_days[seen]
    worth = urgency(exam.parameters, memory, elapsed, exam.days, miss_cost) / seconds[seen]
    return seen[np.argsort(-worth, kind="stable")[: np.count_nonzero(worth)]]


def _with_room(cards: Values, family: Values, room: Values) -> Values:
    """The same cards, less those that come after their family's room is taken."""
    order = np.argsort(family[cards], kind="stable")
    starts, lengths = histories(family[cards][order])
    ahead = np.empty_like(order)
    ahead[order] = np.arange(order.size) - np.repeat(starts, lengths)
    return cards[ahead < room[family[cards]]]


def _fitting(cards: Values, seconds: Values, budget: float) -> Values:
    """The leading cards that would be started before the budget runs out."""
    return cards[np.cumsum(seconds[cards]) - seconds[cards] < budget]
