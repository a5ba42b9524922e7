import math
import statistics
import subprocess
import sys
from fractions import Fraction
from random import Random

import pytest

from quizapp.algebra.display import show
from quizapp.algebra.errors import ExpressionError, LimitError
from quizapp.algebra.evaluate import check_names, evaluate, is_random
from quizapp.algebra.parser import parse
from quizapp.algebra.tree import names


def value(text, seed=None, **values):
    return evaluate(parse(text), values, None if seed is None else Random(seed))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("100 * 0.07", 7),
        ("0.1 + 0.2", Fraction(3, 10)),
        ("-2^2 + 2^-1 + 2**3^2", Fraction(1017, 2)),
        ("12 / 3 / 2 - 1 - 1", 0),
        ("sqrt(9/4) + 8^(2/3) + cbrt(-27)", Fraction(5, 2)),
        ("sqrt(2)^2 - 2", 0),
        ("sin(pi) + cos(pi / 2)", 0),
        ("floor(log(1000) / log(10))", 3),
        ("log(8, 2) + log10(0.01) + log2(4)", 3),
        ("round([2.5, -2.5, 0.5])", [3, -3, 1]),
        ("round(1.005, 2)", Fraction(101, 100)),
        ("round(1250, -2)", 1300),
        ("365! / factorial(364) + binomial(10, 3) + binomial(3, 4)", 485),
        ("[mod(-7, 3), gcd(12, 18), lcm(4, 6), sign(-3), ceil(1.2)]", [2, 6, 12, -1, 2]),
        ("[1, 2, 3] * [4, 5, 6] - 1", [3, 9, 17]),
        ("sort([3, 1, 2])[1] + len([7, 7]) + max(1, 5) + min([4, 6])", 12),
        ("[mean([1, 2, 6]), median([4, 1, 2, 9]), var([1, 3, 5]), sd([1, 3, 5])]", [3, 3, 4, 2]),
        ("sum([1, 5, 9] > 4) + prod([2, 3])", 8),
        ("if([1, 5] > 2, 'big', 'small')", ["small", "big"]),
        ("if(0 > 0, 1 / 0, 4)", 4),
        ("0 > 0 and 1 / 0 > 1", False),
        ("1 < 2 <= 2 and not 3 = 4 and 'a' != 'b'", True),
        ("3 > 2 > 2", False),
        ("sqrt(2)^2 == 2", True),
        ("all([1, 2] > 0) and not any([1, 2] > 2)", True),
        ("bernoulli_map(3, 12, 2, 8)", Fraction(1, 5)),
        ("bernoulli_mle([1, 3], 4)", [Fraction(1, 4), Fraction(3, 4)]),
        ("binomial_pmf(1, 2, 0.5)", Fraction(1, 2)),
    ],
)
def test_results_are_exact(text, expected):
    result = value(text)
    assert result == expected
    assert not isinstance(result, float)


def test_a_long_fraction_carries_on_as_a_float():
    assert value("(1 + 0.05/365)^(365 * 30)") == pytest.approx(math.exp(1.5), rel=1e-3)


def test_given_names_may_shadow_constants_and_functions():
    assert value("e + pi + mean + mean([mean, 7])", e=1, pi=2, mean=3) == 11


def test_names_leave_out_functions():
    assert names(parse("sqrt(a) + xs[i] * a")) == {"a", "xs", "i"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("(1 + 2", r"'\(' is never closed"),
        ("1 + 2)", "closes nothing"),
        ("1 +", r"missing after '\+'"),
        ("2 count", r"Write \* to multiply"),
        ("1,000", "comma"),
        ("20%", "Write 20% as 0.2"),
        ("'heads", "never closed"),
        ("cuont + 1", "Did you mean 'count'"),
        ("sqr(4)", "Did you mean 'sqrt'"),
        ("bernouli_map(1, 2, 3, 4)", "Did you mean 'bernoulli_map'"),
        ("count(2)", r"write count \* \("),
        ("sqrt + 1", "needs brackets"),
        ("sqrt(1, 2)", r"sqrt\(x\) takes 1 value, not 2"),
        ("bernoulli_map(1, 2)", r"\(k, n, a, b\) takes 4 values, not 2"),
        ("bernoulli_mle(5, 4)", "bernoulli_mle: "),
        ("1 / (count - 3)", "divides by zero"),
        ("sqrt(-4)", r"sqrt\(-4\) has no real value"),
        ("[1, 2][0]", "counted from 1"),
        ("[1, 2] + [1, 2, 3]", "one length"),
        ("'a' * 3", "needs a number, not the text 'a'"),
        ("if(1, 2, 3)", "needs a condition"),
        ("var([1])", "2 or more"),
        ("integer(1, 6)", "belongs under 'given'"),
        ("normal_cdf(0, 0, -1)", "'sd' must be above 0"),
        ("__import__('os')", "no function"),
    ],
)
def test_errors_say_what_to_do(text, message):
    with pytest.raises(ExpressionError, match=message):
        value(text, count=3)


