"""Answers to the estimation deck, found by search and integration rather than by its formulas.

Each takes a problem's drawn values, and returns the answer or one answer for each part.
"""

import numpy as np
from scipy import optimize, special, stats


def peak(function, low, high):
    options = {"xatol": 1e-11}
    return optimize.minimize_scalar(lambda x: -function(x), bounds=(low, high), options=options).x


def solve(function, target, low, high):
    return optimize.brentq(lambda x: function(x) - target, low, high, xtol=1e-8)


def moments(log_density, low, high):
    xs = np.linspace(low, high, 4001)
    heights = np.exp(log_density(xs) - log_density(xs).max())
    mean = np.average(xs, weights=heights)
    return mean, np.average((xs - mean) ** 2, weights=heights)


def log_beta_posterior(k, n, a=1, b=1):
    def log_density(p):
        likelihood = special.xlogy(k, p) + special.xlog1py(n - k, -p)
        return likelihood + special.xlogy(a - 1, p) + special.xlog1py(b - 1, -p)

    return log_density


def best_share(k, n, a=1, b=1):
    return peak(log_beta_posterior(k, n, a, b), 0, 1)


def log_normal_posterior(xbar, n, sigma, mu0, tau):
    return lambda mu: -(n * ((xbar - mu) / sigma) ** 2 + ((mu - mu0) / tau) ** 2) / 2


def best_mean(xbar, n, sigma, mu0, tau):
    return peak(log_normal_posterior(xbar, n, sigma, mu0, tau), -200, 200)


def data_weight(n, sigma, tau):
    return best_mean(1, n, sigma, 0, tau)


def best_rate(events, time, alpha, beta):
    def log_density(rate):
        return events * np.log(rate) - rate * time + (alpha - 1) * np.log(rate) - beta * rate

    return peak(log_density, 0, 50)


def best_slope(g, penalty):
    xs, ys = np.array(g.xs), np.array(g.ys)
    return peak(lambda w: -((ys - w * xs) ** 2).sum() - penalty * w**2, -9, 9)


def map_slope(xs, ys, sigma, tau):
    xs, ys = np.array(xs), np.array(ys)
    return peak(lambda w: -(((ys - w * xs) / sigma) ** 2).sum() - (w / tau) ** 2, -9, 9)


def likelihood_ratio(g):
    high, low = stats.binom.pmf(g.k, g.k + g.misses, [g.high, g.low])
    return high / low


def beta_posterior_in_steps(g):
    mean, variance = moments(log_beta_posterior(g.k, g.n, g.a, g.b), 0, 1)
    strength = mean * (1 - mean) / variance - 1
    return mean * strength, (1 - mean) * strength, best_share(g.k, g.n, g.a, g.b)


def map_as_weighted_average(g):
    mode, mle = best_share(0, 0, g.a, g.b), best_share(g.k, g.n)
    estimate = best_share(g.k, g.n, g.a, g.b)
    return mode, (mle - estimate) / (mle - mode), estimate


def gaussian_map_in_steps(g):
    model = (g.xbar, g.n, g.sigma, g.mu0, g.tau)
    _, variance = moments(log_normal_posterior(*model), -20, 30)
    return 1 / variance, data_weight(g.n, g.sigma, g.tau), best_mean(*model)


def gaussian_map_from_a_sample(g):
    xs = np.array(g.xs)
    return peak(lambda mu: -(((xs - mu) / g.sigma) ** 2).sum() - (mu / g.tau) ** 2, -30, 30)


def expected_variance_mle(g):
    # The estimate is a quadratic form in the noise, so its mean is the form's trace.
    centring = np.eye(g.n) - 1 / g.n
    return g.sigma**2 * np.trace(centring.T @ centring) / g.n


def unbias_a_variance(g):
    xs = stats.zscore(np.arange(g.n)) * np.sqrt(g.fitted)
    return np.var(xs, ddof=1)


def categorical_map(g):
    def loss(scores):
        shares = special.softmax([0, *scores])
        return -(np.dot(g.counts, np.log(shares)) + np.dot(np.array(g.alphas) - 1, np.log(shares)))

    return special.softmax([0, *optimize.minimize(loss, [0, 0], tol=1e-9).x])[0]


