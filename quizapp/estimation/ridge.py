"""The slope w in y = w x + noise of sd sigma, under a normal prior with mean 0 and sd tau."""

import math

from quizapp.estimation import checks
from quizapp.estimation.checks import Numbers
from quizapp.estimation.distributions import Normal


def slope(xs: Numbers, ys: Numbers, penalty: float) -> float:
    """The w that minimises the sum of squared errors plus penalty * w ** 2."""
    checks.same_length("xs and ys", xs, ys)
    checks.not_negative("the penalty", penalty)
    curvature = _dot(xs, xs) + penalty
    if curvature == 0:
        raise ValueError("every slope fits equally well; give at least one x other than 0")
    return _dot(xs, ys) / curvature


def penalty(sigma: float, tau: float) -> float:
    """The penalty that makes the ridge slope the MAP estimate."""
    checks.positive("sigma", sigma)
    checks.positive("tau", tau)
    return sigma**2 / tau**2


def mle(xs: Numbers, ys: Numbers) -> float:
    return slope(xs, ys, 0)


def likelihood(xs: Numbers, ys: Numbers, sigma: float) -> Normal:
    """The likelihood scaled to area 1, for drawing beside the prior and the posterior."""
    checks.positive("sigma", sigma)
    return Normal(mle(xs, ys), sigma / math.sqrt(_dot(xs, xs)))


def posterior(xs: Numbers, ys: Numbers, sigma: float, tau: float) -> Normal:
    strength = penalty(sigma, tau)
    return Normal(slope(xs, ys, strength), sigma / math.sqrt(_dot(xs, xs) + strength))


def _dot(xs: Numbers, ys: Numbers) -> float:
    return math.fsum(x * y for x, y in zip(xs, ys, strict=True))
