"""Known figures, edges and refusals, through the names that decks call."""

import math

import numpy as np
import pytest
from scipy import stats

from quizapp.estimation.catalog import FUNCTIONS


@pytest.mark.parametrize(
    ("name", "arguments", "expected"),
    [
        ("bernoulli_mle", (3, 12), 0.25),
        ("bernoulli_mle", (4, 12), 1 / 3),
        ("bernoulli_mle", (2, 12), 1 / 6),
        ("bernoulli_map", (3, 12, 2, 8), 0.2),
        ("bernoulli_map", (1, 4, 2, 8), 1 / 6),
        ("bernoulli_map", (30, 120, 2, 8), 31 / 128),
        ("bernoulli_map", (250, 1000, 2, 8), 251 / 1008),
        ("bernoulli_map", (3, 12, 1, 1), 0.25),
        ("bernoulli_posterior_mean", (3, 12, 2, 8), 5 / 22),
        ("bernoulli_posterior_mean", (0, 0, 2, 8), 0.2),
        ("bernoulli_prior_mode", (2, 8), 0.125),
        ("bernoulli_prior_weight", (12, 2, 8), 8 / 20),
        ("gaussian_map", (7.2, 9, 2, 6, 1), 22.2 / 3.25),
        ("gaussian_map", (7.2, 9, 2, 6, 1), 7.2 - 4.8 / 13),
        ("gaussian_prior_weight", (9, 2, 1), 4 / 13),
        ("gaussian_posterior_sd", (7.2, 9, 2, 6, 1), 3.25**-0.5),
    ],
)
def test_the_lessons_running_examples(name, arguments, expected):
    assert FUNCTIONS[name](*arguments) == pytest.approx(expected)


def test_map_beats_the_mle_only_near_the_prior():
    ks = np.arange(13)

    def gain(p):
        mle, map_ = FUNCTIONS["bernoulli_mle"](ks, 12), FUNCTIONS["bernoulli_map"](ks, 12, 2, 8)
        return stats.binom.pmf(ks, 12, p) @ ((mle - p) ** 2 - (map_ - p) ** 2)

    assert [gain(p) > 0 for p in (0.028, 0.030, 0.408, 0.410)] == [False, True, True, False]


@pytest.mark.parametrize(
    ("name", "arguments", "expected"),
    [
        ("bernoulli_map", (0, 12, 0.5, 0.5), 0),
        ("bernoulli_map", (12, 12, 0.5, 0.5), 1),
        ("bernoulli_map", (0, 12, 1, 1), 0),
        ("bernoulli_map", (0, 0, 0.5, 1), 0),
        ("bernoulli_map", (0, 0, 1, 0.5), 1),
        ("bernoulli_map", (0, 0, 2, 8), 0.125),
        ("bernoulli_log_likelihood", (0, 0, 5), 0),
        ("bernoulli_log_likelihood", (1, 5, 5), 0),
        ("bernoulli_log_likelihood", (0, 1, 5), -math.inf),
        ("bernoulli_prior", (0, 1, 3), 3),
        ("bernoulli_prior", (0, 0.5, 0.5), math.inf),
        ("bernoulli_prior", (1.5, 2, 2), 0),
        ("bernoulli_prior_weight", (5, 1, 1), 0),
        ("bernoulli_prior_weight", (0, 2, 8), 1),
        ("gaussian_map", (7, 0, 2, 6, 1), 6),
        ("poisson_map", (0, 4, 0.5, 1), 0),
        ("poisson_mle", (0, 4), 0),
        ("poisson_log_likelihood", (0, 0, 4), 0),
        ("poisson_prior", (-1, 2, 2), 0),
        ("exponential_map", (0, 0, 0.5, 1), 0),
        ("exponential_log_likelihood", (0, 3, 2), -math.inf),
        ("categorical_map", ([0, 3], [1, 1]), [0, 1]),
        ("ridge_map", ([0], [3], 1, 1), 0),
    ],
)
def test_edges(name, arguments, expected):
    assert FUNCTIONS[name](*arguments) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("bernoulli_mle", (0, 0), "at least one observation"),
        ("bernoulli_mle", (12, 3), "k is 12 and n is 3"),
        ("bernoulli_mle", (math.nan, 3), "k must be from 0 to n"),
        ("bernoulli_map", (0, 0, 1, 1), "no single peak"),
        ("bernoulli_map", (0, 0, 0.5, 0.5), "no single peak"),
        ("bernoulli_map", (3, 12, 0, 1), "a must be above 0"),
        ("bernoulli_map", (3, 12), r"expected \(k, n, a, b\)"),
        ("bernoulli_prior", (3, 12), r"expected \(x, a, b\)"),
        ("bernoulli_prior_weight", (12, 0.5, 2), "at least 1"),
        ("bernoulli_log_likelihood", (1.2, 1, 2), "from 0 to 1"),
        ("bernoulli_mle", ([1, 2], [3, 4, 5]), "k and n must be equally long"),
        ("gaussian_mle", ([],), "at least one observation"),
        ("gaussian_mle", (7.2,), "xs must be a list"),
        ("gaussian_map", (7, 9, 0, 6, 1), "sigma must be above 0"),
        ("gaussian_map", (7, 9, 2, 6, -1), "tau must be above 0"),
        ("gaussian_variance_mle", ([3],), "two observations"),
        ("poisson_mle", (0, 0), "at least one observation"),
        ("poisson_map", (3, 0, 2, 1), "cannot happen in 0 periods"),
        ("poisson_map", (3, 2, 2, 0), "rate beta must be above 0"),
        ("poisson_prior_weight", (3, 0.5, 1), "alpha at least 1"),
        ("exponential_mle", (0, 3), "total time must be above 0"),
        ("categorical_mle", ([0, 0],), "at least one observation"),
        ("categorical_map", ([0, 3], [0.5, 1]), "no single finite peak"),
        ("categorical_map", ([1, 3], [2]), "equally long"),
        ("categorical_log_likelihood", ([0.5, 0.2], [1, 1]), "add up to 0.7"),
        ("ridge_mle", ([0, 0], [1, 2]), "at least one x other than 0"),
    ],
)
def test_no_answer_is_an_error_that_says_why(name, arguments, message):
    with pytest.raises(ValueError, match=message):
        FUNCTIONS[name](*arguments)


def test_a_list_for_a_number_gives_one_result_each():
    assert list(FUNCTIONS["bernoulli_map"]([1, 3], [4, 12], 2, 8)) == pytest.approx([1 / 6, 0.2])
    assert list(FUNCTIONS["bernoulli_prior"]([0, 1], 0.5, 2)) == [math.inf, 0]
