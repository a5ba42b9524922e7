"""The shares of several categories, from their counts, under a Dirichlet(alphas) prior."""

import math

from quizapp.estimation import checks
from quizapp.estimation.checks import Numbers
from quizapp.estimation.distributions import log_power


def log_likelihood(shares: Numbers, counts: Numbers) -> float:
    """For one particular order of outcomes, so without the multinomial coefficient."""
    checks.same_length("the shares and the counts", shares, counts)
    _check_counts(counts)
    for share in shares:
        checks.probability("each share", share)
    if not math.isclose(sum(shares), 1):
        raise ValueError(f"the shares must add up to 1, but they add up to {sum(shares):g}")
    return sum(map(log_power, shares, counts))


def mle(counts: Numbers) -> list[float]:
    _check_counts(counts)
    checks.some_data(sum(counts))
    return _shares(counts)


def posterior_mean(counts: Numbers, alphas: Numbers) -> list[float]:
    return _shares(_posterior(counts, alphas))


def posterior_mode(counts: Numbers, alphas: Numbers) -> list[float]:
    excess = [alpha - 1 for alpha in _posterior(counts, alphas)]
    if min(excess) < 0 or not any(excess):
        raise ValueError(
            "the posterior has no single finite peak; make every count plus its alpha "
            "at least 1, and one of them more than 1"
        )
    return _shares(excess)


def _posterior(counts: Numbers, alphas: Numbers) -> list[float]:
    checks.same_length("the counts and the alphas", counts, alphas)
    _check_counts(counts)
    for alpha in alphas:
        checks.positive("each alpha", alpha)
    return [count + alpha for count, alpha in zip(counts, alphas, strict=True)]


def _shares(amounts: Numbers) -> list[float]:
    total = math.fsum(amounts)
    return [amount / total for amount in amounts]


def _check_counts(counts: Numbers) -> None:
    if len(counts) < 2:
        raise ValueError(f"this needs the counts of at least two categories, not {len(counts)}")
    for count in counts:
        checks.not_negative("each count", count)
