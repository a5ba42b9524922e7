"""What the days of study add up to: streaks, and how much was remembered."""

import math
from collections.abc import Collection, Mapping
from typing import NamedTuple

from quizapp.store.figures import Day

PERIODS = (("Past week", 7), ("Past month", 30), ("Past year", 365), ("All time", math.inf))
FEWEST_TO_JUDGE = 20


class Streak(NamedTuple):
    current: int
    longest: int


class Retention(NamedTuple):
    """Of the known cards that came up in a period, how many passed their day's first try."""

    period: str
    tested: int
    passed: int
    target: float

    @property
    def share(self) -> float | None:
        return self.passed / self.tested if self.tested else None

    @property
    def verdict(self) -> str:
        """A gap counts once it is two standard errors and two points wide."""
        if self.tested < FEWEST_TO_JUDGE:
            return "too few to tell"
        gap = self.passed / self.tested - self.target
        if abs(gap) <= max(2 * math.sqrt(self.target * (1 - self.target) / self.tested), 0.02):
            return "on target"
        return "above target" if gap > 0 else "below target"


def streak(days: Collection[int], today: int) -> Streak:
    """Runs of study days. The current one is not broken until today has passed without study."""
    runs: dict[int, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - 1, 0) + 1
    return Streak(runs.get(today) or runs.get(today - 1, 0), max(runs.values(), default=0))


def retention(days: Mapping[int, Day], today: int, target: float) -> list[Retention]:
    periods = []
    for period, length in PERIODS:
        within = [total for day, total in days.items() if day > today - length]
        tested = sum(total.tested for total in within)
        passed = tested - sum(total.forgotten for total in within)
        periods.append(Retention(period, tested, passed, target))
    return periods
