"""Answers to the four shorter decks, from scipy, tables of outcomes and quadrature.

Each takes a problem's drawn values, and returns the answer or one answer for each part.
"""

import math

import numpy as np
from scipy import optimize, stats

NODES, WEIGHTS = np.polynomial.hermite_e.hermegauss(5)


def average(function, mean, variance):
    """The expected value of a polynomial in a normal variable."""
    return np.average(function(mean + np.sqrt(variance) * NODES), weights=WEIGHTS)


def variance_of_mean(covariance):
    weights = np.full(len(covariance), 1 / len(covariance))
    return weights @ covariance @ weights


def belief(prior, if_true, if_false):
    """The probability of a hypothesis, from the joint table cut down to the evidence."""
    joint = np.array([[if_true, 1 - if_true], [if_false, 1 - if_false]]) * [[prior], [1 - prior]]
    seen, _ = stats.contingency.margins(joint[:, :1])
    return seen[0, 0] / seen.sum()


def conditional_from_counts(g):
    phone_users, buyers = set(range(g.phone)), set(range(g.both - g.buyers, g.both))
    assert len(phone_users | buyers) <= g.visitors
    return np.mean([visitor in buyers for visitor in phone_users])


def update_the_odds(g):
    prior = 1 / (g.against + 1)
    chance = belief(prior, g.spam / 100, g.real / 100)
    odds = chance / (1 - chance)
    return odds / (prior / (1 - prior)), odds, chance


def two_positive_tests(g):
    after_one = belief(1 / g.one_in, g.hit / 100, g.alarm / 100)
    return belief(after_one, g.hit / 100, g.alarm / 100)


def shrinkage_in_steps(g):
    centre = average(lambda x: g.c * x, g.theta, g.v)
    spread = average(lambda x: (g.c * x - centre) ** 2, g.theta, g.v)
    return centre - g.theta, spread, average(lambda x: (g.c * x - g.theta) ** 2, g.theta, g.v)


def averaging_models(g):
    correlations = np.full((g.m, g.m), g.rho)
    np.fill_diagonal(correlations, 1)
    return variance_of_mean(g.v * correlations)


def poll_size(g):
    one_voter = stats.bernoulli.std(g.percent / 100)
    exact = optimize.brentq(lambda n: 196 * one_voter / math.sqrt(n) - g.points, 1, 1e5)
    return math.ceil(exact - 1e-6)


def t_interval_in_steps(g):
    xs = g.xbar + g.s * stats.zscore(np.arange(g.n), ddof=1)
    result = stats.ttest_1samp(xs, 0)
    # The question quotes the multiplier to three decimals.
    multiplier = round((result.confidence_interval().high - g.xbar) / stats.sem(xs), 3)
    return result.df, stats.sem(xs), g.xbar + multiplier * stats.sem(xs)


ORACLES = {
    "binomial-probability": lambda g: stats.binom.pmf(g.k, g.n, g.p),
    "at-least-one": lambda g: stats.binom.sf(0, g.n, g.percent / 100),
    "poisson-probability": lambda g: stats.poisson.pmf(g.k, g.rate * g.hours),
    "exponential-wait": lambda g: stats.expon.sf(g.t, scale=g.gap),
    "z-score": lambda g: stats.norm.ppf(stats.norm.cdf(g.x, g.mu, g.sigma)),
    "sd-of-a-sum": lambda g: np.add.outer([-g.walk, g.walk], [-g.ride, g.ride]).std(),
    "conditional-from-counts": conditional_from_counts,
    "total-probability": lambda g: np.mean([g.old] * g.share + [g.new] * (100 - g.share)),
    "positive-test": lambda g: belief(g.base / 100, g.hit / 100, g.alarm / 100),
    "negative-test": lambda g: belief(g.base / 100, 1 - g.sensitivity / 100, g.specificity / 100),
    "update-the-odds": update_the_odds,
    "two-positive-tests": two_positive_tests,
    "standard-error-of-a-mean": lambda g: np.sqrt(variance_of_mean(g.sigma**2 * np.eye(g.n))),
    "more-data-for-less-error": lambda g: optimize.brentq(
        lambda n: g.now * math.sqrt(g.n / n) - g.target, 1, 1e5
    ),
    "mse-of-a-sensor": lambda g: average(
        np.square, g.offset, variance_of_mean(g.sigma**2 * np.eye(g.n))
    ),
    "shrinkage-in-steps": shrinkage_in_steps,
    "bias-of-a-smoothed-rate": lambda g: np.average(
        (np.arange(g.n + 1) + 1) / (g.n + 2) - g.p,
        weights=stats.binom.pmf(np.arange(g.n + 1), g.n, g.p),
    ),
    "averaging-models": averaging_models,
    "margin-of-error": lambda g: stats.norm.interval(0.95, 0, g.sigma / math.sqrt(g.n))[1],
    "poll-size": poll_size,
    "t-interval-in-steps": t_interval_in_steps,
    "z-statistic": lambda g: stats.norm.ppf(
        stats.norm.cdf(g.xbar, g.claimed, g.sigma / math.sqrt(g.n))
    ),
    "exact-p-value": lambda g: stats.binomtest(g.k, g.n, alternative="greater").pvalue,
    "many-tests": lambda g: stats.binom.sf(0, g.m, g.level),
}
