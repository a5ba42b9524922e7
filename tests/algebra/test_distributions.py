import pytest
from scipy import stats

from quizapp.algebra.distributions import DISTRIBUTIONS

LEVELS = (1e-6, 0.001, 0.025, 0.3, 0.5, 0.9, 0.975, 0.9999)
FAMILIES = [
    ("normal", (3, 2), stats.norm(3, 2)),
    *(("t", (df,), stats.t(df)) for df in (1, 2.5, 9, 5000)),
    *(("chi2", (df,), stats.chi2(df)) for df in (1, 4, 300)),
    *(("gamma", (a, 4), stats.gamma(a, scale=0.25)) for a in (0.3, 1, 25)),
    *(("beta", ab, stats.beta(*ab)) for ab in ((0.5, 0.5), (1, 1), (2, 8), (400, 3))),
    ("exponential", (4,), stats.expon(scale=0.25)),
    *(("binomial", np, stats.binom(*np)) for np in ((1, 0.5), (12, 0.3), (5000, 0.01))),
    *(("poisson", (rate,), stats.poisson(rate)) for rate in (0.2, 6, 900)),
]


@pytest.mark.parametrize(("family", "parameters", "oracle"), FAMILIES)
def test_distributions_agree_with_scipy(family, parameters, oracle):
    density = oracle.pmf if family in ("binomial", "poisson") else oracle.pdf
    for level in LEVELS:
        x = float(oracle.ppf(level))
        quantile = DISTRIBUTIONS[f"{family}_quantile"](level, *parameters)
        assert quantile == pytest.approx(x, rel=1e-7, abs=1e-14)
        assert DISTRIBUTIONS[f"{family}_cdf"](x, *parameters) == pytest.approx(oracle.cdf(x))
        assert DISTRIBUTIONS[f"{family}_pdf"](x, *parameters) == pytest.approx(density(x))


@pytest.mark.parametrize(
    ("name", "arguments", "expected"),
    [
        ("beta_pdf", (0, 1, 3), 3),
        ("beta_pdf", (1, 2, 2), 0),
        ("beta_cdf", (1.5, 2, 2), 1),
        ("gamma_pdf", (-1, 2, 2), 0),
        ("exponential_pdf", (0, 2), 2),
        ("binomial_pmf", (0, 5, 0), 1),
        ("binomial_pmf", (2.5, 5, 0.5), 0),
        ("binomial_cdf", (-1, 5, 0.5), 0),
        ("binomial_cdf", (4, 5, 1), 0),
        ("poisson_pmf", (0, 0), 1),
    ],
)
def test_edges_of_the_support(name, arguments, expected):
    assert DISTRIBUTIONS[name](*arguments) == pytest.approx(expected)
