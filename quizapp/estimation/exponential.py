"""An event rate, from the total of n waiting times, under a Gamma(alpha, rate beta) prior."""

from __future__ import annotations

from typing import TYPE_CHECKING

from quizapp.estimation import checks
from quizapp.estimation.distributions import Gamma, gamma_prior, gamma_prior_weight, log_power

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

prior = gamma_prior


def sample(rate: float, n: int, rng: np.random.Generator) -> NDArray[np.float64]:
    """A run of n waiting times."""
    checks.positive("the rate", rate)
    return rng.exponential(1 / rate, n)


def log_likelihood(rate: float, total: float, n: float) -> float:
    checks.not_negative("the rate", rate)
    _check_data(total, n)
    return log_power(rate, n) - rate * total


def mle(total: float, n: float) -> float:
    checks.some_data(n)
    checks.positive("the total time", total)
    return n / total


def likelihood(total: float, n: float) -> Gamma:
    """The likelihood scaled to area 1, for drawing beside the prior and the posterior."""
    checks.positive("the total time", total)
    _check_data(total, n)
    return Gamma(n + 1, total)


def posterior(total: float, n: float, alpha: float, beta: float) -> Gamma:
    _check_data(total, n)
    before = prior(alpha, beta)
    return Gamma(before.shape + n, before.rate + total)


def prior_weight(total: float, alpha: float, beta: float) -> float:
    """The share of the MAP estimate that comes from the prior's mode.

    It depends on the time observed rather than on the number of waits.
    """
    checks.not_negative("the total time", total)
    return gamma_prior_weight(total, alpha, beta)


def _check_data(total: float, n: float) -> None:
    checks.not_negative("the total time", total)
    checks.not_negative("n", n)
