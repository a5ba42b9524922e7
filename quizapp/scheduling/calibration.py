"""How well the memory model knows this learner, and how they differ from a typical one."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from quizapp.scheduling.memory import after, first, recall
from quizapp.scheduling.parameters import DEFAULTS
from quizapp.scheduling.rating import Rating
from quizapp.scheduling.reviews import Reviews

BIN_EDGES = (0.0, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 1.0)

_SECOND_LOOK_DAYS = 5.0
_MONTH = 30.0
_NOTICEABLE = 0.015


class Bin(NamedTuple):
    """The reviews whose predicted chance of a pass lay between `low` and `high`."""

    low: float
    high: float
    reviews: int
    predicted: float
    actual: float


def calibration(
    w: tuple[float, ...], cards: ArrayLike, times_ms: ArrayLike, days: ArrayLike, ratings: ArrayLike
) -> list[Bin]:
    """Predicted against actual recall, for the bins that hold any scored review."""
    log = Reviews.of(cards, times_ms, days, ratings)
    chances = log.predict(w)
    bins = np.digitize(chances, BIN_EDGES[1:-1])
    counts, predicted, passed = (
        np.bincount(bins, by).tolist() for by in (None, chances, log.passed)
    )
    return [
        Bin(BIN_EDGES[at], BIN_EDGES[at + 1], count, predicted[at] / count, passed[at] / count)
        for at, count in enumerate(counts)
        if count
    ]


def describe(w: tuple[float, ...]) -> str:
    """In plain words, how far these parameters are from the prior's."""
    if w == DEFAULTS:
        return (
            "Your schedule assumes a typical learner's memory, "
            "until a fit to your own reviews predicts them better."
        )
    own, typical = _a_month_after_two_passes(w), _a_month_after_two_passes(DEFAULTS)
    pace = "more slowly than" if own > typical else "faster than"
    if abs(own - typical) < _NOTICEABLE:
        pace = "about as fast as"
    return (
        f"You forget {pace} a typical learner: a month after passing a card twice, you "
        f"recall it {own:.0%} of the time, against their {typical:.0%}."
    )


def _a_month_after_two_passes(w: tuple[float, ...]) -> float:
    memory = after(w, first(w, Rating.GOOD), _SECOND_LOOK_DAYS, Rating.GOOD)
    return float(recall(w, memory, _MONTH))
