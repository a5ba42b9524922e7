"""How much reviewing a card today, rather than on any other day, is worth on exam day.

Put a price on study time, and each card becomes a small problem of its own: choose the review
days that make its exam-day recall, less the time's cost, largest. Working back from the exam
solves that for a grid of cards and prices at once. A card's urgency is the highest price at which
today is still one of its review days (a Whittle index), so the budget need not be known.
"""

from functools import lru_cache
from itertools import product

import numpy as np

from quizapp.scheduling.memory import Memory, Values, after, recall
from quizapp.scheduling.rating import Rating

PASSES = {Rating.HARD: 0.224, Rating.GOOD: 0.631, Rating.EASY: 0.145}
"""How passes divide among the ratings; the default of the fsrs-rs simulator."""

RETRY_DAYS = 90 / 86_400
"""About how long a missed card takes to come round again."""

HORIZON_DAYS = 90
"""An exam further off is prepared for as if it were this near."""

_ELAPSED = np.array([*range(7), 8, 10, 12, 15, 18, 22, 27, 33, 40, 50, 65, 90, 130, 200, 400, 1e3])
_LOG_STABILITY = np.linspace(-3, 7, 22)
_DIFFICULTY = np.array([1, 3.5, 6, 8, 9, 9.5, 10])
_PRICES = 0.001 * 1.7 ** np.arange(13)  # Exam-day recall given up for the time of one pass.

# Every card would like the last days, so with a level budget their time is the dearest.
_LAST_DAY_PREMIUM = 3.0
_PREMIUM_FADE_DAYS = 3.0


def urgency(
    w: tuple[float, ...], memory: Memory, elapsed_days: Values, days_left: int, miss_cost: float
) -> Values:
    """Exam-day recall won for the time of one pass; 0 where a review today is of no use.

    `miss_cost` is how many times longer a miss takes than a pass.
    """
    table = _tables(w, miss_cost)[min(days_left, HORIZON_DAYS) - 1]
    around = (
        _neighbours(elapsed_days, _ELAPSED),
        _neighbours(np.log(memory.stability), _LOG_STABILITY),
        _neighbours(memory.difficulty, _DIFFICULTY),
    )
    level = sum(table[e, s, d] * (x * y * z) for (e, x), (s, y), (d, z) in product(*around))
    return np.where(level > 0.5, np.interp(level, np.arange(_PRICES.size), _PRICES), 0.0)


@lru_cache(maxsize=4)
def _tables(w: tuple[float, ...], miss_cost: float) -> list[Values]:
    """For 1, 2, ... days before the exam, the highest price level at which a review pays.

    Arrays run over time since the last review, then memory state, then price.
    """
    stability, difficulty = np.meshgrid(np.exp(_LOG_STABILITY), _DIFFICULTY, indexing="ij")
    # Fast stability hardly changes the best plan, so a usual value saves an axis.
    memory = Memory(stability.ravel(), 3 * stability.ravel() + 10, difficulty.ravel())
    elapsed = _ELAPSED[:, None]
    outcomes, misses = _outcomes(w, memory, elapsed)
    moves = sum(chance[..., None] * _on_grid(state) for chance, state in outcomes)
    costs = (1 + misses * miss_cost)[..., None] * _PRICES
    a_day_older = _neighbours(_ELAPSED + 1, _ELAPSED)

    tables = []
    surplus = np.zeros_like(costs)  # What the best plan adds to never reviewing again.
    for days_left in range(1, HORIZON_DAYS + 1):
        later = sum(surplus[at] * share[:, None, None] for at, share in a_day_older)
        waiting = recall(w, memory, elapsed + days_left)[..., None] + later
        premium = _LAST_DAY_PREMIUM * np.exp((1 - days_left) / _PREMIUM_FADE_DAYS)
        advantage = moves @ waiting[0] - costs * (1 + premium) - waiting
        surplus = later + np.maximum(advantage, 0)
        tables.append(_last_crossing(advantage).reshape(-1, *stability.shape))
    return tables


def _outcomes(
    w: tuple[float, ...], memory: Memory, elapsed_days: Values
) -> tuple[list[tuple[Values, Memory]], Values]:
    """The ways a review can end, each with its chance, and the expected number of misses."""
    chance = recall(w, memory, elapsed_days)
    missed = after(w, memory, elapsed_days, Rating.AGAIN)
    retry = recall(w, missed, RETRY_DAYS)
    missed_twice = after(w, missed, RETRY_DAYS, Rating.AGAIN)
    outcomes = [(chance * share, after(w, memory, elapsed_days, r)) for r, share in PASSES.items()]
    outcomes.append(((1 - chance) * retry, after(w, missed, RETRY_DAYS, Rating.GOOD)))
    outcomes.append(((1 - chance) * (1 - retry), after(w, missed_twice, RETRY_DAYS, Rating.GOOD)))
    return outcomes, (1 - chance) / retry


def _on_grid(memory: Memory) -> Values:
    """Each state as a blend of the grid's states, along a new last axis."""

    def blend(values: Values, axis: Values) -> Values:
        return sum(
            np.eye(axis.size)[at] * part[..., None] for at, part in _neighbours(values, axis)
        )

    stability = blend(np.log(memory.stability), _LOG_STABILITY)
    both = stability[..., :, None] * blend(memory.difficulty, _DIFFICULTY)[..., None, :]
    return both.reshape(*both.shape[:-2], -1)


def _neighbours(values: Values, axis: Values) -> list[tuple[Values, Values]]:
    """The grid points below and above each value, with their shares in interpolating it."""
    position = np.interp(values, axis, np.arange(axis.size))
    below = np.minimum(position.astype(int), axis.size - 2)
    return [(below, below + 1 - position), (below + 1, position - below)]


def _last_crossing(advantage: Values) -> Values:
    """The fractional index along the last axis at which values last stop being positive."""
    here, onward = advantage[..., :-1], np.minimum(advantage[..., 1:], 0)
    crossing = np.arange(here.shape[-1]) + here / np.maximum(here - onward, 1e-12)
    return np.where(here > 0, crossing, 0).max(axis=-1)
