"""How many days a card waits after each rating."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from quizapp.scheduling.memory import Memory, after, first, interval
from quizapp.scheduling.parameters import DEFAULTS
from quizapp.scheduling.rating import Rating

Load = Callable[[int, int], Mapping[int, int]]
"""Given a first and a last offset in days from today, the cards due at each offset between."""

_SHORTEST_MOVABLE = 3
_LEEWAY_SHARE = 0.1
_MOST_LEEWAY = 7


@dataclass(frozen=True)
class Policy:
    parameters: tuple[float, ...] = DEFAULTS
    retention: float = 0.9
    longest: int = 3650


def next_intervals(
    policy: Policy, memory: Memory | None, elapsed_days: float, load: Load | None = None
) -> dict[Rating, int]:
    """Whole days for each rating; `memory` is None for a new card.

    A miss comes back today and a pass waits at least a day. With `load`, a pass moves to the
    quietest day near its ideal one.
    """
    w = policy.parameters
    intervals = {Rating.AGAIN: 0}
    days = 1
    for rating in (Rating.HARD, Rating.GOOD, Rating.EASY):
        state = first(w, rating) if memory is None else after(w, memory, elapsed_days, rating)
        ideal = min(max(round(interval(w, state, policy.retention)), 1), policy.longest)
        days = _quietest(ideal, days, policy.longest, load) if load else max(ideal, days)
        intervals[rating] = days
    return intervals


def _quietest(ideal: int, shortest: int, longest: int, load: Load) -> int:
    leeway = _leeway(ideal)
    earliest, latest = max(ideal - leeway, shortest), min(ideal + leeway, longest)
    if earliest >= latest:
        return earliest
    due = load(earliest, latest)
    return min(range(earliest, latest + 1), key=lambda day: (due.get(day, 0), abs(day - ideal)))


def _leeway(ideal: int) -> int:
    if ideal < _SHORTEST_MOVABLE:
        return 0
    return min(max(round(ideal * _LEEWAY_SHARE), 1), _MOST_LEEWAY)
