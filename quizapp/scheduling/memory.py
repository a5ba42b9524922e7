"""The FSRS-7 memory model of the open-spaced-repetition project.

Every formula takes floats for one card or arrays for many, so scheduling, replay, fitting and
simulation all share it. `w` holds the 34 parameters and times are in days.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from quizapp.scheduling.days import DAY_MS

Values = Any
"""A float, or an array with one entry per card."""

Weights = Sequence[Values]

MIN_STABILITY = 1e-4
MAX_STABILITY = 36_500.0

_SLOW, _FAST = 7, 15  # Where each stability's eight parameters start.
_BISECTIONS = 28
_FEW_CARDS = 8  # For fewer than this, plain floats beat arrays.


class Memory(NamedTuple):
    stability: Values
    fast: Values
    difficulty: Values

    def of(self, cards: Any) -> "Memory":
        """The memory of the cards that an index, slice or mask selects."""
        return Memory(self.stability[cards], self.fast[cards], self.difficulty[cards])

    def put(self, cards: Any, memory: "Memory") -> None:
        """Overwrite the selected cards in place."""
        self.stability[cards], self.fast[cards], self.difficulty[cards] = memory


def first(w: Weights, rating: Values) -> Memory:
    """Memory after a card's first review."""
    stability = sum((rating == given) * w[given - 1] for given in (1, 2, 3, 4))
    fast = _max(0.8 * stability, MIN_STABILITY)
    return Memory(stability, fast, _clip(_first_difficulty(w, rating), 1.0, 10.0))


def recall(w: Weights, memory: Memory, elapsed_days: Values) -> Values:
    """The chance of a pass, this long after the last review."""
    return _Curve.of(w, memory).at(elapsed_days)[0]


def after(w: Weights, memory: Memory, elapsed_days: Values, rating: Values) -> Memory:
    """Memory after a further review."""
    return review(w, memory, elapsed_days, rating)[1]


def review(
    w: Weights, memory: Memory, elapsed_days: Values, rating: Values
) -> tuple[Values, Memory]:
    """`recall` and `after` for the price of one."""
    chance, fast_chance = _Curve.of(w, memory).at(elapsed_days)
    missed = rating == 1
    slow = _next_stability(w[_SLOW:], memory.stability, memory.difficulty, 1 - chance, rating)
    fast = _next_stability(w[_FAST:], memory.fast, memory.difficulty, 1 - fast_chance, rating)
    fast = _where(missed, _min(fast, 0.8 * slow), fast)
    step = w[6] * (rating - 3) * (10 - memory.difficulty) / 9 * _where(missed, chance + 0.1, 1.0)
    difficulty = 0.01 * _first_difficulty(w, 4) + 0.99 * (memory.difficulty - step)
    return chance, Memory(
        _clip(slow, MIN_STABILITY, MAX_STABILITY),
        _clip(fast, MIN_STABILITY, MAX_STABILITY),
        _clip(difficulty, 1.0, 10.0),
    )


def interval(w: Weights, memory: Memory, retention: float) -> Values:
    """Days until recall falls to `retention`, by bisection on a log scale."""
    curve = _Curve.of(w, memory)
    days, factor = 1.0, MAX_STABILITY**2
    for _ in range(_BISECTIONS):
        factor = math.sqrt(factor)
        days = days * _where(curve.at(days)[0] > retention, factor, 1 / factor)
    return _min(days, MAX_STABILITY)


