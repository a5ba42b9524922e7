"""Densities, distribution functions and quantiles. Parameter names appear in messages."""

import math
from collections.abc import Callable
from functools import lru_cache
from statistics import NormalDist

from quizapp.algebra.errors import ExpressionError, LimitError
from quizapp.algebra.limits import MAX_PARAMETER
from quizapp.algebra.special import beta_below, gamma_tails, log_beta, solve
from quizapp.algebra.values import NOISE, Real, whole_number

_STANDARD = NormalDist()
_remembered = lru_cache(maxsize=1024)


def require_positive(**parameters: Real) -> None:
    for name, value in parameters.items():
        if value <= 0:
            raise ExpressionError(f"'{name}' must be above 0, not {float(value):g}.")


def require_probability(p: Real) -> None:
    if not 0 <= p <= 1:
        raise ExpressionError(f"A probability must be from 0 to 1, not {float(p):g}.")


def _require_shape(**parameters: float) -> None:
    require_positive(**parameters)
    for name, value in parameters.items():
        if value > MAX_PARAMETER:
            raise LimitError(f"'{name}' can be at most {MAX_PARAMETER:,}.")


def _require_level(level: float) -> None:
    if not 0 < level < 1:
        raise ExpressionError(f"A quantile's level must be between 0 and 1, not {level:g}.")


def _require_trials(n: float, p: float) -> None:
    require_probability(p)
    _require_shape(n=whole_number(n, "n") or 1)


def _log_power(x: float, exponent: float) -> float:
    """log(x^exponent), where x may be 0."""
    if x == 0 and exponent >= 0:
        return -math.inf if exponent else 0.0
    return exponent * math.log(x)


def normal_pdf(x: float, mean: float = 0, sd: float = 1) -> float:
    require_positive(sd=sd)
    return _STANDARD.pdf((x - mean) / sd) / sd


def normal_cdf(x: float, mean: float = 0, sd: float = 1) -> float:
    require_positive(sd=sd)
    return math.erfc((mean - x) / (sd * math.sqrt(2))) / 2


def normal_quantile(level: float, mean: float = 0, sd: float = 1) -> float:
    require_positive(sd=sd)
    _require_level(level)
    return mean + sd * _STANDARD.inv_cdf(level)


def t_pdf(x: float, df: float) -> float:
    _require_shape(df=df)
    return math.exp(-(df + 1) / 2 * math.log1p(x * x / df) - log_beta(df / 2, 0.5)) / math.sqrt(df)


def t_cdf(x: float, df: float) -> float:
    _require_shape(df=df)
    if abs(x) < 1:
        return 0.5 + math.copysign(beta_below(x * x / (df + x * x), 0.5, df / 2), x) / 2
    tail = beta_below(df / (df + x * x), df / 2, 0.5) / 2
    return tail if x < 0 else 1 - tail


@_remembered
def t_quantile(level: float, df: float) -> float:
    _require_level(level)
    _require_shape(df=df)
    tail = min(level, 1 - level)
    if tail == 0.5:
        return 0.0
    size = solve(lambda x: tail - t_cdf(-x, df), lambda x: t_pdf(x, df), -normal_quantile(tail))
    return math.copysign(size, level - 0.5)


def gamma_pdf(x: float, shape: float, rate: float) -> float:
    _require_shape(shape=shape)
    require_positive(rate=rate)
    if x < 0:
        return 0.0
    return rate * math.exp(_log_power(rate * x, shape - 1) - rate * x - math.lgamma(shape))


def gamma_cdf(x: float, shape: float, rate: float) -> float:
    _require_shape(shape=shape)
    require_positive(rate=rate)
    return gamma_tails(shape, rate * x)[0]


@_remembered
def gamma_quantile(level: float, shape: float, rate: float) -> float:
    _require_level(level)
    require_positive(rate=rate)
    unscaled = solve(
        lambda x: gamma_cdf(x, shape, 1) - level, lambda x: gamma_pdf(x, shape, 1), shape
    )
    return unscaled / rate


