"""The incomplete gamma and beta functions, and the inverse of a distribution function."""

import math
from collections.abc import Callable, Iterator
from itertools import count

_EPSILON = 1e-15
_TINY = 1e-300
_MOST_STEPS = 200


def log_beta(a: float, b: float) -> float:
    return math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)


def gamma_tails(shape: float, x: float) -> tuple[float, float]:
    """The mass of Gamma(shape, 1) below and above x, each accurate when small."""
    if x <= 0:
        return 0.0, 1.0
    scale = math.exp(shape * math.log(x) - x - math.lgamma(shape))
    if x >= shape + 1:
        terms = ((-i * (i - shape), x + 2 * i + 1 - shape) for i in count(1))
        above = scale / _continued_fraction(x + 1 - shape, terms)
        return 1 - above, above
    series = term = 1 / shape
    while term > series * _EPSILON:
        shape += 1
        term *= x / shape
        series += term
    return scale * series, 1 - scale * series


def beta_below(x: float, a: float, b: float) -> float:
    """The mass of Beta(a, b) below x."""
    if not 0 < x < 1:
        return float(x >= 1)
    if x > (a + 1) / (a + b + 2):
        return 1 - _beta_tail(1 - x, b, a)
    return _beta_tail(x, a, b)


def _beta_tail(x: float, a: float, b: float) -> float:
    def terms() -> Iterator[tuple[float, float]]:
        for m in count():
            yield -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1)), 1
            yield (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2)), 1

    scale = math.exp(a * math.log(x) + b * math.log1p(-x) - log_beta(a, b))
    return scale / a / _continued_fraction(1, terms())


def _continued_fraction(start: float, terms: Iterator[tuple[float, float]]) -> float:
    """start + a1 / (b1 + a2 / (b2 + ...)), by Lentz's method."""
    value = upper = start
    lower = 0.0
    for a, b in terms:
        lower = 1 / (b + a * lower or _TINY)
        upper = b + a / upper or _TINY
        value *= upper * lower
        if not abs(upper * lower - 1) > _EPSILON:
            break
    return value


def solve(
    excess: Callable[[float], float],
    slope: Callable[[float], float],
    guess: float,
    high: float = math.inf,
) -> float:
    """The positive root of a rising function: Newton's method, kept inside a bracket."""
    low, x = 0.0, guess
    for _ in range(_MOST_STEPS):
        error = excess(x)
        low, high = (x, high) if error < 0 else (low, x)
        step = error / (slope(x) or _TINY)
        if min(abs(step), high - low) <= 1e-13 * x:
            return x
        if low < x - step < min(high, 10 * x):
            x -= step
        elif high == math.inf:
            x *= 10
        else:
            x = (low + high) / 2 if low else high / 10
    raise ValueError
