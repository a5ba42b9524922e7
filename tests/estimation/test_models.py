"""Each model against scipy's densities and numerical optima."""

from dataclasses import dataclass

import numpy as np
import pytest
from scipy import integrate, optimize, stats

from quizapp.estimation import bernoulli, exponential, gaussian, poisson
from quizapp.estimation.catalog import FUNCTIONS


@dataclass
class Case:
    name: str
    data: tuple
    prior: tuple
    mle_arguments: tuple
    log_likelihood_arguments: tuple
    weight_arguments: tuple
    log_likelihood: object
    log_prior: object
    bounds: tuple

    def call(self, suffix, *arguments):
        return FUNCTIONS[f"{self.name}_{suffix}"](*arguments)

    def log_posterior(self, x):
        return self.log_likelihood(x) + self.log_prior(x)


def bernoulli_case(rng):
    xs = np.append(bernoulli.sample(rng.uniform(0.2, 0.8), 15, rng), [0, 1])
    data = (int(xs.sum()), len(xs))
    a, b = rng.uniform(1.5, 9, 2)
    return Case(
        "bernoulli", data, (a, b), data, data, (len(xs), a, b),
        lambda p: stats.bernoulli.logpmf(xs, p).sum(),
        lambda p: stats.beta.logpdf(p, a, b),
        (0, 1),
    )  # fmt: skip


def gaussian_case(rng):
    sigma, tau, mu0 = rng.uniform(0.5, 3, 3)
    xs = gaussian.sample(rng.uniform(-3, 3), sigma, 6, rng)
    return Case(
        "gaussian", (xs.mean(), 6, sigma), (mu0, tau), (xs,), (xs, sigma), (6, sigma, tau),
        lambda mu: stats.norm.logpdf(xs, mu, sigma).sum(),
        lambda mu: stats.norm.logpdf(mu, mu0, tau),
        (-25, 25),
    )  # fmt: skip


def poisson_case(rng):
    xs = poisson.sample(rng.uniform(2, 6), 5, rng)
    data = (int(xs.sum()), 5)
    alpha, beta = rng.uniform(1.5, 5, 2)
    return Case(
        "poisson", data, (alpha, beta), data, data, (5, alpha, beta),
        lambda rate: stats.poisson.logpmf(xs, rate).sum(),
        lambda rate: stats.gamma.logpdf(rate, alpha, scale=1 / beta),
        (0, 30),
    )  # fmt: skip


def exponential_case(rng):
    xs = exponential.sample(rng.uniform(0.5, 2), 8, rng)
    data = (xs.sum(), 8)
    alpha, beta = rng.uniform(1.5, 5, 2)
    return Case(
        "exponential", data, (alpha, beta), data, data, (xs.sum(), alpha, beta),
        lambda rate: stats.expon.logpdf(xs, scale=1 / rate).sum(),
        lambda rate: stats.gamma.logpdf(rate, alpha, scale=1 / beta),
        (0, 30),
    )  # fmt: skip


BUILDERS = [bernoulli_case, gaussian_case, poisson_case, exponential_case]


@pytest.fixture(params=[(build, seed) for build in BUILDERS for seed in range(3)])
def case(request):
    build, seed = request.param
    return build(np.random.default_rng(seed))


def peak(function, bounds):
    result = optimize.minimize_scalar(
        lambda x: -function(x), bounds=bounds, options={"xatol": 1e-10}
    )
    return pytest.approx(result.x, abs=1e-6)


def test_mle_is_the_peak_of_the_likelihood(case):
    assert case.call("mle", *case.mle_arguments) == peak(case.log_likelihood, case.bounds)


def test_map_is_the_peak_of_likelihood_times_prior(case):
    assert case.call("map", *case.data, *case.prior) == peak(case.log_posterior, case.bounds)


def test_map_averages_the_priors_mode_and_the_mle_by_the_priors_weight(case):
    weight = case.call("prior_weight", *case.weight_arguments)
    mode, mle = case.call("prior_mode", *case.prior), case.call("mle", *case.mle_arguments)
    assert mode == peak(case.log_prior, case.bounds)
    assert weight * mode + (1 - weight) * mle == peak(case.log_posterior, case.bounds)


def test_log_likelihood_differences_match_scipy(case):
    low, high = case.call("log_likelihood", [0.3, 0.6], *case.log_likelihood_arguments)
    assert high - low == pytest.approx(case.log_likelihood(0.6) - case.log_likelihood(0.3))


