"""A Gaussian mean mu with known noise sd sigma, under a normal prior with mean mu0 and sd tau."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from quizapp.estimation import checks
from quizapp.estimation.checks import Numbers
from quizapp.estimation.distributions import Normal

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def sample(mu: float, sigma: float, n: int, rng: np.random.Generator) -> NDArray[np.float64]:
    checks.positive("sigma", sigma)
    return rng.normal(mu, sigma, n)


def log_likelihood(mu: float, xs: Numbers, sigma: float) -> float:
    checks.positive("sigma", sigma)
    return math.fsum(map(Normal(mu, sigma).log_density, xs))


def mle(xs: Numbers) -> float:
    checks.some_data(len(xs))
    return math.fsum(xs) / len(xs)


def prior(mu0: float, tau: float) -> Normal:
    checks.positive("tau", tau)
    return Normal(mu0, tau)


def likelihood(xbar: float, n: float, sigma: float) -> Normal:
    """The likelihood scaled to area 1, for drawing beside the prior and the posterior."""
    checks.some_data(n)
    checks.positive("sigma", sigma)
    return Normal(xbar, sigma / math.sqrt(n))


def posterior(xbar: float, n: float, sigma: float, mu0: float, tau: float) -> Normal:
    weight = prior_weight(n, sigma, tau)
    return Normal(weight * mu0 + (1 - weight) * xbar, tau * math.sqrt(weight))


def prior_weight(n: float, sigma: float, tau: float) -> float:
    """The share of the MAP estimate that comes from the prior's mode."""
    checks.not_negative("n", n)
    checks.positive("sigma", sigma)
    checks.positive("tau", tau)
    return sigma**2 / (n * tau**2 + sigma**2)


def variance_mle(xs: Numbers) -> float:
    """The variance's MLE when the mean is estimated from the same sample."""
    if len(xs) < 2:
        raise ValueError(f"a variance needs at least two observations, not {len(xs)}")
    mean = mle(xs)
    return math.fsum((x - mean) ** 2 for x in xs) / len(xs)


def variance_bias(n: float, variance: float) -> float:
    """The expected value of the variance's MLE, less the true variance."""
    checks.some_data(n)
    checks.not_negative("the variance", variance)
    return -variance / n
