"""An event rate, from a total count over n periods, under a Gamma(alpha, rate beta) prior."""

from __future__ import annotations

from typing import TYPE_CHECKING

from quizapp.estimation import checks
from quizapp.estimation.distributions import Gamma, gamma_prior, gamma_prior_weight, log_power

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

prior = gamma_prior


def sample(rate: float, n: int, rng: np.random.Generator) -> NDArray[np.int64]:
    """The counts in n periods."""
    checks.not_negative("the rate", rate)
    return rng.poisson(rate, n)


def log_likelihood(rate: float, total: float, n: float) -> float:
    """Without the counts' factorials, which do not depend on the rate."""
    checks.not_negative("the rate", rate)
    _check_data(total, n)
    return log_power(rate, total) - n * rate


def mle(total: float, n: float) -> float:
    checks.some_data(n)
    _check_data(total, n)
    return total / n


def likelihood(total: float, n: float) -> Gamma:
    """The likelihood scaled to area 1, for drawing beside the prior and the posterior."""
    checks.some_data(n)
    _check_data(total, n)
    return Gamma(total + 1, n)


def posterior(total: float, n: float, alpha: float, beta: float) -> Gamma:
    _check_data(total, n)
    before = prior(alpha, beta)
    return Gamma(before.shape + total, before.rate + n)


def prior_weight(n: float, alpha: float, beta: float) -> float:
    """The share of the MAP estimate that comes from the prior's mode."""
    checks.not_negative("n", n)
    return gamma_prior_weight(n, alpha, beta)


def _check_data(total: float, n: float) -> None:
    checks.not_negative("the total count", total)
    checks.not_negative("n", n)
    if n == 0 and total > 0:
        raise ValueError(f"{total:g} events cannot happen in 0 periods")
