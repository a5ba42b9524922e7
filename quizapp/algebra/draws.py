"""Random values.

Seeds are stored, so every draw rests on `Random.random()` alone: the one method whose sequence
Python promises to keep. Continuous draws are rounded, so the numbers shown are the numbers used.
"""

import math
from collections.abc import Callable
from random import Random

from quizapp.algebra import distributions
from quizapp.algebra.errors import ExpressionError, LimitError
from quizapp.algebra.limits import MAX_LIST
from quizapp.algebra.lists import as_list
from quizapp.algebra.rounding import places_for, power_of_ten, to_places
from quizapp.algebra.values import Exact, Real, Value, bounded, exact, number, whole_number

MAX_SAMPLED_MEAN = 10_000


def _below(rng: Random, count: int) -> int:
    return int(rng.random() * 2**53) * count >> 53


def _level(rng: Random) -> float:
    return rng.random() or 0.5


def _size(count: Value, user: str) -> int:
    size = whole_number(count, user)
    if not 0 <= size <= MAX_LIST:
        raise LimitError(f"'{user}' draws from 0 to {MAX_LIST:,} values, not {size}.")
    return size


def _repeat(draw: Callable[[], Real], count: Value | None, user: str) -> Value:
    if count is None:
        return bounded(draw())
    return [bounded(draw()) for _ in range(_size(count, user))]


def _ends(low: Value, high: Value, user: str) -> tuple[Exact, Exact]:
    start, end = exact(number(low, user)), exact(number(high, user))
    if start > end:
        raise ExpressionError(
            f"'{user}' has nothing to draw: {float(start):g} is above {float(end):g}."
        )
    return start, end


def _require_modest(mean: Real, user: str) -> None:
    if mean > MAX_SAMPLED_MEAN:
        raise LimitError(f"'{user}' draws counts whose mean is at most {MAX_SAMPLED_MEAN:,}.")


def integer(rng: Random, low: Value, high: Value, count: Value | None = None) -> Value:
    start, end = _ends(low, high, "integer")
    first, last = math.ceil(start), math.floor(end)
    if first > last:
        raise ExpressionError(f"No whole number lies from {float(start):g} to {float(end):g}.")
    return _repeat(lambda: first + _below(rng, last - first + 1), count, "integer")


def decimal(rng: Random, low: Value, high: Value, step: Value, count: Value | None = None) -> Value:
    start, end = _ends(low, high, "decimal")
    gap = exact(number(step, "decimal"))
    distributions.require_positive(step=gap)
    steps = (end - start) // gap + 1
    return _repeat(lambda: start + gap * _below(rng, steps), count, "decimal")


def choice(rng: Random, first: Value, *others: Value) -> Value:
    options = first if isinstance(first, list) and not others else [first, *others]
    if not options:
        raise ExpressionError("'choice' has nothing to draw from an empty list.")
    return options[_below(rng, len(options))]


def shuffle(rng: Random, items: Value) -> Value:
    return sorted(as_list(items, "shuffle"), key=lambda _: rng.random())


def sample(rng: Random, items: Value, count: Value) -> Value:
    pool, size = as_list(items, "sample"), _size(count, "sample")
    if size > len(pool):
        raise ExpressionError(f"'sample' cannot take {size} items from a list of {len(pool)}.")
    return as_list(shuffle(rng, pool), "sample")[:size]


def uniform(rng: Random, low: Value, high: Value, count: Value | None = None) -> Value:
    start, end = _ends(low, high, "uniform")
    step = power_of_ten(-places_for(end - start, 3))
    first = min(-(-start // step) * step, end)
    return decimal(rng, first, end, step, count)


def normal(rng: Random, mean: Value, sd: Value, count: Value | None = None) -> Value:
    centre, spread = number(mean, "normal"), number(sd, "normal")
    distributions.require_positive(sd=spread)
    places = places_for(exact(spread), 2)

    def draw() -> Real:
        drawn = distributions.normal_quantile(_level(rng), float(centre), float(spread))
        return to_places(exact(drawn), places)

    return _repeat(draw, count, "normal")


def exponential(rng: Random, rate: Value, count: Value | None = None) -> Value:
    speed = float(number(rate, "exponential"))
    distributions.require_positive(rate=speed)
    places = places_for(exact(1 / speed), 2)

    def draw() -> Real:
        drawn = distributions.exponential_quantile(_level(rng), speed)
        return to_places(exact(drawn), places) or power_of_ten(-places)

    return _repeat(draw, count, "exponential")


def bernoulli(rng: Random, p: Value, count: Value | None = None) -> Value:
    chance = float(number(p, "bernoulli"))
    distributions.require_probability(chance)
    return _repeat(lambda: int(rng.random() < chance), count, "bernoulli")


def binomial_sample(rng: Random, n: Value, p: Value, count: Value | None = None) -> Value:
    user = "binomial_sample"
    trials, chance = whole_number(n, user), float(number(p, user))
    _require_modest(trials * chance, user)
    return _repeat(
        lambda: distributions.binomial_quantile(_level(rng), trials, chance), count, user
    )


def poisson(rng: Random, rate: Value, count: Value | None = None) -> Value:
    mean = float(number(rate, "poisson"))
    _require_modest(mean, "poisson")
    return _repeat(lambda: distributions.poisson_quantile(_level(rng), mean), count, "poisson")


DRAWS: dict[str, Callable[..., Value]] = {
    draw.__name__: draw
    for draw in (
        *(integer, decimal, choice, shuffle, sample),
        *(uniform, normal, exponential, bernoulli, binomial_sample, poisson),
    )
}
