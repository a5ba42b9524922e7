"""The lab's four models: what can be adjusted in each, and what follows from a setting."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from quizapp.estimation import bernoulli, exponential, gaussian, poisson
from quizapp.estimation.distributions import Distribution
from quizapp.questions.question import Figure

POINTS = 240


class Dial(NamedTuple):
    label: str
    stops: Sequence[float]
    start: float


class Fit(NamedTuple):
    """One setting's curves, and the setting in words."""

    story: str
    prior: Distribution
    likelihood: Distribution
    posterior: Distribution
    prior_weight: float

    @property
    def mle(self) -> float:
        return self.likelihood.mode()

    @property
    def map(self) -> float:
        return self.posterior.mode()


@dataclass(frozen=True)
class Experiment:
    """The data dial is an average, so that raising n adds evidence without moving the MLE."""

    name: str
    parameter: str
    span: tuple[float, float]
    dials: tuple[Dial, ...]
    fit: Callable[..., Fit]

    def figure(self, fit: Fit) -> Figure:
        low, high = self.span
        grid = [low + (high - low) * step / POINTS for step in range(POINTS + 1)]
        # The peaks are sampled too, or a narrow one could fall between grid points.
        xs = sorted([*grid, *(peak for peak in (fit.mle, fit.map) if low < peak < high)])
        curves = {"prior": fit.prior, "likelihood": fit.likelihood, "posterior": fit.posterior}
        return Figure(
            self.parameter,
            xs,
            {label: [curve.density(x) for x in xs] for label, curve in curves.items()},
            {"MLE": fit.mle, "MAP": fit.map},
        )


def _clicks(n: float, per_dozen: float, a: float, b: float) -> Fit:
    k = n * per_dozen / 12
    return Fit(
        f"{_count(k, 'click')} in {_count(n, 'view')}, under a Beta({a:g}, {b:g}) prior",
        bernoulli.prior(a, b),
        bernoulli.likelihood(k, n),
        bernoulli.posterior(k, n, a, b),
        bernoulli.prior_weight(n, a, b),
    )


def _deliveries(n: float, xbar: float, sigma: float, mu0: float, tau: float) -> Fit:
    return Fit(
        f"{_count(n, 'trip')} averaging {xbar:g} min, under a N({mu0:g}, {tau:g}²) prior",
        gaussian.prior(mu0, tau),
        gaussian.likelihood(xbar, n, sigma),
        gaussian.posterior(xbar, n, sigma, mu0, tau),
        gaussian.prior_weight(n, sigma, tau),
    )


def _calls(n: float, average: float, alpha: float, beta: float) -> Fit:
    total = n * average
    return Fit(
        f"{_count(total, 'call')} in {_count(n, 'hour')}, {_under_gamma(alpha, beta)}",
        poisson.prior(alpha, beta),
        poisson.likelihood(total, n),
        poisson.posterior(total, n, alpha, beta),
        poisson.prior_weight(n, alpha, beta),
    )


def _waits(n: float, average: float, alpha: float, beta: float) -> Fit:
    total = n * average
    return Fit(
        f"{_count(n, 'wait')} over {_count(total, 'hour')}, {_under_gamma(alpha, beta)}",
        exponential.prior(alpha, beta),
        exponential.likelihood(total, n),
        exponential.posterior(total, n, alpha, beta),
        exponential.prior_weight(total, alpha, beta),
    )


def _count(amount: float, noun: str) -> str:
    return f"{amount:g} {noun}{'' if amount == 1 else 's'}"


def _under_gamma(alpha: float, beta: float) -> str:
    return f"under a Gamma(shape {alpha:g}, rate {beta:g}) prior"


def _every(step: float, low: float, high: float) -> list[float]:
    return [round(low + step * index, 6) for index in range(round((high - low) / step) + 1)]


_SIZES = (1, 2, 4, 6, 9, 12, 20, 40, 60, 120, 200, 400, 1000)
_VIEWS = (12, 24, 36, 60, 120, 240, 600, 1200)  # Dozens, so that k is always whole.
_STRENGTHS = (*range(1, 11), 12, 15, 20, 30, 50)
_RATES = (0.5, *range(1, 11))
_SPREADS = (0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4)

EXPERIMENTS = (
    Experiment(
        "Bernoulli",
        "click rate p",
        (0, 1),
        (
            Dial("views n", _VIEWS, 12),
            Dial("clicks k per 12", range(13), 3),
            Dial("prior a", _STRENGTHS, 2),
            Dial("prior b", _STRENGTHS, 8),
        ),
        _clicks,
    ),
    Experiment(
        "Gaussian",
        "mean time μ",
        (2, 12),
        (
            Dial("trips n", _SIZES, 9),
            Dial("sample mean", _every(0.2, 3, 11), 7.2),
            Dial("noise sd σ", _SPREADS, 2),
            Dial("prior mean μ₀", _every(0.5, 3, 11), 6),
            Dial("prior sd τ", _SPREADS, 1),
        ),
        _deliveries,
    ),
    Experiment(
        "Poisson",
        "calls per hour λ",
        (0, 12),
        (
            Dial("hours n", _SIZES, 4),
            Dial("calls per hour", range(11), 6),
            Dial("prior shape α", _STRENGTHS, 5),
            Dial("prior rate β", _RATES, 2),
        ),
        _calls,
    ),
    Experiment(
        "Exponential",
        "buses per hour λ",
        (0, 6),
        (
            Dial("waits n", _SIZES, 6),
            Dial("mean wait, hours", (0.2, 0.25, 0.4, 0.5, 0.8, 1, 1.25, 2), 0.4),
            Dial("prior shape α", _STRENGTHS, 3),
            Dial("prior rate β", _RATES, 2),
        ),
        _waits,
    ),
)