def chi2_pdf(x: float, df: float) -> float:
    _require_shape(df=df)
    return gamma_pdf(x, df / 2, 0.5)


def chi2_cdf(x: float, df: float) -> float:
    _require_shape(df=df)
    return gamma_cdf(x, df / 2, 0.5)


def chi2_quantile(level: float, df: float) -> float:
    _require_shape(df=df)
    return gamma_quantile(level, df / 2, 0.5)


def exponential_pdf(x: float, rate: float) -> float:
    return gamma_pdf(x, 1, rate)


def exponential_cdf(x: float, rate: float) -> float:
    require_positive(rate=rate)
    return -math.expm1(-rate * max(x, 0))


def exponential_quantile(level: float, rate: float) -> float:
    _require_level(level)
    require_positive(rate=rate)
    return -math.log1p(-level) / rate


def beta_pdf(x: float, a: float, b: float) -> float:
    _require_shape(a=a, b=b)
    if not 0 <= x <= 1:
        return 0.0
    return math.exp(_log_power(x, a - 1) + _log_power(1 - x, b - 1) - log_beta(a, b))


def beta_cdf(x: float, a: float, b: float) -> float:
    _require_shape(a=a, b=b)
    return beta_below(x, a, b)


@_remembered
def beta_quantile(level: float, a: float, b: float) -> float:
    _require_level(level)
    _require_shape(a=a, b=b)
    return solve(lambda x: beta_below(x, a, b) - level, lambda x: beta_pdf(x, a, b), a / (a + b), 1)


def binomial_pmf(k: float, n: float, p: float) -> float:
    _require_trials(n, p)
    if k % 1 or not 0 <= k <= n:
        return 0.0
    ways = -log_beta(k + 1, n - k + 1) - math.log(n + 1)
    return math.exp(ways + _log_power(p, k) + _log_power(1 - p, n - k))


def binomial_cdf(k: float, n: float, p: float) -> float:
    _require_trials(n, p)
    k = math.floor(k)
    return beta_below(1 - p, n - k, k + 1) if 0 <= k < n else float(k >= n)


def binomial_quantile(level: float, n: float, p: float) -> float:
    _require_trials(n, p)
    return _least_count(lambda k: binomial_cdf(k, n, p), level, n * p, n * p * (1 - p))


def poisson_pmf(k: float, rate: float) -> float:
    _require_shape(rate=rate or 1)
    if k % 1 or k < 0:
        return 0.0
    return math.exp(_log_power(rate, k) - rate - math.lgamma(k + 1))


def poisson_cdf(k: float, rate: float) -> float:
    _require_shape(rate=rate or 1)
    return gamma_tails(math.floor(k) + 1, rate)[1] if k >= 0 else 0.0


def poisson_quantile(level: float, rate: float) -> float:
    _require_shape(rate=rate or 1)
    return _least_count(lambda k: poisson_cdf(k, rate), level, rate, rate)


def _least_count(cdf: Callable[[int], float], level: float, mean: float, variance: float) -> int:
    """The least k whose cdf reaches the level, found by stepping from the normal guess."""
    k = max(0, round(mean + math.sqrt(variance) * normal_quantile(level)))
    level *= 1 - NOISE
    while cdf(k) < level:
        k += 1
    while k and cdf(k - 1) >= level:
        k -= 1
    return k


DISTRIBUTIONS: dict[str, Callable[..., float]] = {
    function.__name__: function
    for family in (
        (normal_pdf, normal_cdf, normal_quantile),
        (t_pdf, t_cdf, t_quantile),
        (gamma_pdf, gamma_cdf, gamma_quantile),
        (chi2_pdf, chi2_cdf, chi2_quantile),
        (exponential_pdf, exponential_cdf, exponential_quantile),
        (beta_pdf, beta_cdf, beta_quantile),
        (binomial_pmf, binomial_cdf, binomial_quantile),
        (poisson_pmf, poisson_cdf, poisson_quantile),
    )
    for function in family
} | {"binomial_pdf": binomial_pmf, "poisson_pdf": poisson_pmf}