def test_names_are_checked_in_branches_that_never_run():
    check_names(parse("if(true, pi, n / 0)"), {"n"})
    with pytest.raises(ExpressionError, match="Unknown name 'm'"):
        check_names(parse("if(true, 1, m)"), {"n"})


@pytest.mark.parametrize(
    "text",
    [
        "9^9^9",
        "10^-99999999",
        "1e999999",
        "1001!",
        "binomial(10^6, 5 * 10^5)",
        "round(1, 10^9)",
        "(" * 50 + "1" + ")" * 50,
        "-" * 50 + "1",
        "1+" * 200 + "1",
        "1" * 5000,
        "normal(0, 1, 1001)",
        "[[[1]]]",
        "t_cdf(1, 1e9)",
        "t_quantile(uniform(0.1, 0.9, 1000), 3)",
        "gamma_cdf(uniform(999000, 1000000, 1000), 1000000, 1)",
    ],
)
def test_input_past_a_limit_is_refused(text):
    with pytest.raises(LimitError):
        value(text, seed=0)


def test_a_seed_always_draws_the_same_values():
    assert show(value("normal(5, 2, 4)", seed=1)) == "2.8, 7.1, 6.4, 3.7"
    assert value("poisson(3, 5)", seed=1) == [1, 5, 4, 2, 3]
    assert value("integer(1, 100, 3)", seed=1) == [14, 85, 77]


@pytest.mark.parametrize(
    ("text", "possible"),
    [
        ("integer(-1, 1)", {-1, 0, 1}),
        ("integer(0.5, 2.5)", {1, 2}),
        ("decimal(0.1, 0.3, 0.1)", {Fraction(n, 10) for n in (1, 2, 3)}),
        ("choice('a', 'b')", {"a", "b"}),
        ("choice([4, 5])", {4, 5}),
        ("sum(sample([1, 2, 4], 2))", {3, 5, 6}),
        ("shuffle([1, 2])[1]", {1, 2}),
    ],
)
def test_draws_cover_exactly_their_range(text, possible):
    assert is_random(parse(text))
    assert {value(text, seed) for seed in range(60)} == possible


@pytest.mark.parametrize(
    ("text", "mean", "sd"),
    [
        ("normal(10, 2, 1000)", 10, 2),
        ("uniform(0, 6, 1000)", 3, 3**0.5),
        ("exponential(0.5, 1000)", 2, 2),
        ("poisson(4, 1000)", 4, 2),
        ("bernoulli(0.2, 1000)", 0.2, 0.4),
        ("binomial(100, 0.1, 1000)", 10, 3),
    ],
)
def test_samples_follow_their_distribution_and_are_shown_exactly(text, mean, sd):
    drawn = value(text, seed=2)
    assert statistics.fmean(drawn) == pytest.approx(mean, abs=sd / 8)
    assert statistics.stdev(map(float, drawn)) == pytest.approx(sd, rel=0.15)
    assert [Fraction(show(item)) for item in drawn] == drawn


@pytest.mark.parametrize(
    ("given", "text"),
    [
        (0.1 + 0.2, "0.3"),
        (Fraction(1, 6), "0.1667"),
        (Fraction(31, 128), "0.2421875"),
        (Fraction(-100000, 3), "-33333.33"),
        (Fraction(3, 80000), "0.0000375"),
        (-0.0, "0"),
        (2**64, "18446744073709551616"),
        (6022 * 10**20, "6.022 × 10²³"),
        (1.6e-19, "1.6 × 10⁻¹⁹"),
        ([1, Fraction(5, 2), "x", True], "1, 2.5, x, true"),
    ],
)
def test_values_are_shown_as_a_person_writes_them(given, text):
    assert show(given) == text


def test_the_graders_import_nothing_slow_until_it_is_needed():
    script = (
        "import sys;"
        "from quizapp.questions import formula_grading, number_grading, text_grading;"
        "print([name for name in ('numpy', 'mpmath', 'rapidfuzz') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