@pytest.mark.parametrize("curve", ["prior", "likelihood", "posterior"])
def test_curves_have_the_right_shape_and_area_one(case, curve):
    arguments = {"prior": case.prior, "likelihood": case.data}.get(curve, case.data + case.prior)
    reference = getattr(case, f"log_{curve}")
    low, high = case.call(curve, [0.3, 0.6], *arguments)
    assert np.log(high / low) == pytest.approx(reference(0.6) - reference(0.3))
    area, _ = integrate.quad(lambda x: case.call(curve, x, *arguments), *case.bounds)
    assert area == pytest.approx(1, abs=1e-6)


def test_posterior_mean_and_sd_match_integration(case):
    arguments = case.data + case.prior

    def moment(power):
        return integrate.quad(
            lambda x: x**power * case.call("posterior", x, *arguments), *case.bounds
        )[0]

    assert case.call("posterior_mean", *arguments) == pytest.approx(moment(1))
    assert case.call("posterior_sd", *arguments) ** 2 == pytest.approx(moment(2) - moment(1) ** 2)


def test_samples_have_the_models_mean_and_variance():
    rng = np.random.default_rng(0)
    for xs, mean, variance in [
        (bernoulli.sample(0.3, 100_000, rng), 0.3, 0.21),
        (gaussian.sample(5, 2, 100_000, rng), 5, 4),
        (poisson.sample(3, 100_000, rng), 3, 3),
        (exponential.sample(4, 100_000, rng), 1 / 4, 1 / 16),
    ]:
        assert (xs.mean(), xs.var()) == pytest.approx((mean, variance), rel=0.03)


def test_variance_mle_matches_scipys_fit_and_is_biased_low():
    samples = np.random.default_rng(0).normal(3, 2, (20_000, 4))
    estimates = [gaussian.variance_mle(xs) for xs in samples.tolist()]
    assert estimates[0] == pytest.approx(stats.norm.fit(samples[0])[1] ** 2)
    assert np.mean(estimates) - 4 == pytest.approx(gaussian.variance_bias(4, 4), abs=0.05)


def test_categorical_estimates_match_the_numerical_optimum():
    counts, alphas = [5, 1, 9], [2, 3.5, 4]

    def best(log_density):
        def shares(scores):
            return np.exp([0, *scores]) / np.exp([0, *scores]).sum()

        result = optimize.minimize(lambda scores: -log_density(shares(scores)), [0, 0])
        return pytest.approx(shares(result.x), abs=1e-5)

    def log_likelihood(shares):
        return FUNCTIONS["categorical_log_likelihood"](shares, counts)

    assert FUNCTIONS["categorical_mle"](counts) == best(log_likelihood)
    assert FUNCTIONS["categorical_map"](counts, alphas) == best(
        lambda shares: log_likelihood(shares) + stats.dirichlet.logpdf(shares, alphas)
    )
    assert FUNCTIONS["categorical_posterior_mean"](counts, alphas) == pytest.approx(
        stats.dirichlet.mean([7, 4.5, 13])
    )


def test_ridge_with_the_matching_penalty_is_the_map_slope():
    xs, ys, sigma, tau = [1, -2, 3], [2.5, -3, 7], 2, 0.5

    def log_likelihood(w):
        return stats.norm.logpdf(ys, w * np.array(xs), sigma).sum()

    def log_posterior(w):
        return log_likelihood(w) + stats.norm.logpdf(w, 0, tau)

    penalty = FUNCTIONS["ridge_penalty"](sigma, tau)
    assert FUNCTIONS["ridge_mle"](xs, ys) == peak(log_likelihood, (-9, 9))
    assert FUNCTIONS["ridge_map"](xs, ys, sigma, tau) == peak(log_posterior, (-9, 9))
    assert FUNCTIONS["ridge_slope"](xs, ys, penalty) == peak(log_posterior, (-9, 9))
    low, high = FUNCTIONS["ridge_posterior"]([1, 2], xs, ys, sigma, tau)
    assert np.log(high / low) == pytest.approx(log_posterior(2) - log_posterior(1))
    low, high = FUNCTIONS["ridge_likelihood"]([1, 2], xs, ys, sigma)
    assert np.log(high / low) == pytest.approx(log_likelihood(2) - log_likelihood(1))