def unseen_word(g):
    # How the seen words divide the rest does not matter, so let them divide it evenly.
    def log_density(share):
        others = np.log((1 - share) / (g.words - 1))
        return g.n * others + (g.alpha - 1) * (np.log(share) + (g.words - 1) * others)

    return peak(log_density, 0, 1)


def ridge_in_steps(g):
    slope = map_slope(g.xs, g.ys, g.sigma, g.tau)
    penalty = solve(lambda penalty: best_slope(g, penalty), slope, 0, 100)
    return np.linalg.lstsq(np.c_[g.xs], g.ys)[0][0], penalty, slope


def prior_behind_a_ridge_penalty(g):
    ridge = peak(lambda w: -((5 - 2 * w) ** 2) - g.penalty * w**2, -9, 9)
    return solve(lambda tau: map_slope([2], [5], g.sigma, tau), ridge, 0.05, 20)


ORACLES = {
    "mle-click-rate": lambda g: best_share(g.k, g.n),
    "likelihood-ratio": likelihood_ratio,
    "log-likelihood-of-a-run": lambda g: stats.bernoulli.logpmf(g.xs, g.p).sum(),
    "mle-is-fragile": lambda g: best_share(g.k + 1, g.n) - best_share(g.k, g.n),
    "beta-prior-mode": lambda g: best_share(0, 0, g.a, g.b),
    "map-click-rate": lambda g: best_share(g.k, g.n, g.a, g.b),
    "beta-posterior-in-steps": beta_posterior_in_steps,
    "map-with-no-faults": lambda g: best_share(0, g.n, g.a, g.b),
    "posterior-mean-of-a-rate": lambda g: moments(log_beta_posterior(g.k, g.n, g.a, g.b), 0, 1)[0],
    "map-as-weighted-average": map_as_weighted_average,
    "views-until-the-pull-fades": lambda g: solve(
        lambda n: g.rate - best_share(g.rate * n, n, g.a, g.b), 0.01, 1, 2000
    ),
    "which-beta-prior": lambda g: solve(lambda b: best_share(g.k, g.n, g.a, b), g.reported, 1, 50),
    "gaussian-mle-from-a-sample": lambda g: stats.norm.fit(g.xs)[0],
    "gaussian-map-in-steps": gaussian_map_in_steps,
    "gaussian-map-from-a-summary": lambda g: best_mean(g.xbar, g.n, g.sigma, g.mu0, g.tau),
    "gaussian-map-from-a-sample": gaussian_map_from_a_sample,
    "sample-size-for-a-weight": lambda g: solve(
        lambda n: data_weight(n, g.sigma, g.tau), g.percent / 100, 1, 2000
    ),
    "which-prior-mean": lambda g: solve(
        lambda mu0: best_mean(g.xbar, g.n, g.sigma, mu0, g.tau), g.reported, 0, 120
    ),
    "variance-mle-from-a-sample": lambda g: stats.norm.fit(g.xs)[1] ** 2,
    "expected-variance-mle": expected_variance_mle,
    "unbias-a-variance": unbias_a_variance,
    "posterior-sd": lambda g: np.sqrt(
        moments(log_normal_posterior(1, g.n, g.sigma, 0, g.tau), -30, 30)[1]
    ),
    "poisson-mle-from-counts": lambda g: peak(
        lambda rate: stats.poisson.logpmf(g.xs, rate).sum(), 0, 20
    ),
    "poisson-map": lambda g: best_rate(g.total, g.n, g.alpha, g.beta),
    "which-gamma-prior": lambda g: solve(
        lambda alpha: best_rate(g.total, g.n, alpha, g.beta), g.reported, 1, 50
    ),
    "exponential-mle-from-waits": lambda g: 1 / stats.expon.fit(g.xs, floc=0)[1],
    "exponential-map": lambda g: best_rate(g.n, g.total, g.alpha, g.beta),
    "time-behind-an-exponential-map": lambda g: solve(
        lambda time: best_rate(g.n, time, g.alpha, g.beta), g.reported, 1, 300
    ),
    "categorical-map": categorical_map,
    "unseen-word": unseen_word,
    "ridge-in-steps": ridge_in_steps,
    "prior-behind-a-ridge-penalty": prior_behind_a_ridge_penalty,
}