def replay(w: Weights, cards: ArrayLike, times_ms: ArrayLike, ratings: ArrayLike) -> Memory:
    """Each distinct card's memory after its reviews, which are sorted by card, then time."""
    starts, lengths = histories(np.asarray(cards))
    elapsed = np.diff(np.asarray(times_ms), prepend=0) / DAY_MS
    given = np.asarray(ratings, dtype=np.int8)
    order = np.argsort(-lengths, kind="stable")
    starts, lengths = starts[order], lengths[order]

    # With the longest histories first, the cards still in play are always a prefix.
    memory = first(w, given[starts])
    depth = 1
    while (count := int(np.count_nonzero(lengths > depth))) >= _FEW_CARDS:
        rows, playing = starts[:count] + depth, slice(count)
        memory.put(playing, after(w, memory.of(playing), elapsed[rows], given[rows]))
        depth += 1
    for card in range(count):
        rest = slice(starts[card] + depth, starts[card] + lengths[card])
        state = Memory(*map(float, memory.of(card)))
        for days, rating in zip(elapsed[rest].tolist(), given[rest].tolist(), strict=True):
            state = after(w, state, days, rating)
        memory.put(card, state)
    return memory.of(np.argsort(order))


def histories(cards: Values) -> tuple[Values, Values]:
    """Where each card's run of reviews starts, and how long it is."""
    starts = np.flatnonzero(np.append(cards.size > 0, cards[1:] != cards[:-1]))
    return starts, np.diff(starts, append=cards.size)


class _Curve(NamedTuple):
    """A forgetting curve: a mix of a fast and a slow power law."""

    fast_share: Values
    fast_rate: Values
    fast_decay: Values
    slow_rate: Values
    slow_decay: Values

    @classmethod
    def of(cls, w: Weights, memory: Memory) -> "_Curve":
        log_slow, log_fast = _log(memory.stability), _log(memory.fast)
        hardness = memory.difficulty - 5
        odds = w[28] / w[27] * _exp(w[30] * log_slow + w[29] * log_fast + hardness * (w[31] - 0.5))
        fast_decay = _clip(w[23] * _exp((w[33] - 0.3) * log_fast), 0.01, 0.95)
        fast_rate = (_exp(_min(-_log(w[25]) / fast_decay, 60.0)) - 1) / memory.fast
        slow_rate = (_exp(-_log(w[26]) / w[24]) - 1) * _exp(hardness * (w[32] - 0.3) - log_slow)
        return cls(1 / (1 + odds), fast_rate, fast_decay, slow_rate, w[24])

    def at(self, days: Values) -> tuple[Values, Values]:
        """Recall, and its fast part alone."""
        days = _max(days, 0.0)
        fast = _exp(-self.fast_decay * _log(1 + self.fast_rate * days))
        slow = _exp(-self.slow_decay * _log(1 + self.slow_rate * days))
        return (slow + self.fast_share * (fast - slow)) * (1 - 2e-5) + 1e-5, fast


def _first_difficulty(w: Weights, rating: Values) -> Values:
    return w[4] - _exp(w[5] * (rating - 1)) + 1


def _next_stability(
    w: Weights, stability: Values, difficulty: Values, forgotten: Values, rating: Values
) -> Values:
    relearned = w[3] * (_exp(w[4] * _log(stability + 1)) - 1) * _exp(forgotten * w[5])
    ease = _where(rating == 2, w[6], _where(rating == 4, w[7], 1.0))
    room = _exp(w[0] - 1.5 - w[1] * _log(stability)) * (11 - difficulty)
    grown = stability * (1 + room * ease * (_exp(forgotten * w[2]) - 1))
    return _where(rating == 1, _min(stability, relearned), grown)


# numpy is ten times slower than math on a lone float, so each primitive picks for itself.


def _exp(x: Values) -> Values:
    return math.exp(x) if isinstance(x, float) else np.exp(x)


def _log(x: Values) -> Values:
    return math.log(x) if isinstance(x, float) else np.log(x)


def _min(x: Values, y: Values) -> Values:
    return min(x, y) if isinstance(x, float) and isinstance(y, float) else np.minimum(x, y)


def _max(x: Values, low: float) -> Values:
    return max(x, low) if isinstance(x, float | int) else np.maximum(x, low)


def _clip(x: Values, low: float, high: float) -> Values:
    return _min(_max(x, low), high)


def _where(condition: Values, then: Values, otherwise: Values) -> Values:
    if isinstance(condition, bool):
        return then if condition else otherwise
    return np.where(condition, then, otherwise)
