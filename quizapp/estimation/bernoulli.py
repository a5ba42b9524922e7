"""A success rate p, from k successes in n trials, under a Beta(a, b) prior."""

from __future__ import annotations

from typing import TYPE_CHECKING

from quizapp.estimation import checks
from quizapp.estimation.distributions import Beta, log_power

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def sample(p: float, n: int, rng: np.random.Generator) -> NDArray[np.int64]:
    """The outcomes of n trials, 1 for a success."""
    checks.probability("p", p)
    return rng.binomial(1, p, n)


def log_likelihood(p: float, k: float, n: float) -> float:
    """For one particular order of outcomes, so without the binomial coefficient."""
    checks.probability("p", p)
    _check_data(k, n)
    return log_power(p, k) + log_power(1 - p, n - k)


def mle(k: float, n: float) -> float:
    _check_data(k, n)
    checks.some_data(n)
    return k / n


def prior(a: float, b: float) -> Beta:
    checks.positive("the prior's a", a)
    checks.positive("the prior's b", b)
    return Beta(a, b)


def likelihood(k: float, n: float) -> Beta:
    """The likelihood scaled to area 1, for drawing beside the prior and the posterior."""
    return posterior(k, n, 1, 1)


def posterior(k: float, n: float, a: float, b: float) -> Beta:
    _check_data(k, n)
    before = prior(a, b)
    return Beta(before.a + k, before.b + (n - k))


def prior_weight(n: float, a: float, b: float) -> float:
    """The share of the MAP estimate that comes from the prior's mode."""
    checks.not_negative("n", n)
    if min(prior(a, b)) < 1:
        raise ValueError(
            "with a or b below 1 the MAP estimate is not an average of the MLE and the "
            "prior's mode, so the prior has no weight; make both at least 1"
        )
    imagined = a + b - 2
    checks.some_data(n + imagined)
    return imagined / (n + imagined)


def _check_data(k: float, n: float) -> None:
    checks.not_negative("n", n)
    if not 0 <= k <= n:
        raise ValueError(f"the successes k must be from 0 to n, but k is {k:g} and n is {n:g}")
