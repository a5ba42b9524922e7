"""How well the memory model knows this learner, and how they differ from a typical one."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from quizapp.scheduling.memory import after, first, interval, recall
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


class Standing(NamedTuple):
    """This learner beside a typical one, for a card rated Good twice, five days apart."""

    recall: float  # A month later.
    typical_recall: float
    days: float  # Until recall falls to 90%.
    typical_days: float

    def describe(self) -> str:
        gap = self.recall - self.typical_recall
        pace = "more slowly than" if gap > 0 else "faster than"
        if abs(gap) < _NOTICEABLE:
            pace = "about as fast as"
        return (
            f"You forget {pace} a typical learner: a month after passing a card twice, you "
            f"recall it {self.recall:.0%} of the time, against their {self.typical_recall:.0%}."
        )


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


def standing(w: tuple[float, ...]) -> Standing:
    (own_recall, days), (typical_recall, typical_days) = map(_after_two_passes, (w, DEFAULTS))
    return Standing(own_recall, typical_recall, days, typical_days)


def _after_two_passes(w: tuple[float, ...]) -> tuple[float, float]:
    memory = after(w, first(w, Rating.GOOD), _SECOND_LOOK_DAYS, Rating.GOOD)
    return recall(w, memory, _MONTH), interval(w, memory, 0.9)
