"""The Beta, Gamma and normal distributions, which serve as both priors and posteriors."""

import math
from typing import NamedTuple

from quizapp.estimation import checks


def log_power(base: float, exponent: float) -> float:
    """The log of base ** exponent, taking 0 ** 0 as 1 so that likelihoods hold at the edges."""
    if exponent == 0:
        return 0.0
    return exponent * (math.log(base) if base > 0 else -math.inf)


class Beta(NamedTuple):
    a: float
    b: float

    def mean(self) -> float:
        return self.a / (self.a + self.b)

    def mode(self) -> float:
        a, b = self
        if a > 1 and b > 1:
            return (a - 1) / (a + b - 2)
        if a == b == 1 or (a < 1 and b < 1):
            raise ValueError(f"Beta({a:g}, {b:g}) has no single peak; make a or b larger than 1")
        return 0.0 if a < b else 1.0

    def sd(self) -> float:
        return math.sqrt(self.mean() * (1 - self.mean()) / (self.a + self.b + 1))

    def density(self, x: float) -> float:
        if x < 0 or x > 1:
            return 0.0
        a, b = self
        log_area = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
        return math.exp(log_power(x, a - 1) + log_power(1 - x, b - 1) - log_area)


class Gamma(NamedTuple):
    shape: float
    rate: float

    def mean(self) -> float:
        return self.shape / self.rate

    def mode(self) -> float:
        return max(self.shape - 1, 0) / self.rate

    def sd(self) -> float:
        return math.sqrt(self.shape) / self.rate

    def density(self, x: float) -> float:
        if x < 0:
            return 0.0
        log_area = math.lgamma(self.shape) - self.shape * math.log(self.rate)
        return math.exp(log_power(x, self.shape - 1) - self.rate * x - log_area)


class Normal(NamedTuple):
    centre: float
    spread: float

    def mean(self) -> float:
        return self.centre

    def mode(self) -> float:
        return self.centre

    def sd(self) -> float:
        return self.spread

    def log_density(self, x: float) -> float:
        z = (x - self.centre) / self.spread
        return -z * z / 2 - math.log(self.spread * math.sqrt(math.tau))

    def density(self, x: float) -> float:
        return math.exp(self.log_density(x))


Distribution = Beta | Gamma | Normal


def gamma_prior(alpha: float, beta: float) -> Gamma:
    """A Gamma prior with shape alpha and rate beta."""
    checks.positive("the prior's shape alpha", alpha)
    checks.positive("the prior's rate beta", beta)
    return Gamma(alpha, beta)


def gamma_prior_weight(exposure: float, alpha: float, beta: float) -> float:
    """The share of a rate's MAP estimate that a Gamma prior's mode keeps after this exposure."""
    if gamma_prior(alpha, beta).shape < 1:
        raise ValueError(
            "with alpha below 1 the MAP estimate is not an average of the MLE and the "
            "prior's mode, so the prior has no weight; make alpha at least 1"
        )
    return beta / (exposure + beta)
