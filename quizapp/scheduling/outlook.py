"""What an exam plan will achieve, found by rehearsing it on a sample of the deck."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from quizapp.scheduling.exam import Exam, ExamCards, expected_seconds, plan_exam_day, recall_after
from quizapp.scheduling.memory import Memory, Values, after, first, recall
from quizapp.scheduling.rating import Rating
from quizapp.scheduling.urgency import PASSES, RETRY_DAYS

EXTRA_SECONDS = 600
LONGEST_REHEARSAL_DAYS = 365

_SAMPLE = 1500
_MOST_RETRIES = 5
# As PASSES, for a card's first review.
_FIRST_PASSES = {Rating.HARD: 0.124, Rating.GOOD: 0.651, Rating.EASY: 0.225}


class Outlook(NamedTuple):
    """Recall is the mean over the deck on exam day, with a card never seen counting as 0."""

    recall: float
    recall_with_more: float  # With ten more minutes a day.
    recall_if_idle: float  # With no further study.
    covered: bool  # Whether the budget is enough to see every card once.
    minutes_to_cover: int  # The smallest daily budget that is.


def outlook(exam: Exam, cards: ExamCards, spent_seconds: float = 0.0) -> Outlook:
    """The same cards always give the same outlook. `spent_seconds` is today's study so far."""
    if not cards.new.size:
        return Outlook(0.0, 0.0, 0.0, covered=True, minutes_to_cover=0)
    rehearsed = replace(exam, days_left=min(exam.days, LONGEST_REHEARSAL_DAYS))
    idle = float(recall_after(rehearsed, cards, rehearsed.days).mean())
    planned, with_more = (
        min(idle + _gain(rehearsed, cards, exam.daily_seconds + extra, spent_seconds), 1.0)
        for extra in (0, EXTRA_SECONDS)
    )
    needed = minutes_to_cover(exam, cards, spent_seconds)
    covered = needed * 60 <= exam.daily_seconds
    return Outlook(planned, max(planned, with_more), idle, covered, math.ceil(needed))


def minutes_to_cover(exam: Exam, cards: ExamCards, spent_seconds: float = 0.0) -> float:
    """The smallest daily budget at which every card is seen once."""
    seconds = float(expected_seconds(exam, cards)[cards.new].sum())
    return (seconds + min(spent_seconds, exam.daily_seconds)) / exam.days / 60 if seconds else 0.0


def _gain(exam: Exam, deck: ExamCards, daily_seconds: float, spent_seconds: float) -> float:
    """How far following the plan lifts exam-day recall above no study."""
    random = np.random.default_rng(0)
    cards = _sample(deck, random)
    idle = recall_after(exam, cards, exam.days).mean()
    scale = _SAMPLE / deck.new.size
    budget, spent = daily_seconds * scale, min(spent_seconds, daily_seconds) * scale
    one_card = float((cards.pass_seconds + cards.miss_seconds).max())
    for days_left in range(exam.days, 0, -1):
        today = replace(exam, days_left=days_left, daily_seconds=budget)
        plan = np.array(plan_exam_day(today, cards, spent), dtype=int)
        # Each card's luck is drawn whether or not it is studied, so two budgets compare fairly.
        luck = random.random((_MOST_RETRIES + 1, _SAMPLE))
        overrun = spent + _study(today, cards, plan, luck) - budget
        # A thinned deck's share of the budget can be less than a card, so odd seconds carry over.
        spent = max(overrun, -one_card) if scale < 1 else 0.0
        cards.elapsed_days[:] += 1
        cards.done_today[:] = False
    return max(float(recall_after(exam, cards, 0).mean() - idle), 0.0)


def _sample(deck: ExamCards, random: np.random.Generator) -> ExamCards:
    """A copy with _SAMPLE cards: a large deck thinned evenly, or a small one repeated."""
    offsets = random.random(_SAMPLE) if deck.new.size > _SAMPLE else 0.5
    picks = ((np.arange(_SAMPLE) + offsets) * deck.new.size / _SAMPLE).astype(int)
    copy = np.arange(_SAMPLE) - np.searchsorted(picks, picks)
    family = np.unique(deck.family[picks], return_inverse=True)[1] * _SAMPLE + copy
    return ExamCards(
        Memory(*(values[picks].astype(float) for values in deck.memory)),
        deck.elapsed_days[picks].astype(float),
        deck.new[picks],
        deck.pass_seconds[picks],
        deck.miss_seconds[picks],
        family,
        deck.done_today[picks],
    )


def _study(exam: Exam, cards: ExamCards, plan: Values, luck: Values) -> float:
    """Answer the planned cards until they are passed, in place. Returns the time it took."""
    w, memory = exam.parameters, cards.memory
    new, seen = plan[cards.new[plan]], plan[~cards.new[plan]]
    first_ratings = _ratings(exam.first_pass, _FIRST_PASSES, luck[0, new])
    memory.put(new, first(w, first_ratings))
    missed = np.append(
        new[first_ratings == Rating.AGAIN],
        _review(w, memory, seen, cards.elapsed_days[seen], luck[0]),
    )
    seconds = float(cards.pass_seconds[plan].sum())
    for retry_luck in luck[1:]:
        if missed.size:
            seconds += cards.miss_seconds[missed].sum()
            missed = _review(w, memory, missed, RETRY_DAYS, retry_luck)
    cards.new[plan], cards.elapsed_days[plan] = False, 0.0
    return seconds


def _review(w: tuple[float, ...], memory: Memory, at: Values, days: Values, luck: Values) -> Values:
    """Review these cards in place, and return those that were missed."""
    ratings = _ratings(recall(w, memory.of(at), days), PASSES, luck[at])
    memory.put(at, after(w, memory.of(at), days, ratings))
    return at[ratings == Rating.AGAIN]


def _ratings(chance: Values, passes: dict[Rating, float], luck: Values) -> Values:
    edges = np.cumsum([*passes.values()]) * np.reshape(chance, (-1, 1))
    return np.array([*passes, Rating.AGAIN])[(luck[:, None] > edges).sum(axis=1)]
