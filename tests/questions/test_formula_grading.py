import pytest

from quizapp.algebra.errors import ExpressionError
from quizapp.algebra.tree import names
from quizapp.questions.formula_grading import grade_formula, parse_formula, reading
from quizapp.questions.question import Outcome


def grade(typed, expected, ranges=None, **settings):
    return grade_formula(typed, parse_formula(expected), ranges or {}, **settings)


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        ("k/n", ["k over n", "|k/n|"], ["k/n + 1e-300", "k/n + exp(-900-k)", "n/k = k/n", ""]),
        ("x", ["sqrt(x^2)"], ["x + x^100/10^200", "min(x, 1e6)", "|x - 1| + 1"]),
        ("x/3", ["⅓x"], ["0.3333333333333333x"]),
        ("x + exp(-1000x)", ["x + 1/e^(1000x)"], ["x"]),
        ("abs(x - 5000)", ["|5000 - x|"], ["5000 - x"]),
        ("abs(x) * y", ["y sqrt(x^2)"], ["xy", "|xy|"]),
        ("sqrt((x-5)(5.01-x))", ["sqrt(x-5) sqrt(5.01-x)"], ["sqrt((x-5)(5.02-x))", "0"]),
        ("sqrt(1-a-b-c-d-f-g-h)", ["(1-h-g-f-d-c-b-a)^.5"], ["1 - a"]),
        ("asin(1000x - 20)", ["pi/2 - arccos(1000x - 20)"], ["1000x - 20"]),
        ("log((1-p)/(1-q))", ["ln(1-p) - ln(1-q)"], ["ln(1-p)/ln(1-q)"]),
        ("(-1)^n", ["cos(pi n)"], ["1", "-1"]),
        ("n!", ["n(n-1)!", "Γ(n+1)"], ["n^n"]),
        ("floor(n/2)", ["-ceil(-n/2)", "floor(0.5n)"], ["ceil(n/2) - 1"]),
        ("ceil(n/3)", ["ceil(n * (1/3))"], ["floor(n/3) + 1"]),
        ("floor(log2(n))", ["floor(log(n)/log(2))"], ["ceil(log2(n))"]),
        ("n(n-1)/2", ["n choose 2"], ["binomial(n+1, 2)"]),
        ("sin(x)^2 + cos(x)^2 - 1", ["0"], ["1e-70"]),
        ("atan(x)", ["tan^-1 x", r"\tan^{-1}(x)"], ["1/tan x"]),
        ("cbrt(x)", [r"\sqrt[3]{x}", "∛x"], ["x^1/3"]),
        ("Δx/Δt", [r"\frac{\Delta x}{\Delta t}"], ["Δt/Δx"]),
        ("n sigma_x^2 xbar", [r"n\sigma^2_x\bar x", "nσₓ²X̄"], ["n σ_x x-bar"]),
        ("gamma m c^2", ["γmc²"], ["γ(mc)²"]),
    ],
)
def test_equivalence(expected, right, wrong):
    assert [a for a in right if grade(a, expected).outcome is not Outcome.RIGHT] == []
    assert [a for a in wrong if grade(a, expected).outcome is not Outcome.WRONG] == []


def test_ranges_widen_and_narrow_the_comparison():
    assert grade("sqrt(x^2)", "x", {"x": (-1, 1)}).outcome is Outcome.WRONG
    assert grade("|1 - p|", "1 - p").outcome is Outcome.WRONG
    assert grade("|1 - p|", "1 - p", {"p": (0, 1)}).outcome is Outcome.RIGHT


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("1/(2X)", "Did you mean 'x'"),
        ("x2", "Write x^2 or 2x"),
        ("1/2x", "Add brackets"),
        ("1/(2x", "never closed"),
        ("±1/(2x)", "one answer"),
        ("9^9^9", "too large"),
        ("x+" * 300, "500 characters"),
    ],
)
def test_unreadable_input_is_explained(typed, reason):
    verdict = grade(typed, "1/(2x)")
    assert verdict.outcome is Outcome.UNREADABLE
    assert reason in verdict.message


def test_mistakes_are_named():
    mistakes = [(parse_formula("(k+1)/(n+2)"), "smoothed", "That has a prior in it.")]
    found = [
        grade(a, "k/n", mistakes=mistakes).mistake for a in ("(1+k)/(2+n)", "-k/n", "n/k", "k")
    ]
    assert found == ["smoothed", "wrong sign", "reciprocal", None]


def test_drawn_values_stand_in_the_authors_formula_only():
    assert grade("3x^2", "a x^(a-1)", values={"a": 3}).outcome is Outcome.RIGHT
    assert grade("a x^2", "a x^(a-1)", values={"a": 3}).outcome is Outcome.UNREADABLE
    assert grade("√2 x", "a x", values={"a": 2**0.5}).outcome is Outcome.RIGHT
    assert grade("1.414x", "a x", values={"a": 2**0.5}).outcome is Outcome.WRONG


def test_the_questions_own_expression_is_no_answer_unless_it_is_the_authors():
    prompt = "Expand $(x+1)^2$."
    assert grade("(1+x)²", "x^2+2x+1", prompt=prompt).outcome is Outcome.UNREADABLE
    assert grade("(x+1)^2 = 1+2x+x²", "x^2+2x+1", prompt=prompt).outcome is Outcome.RIGHT
    assert grade("e^x", "exp(x)", prompt="Differentiate e^x.").outcome is Outcome.RIGHT


@pytest.mark.parametrize(
    ("formula", "variables"),
    [
        ("2 pi r e^x", {"r", "x"}),
        ("ab/(a + b)", {"a", "b"}),
        ("rate * time + log_2(mu_0)", {"rate", "time", "mu_0"}),
        (r"y = \frac{\bar{x}}{\sigma^2}", {"xbar", "sigma"}),
    ],
)
def test_variables_are_found_when_not_listed(formula, variables):
    assert names(parse_formula(formula)) == variables


def test_listed_variables_catch_typos_and_may_shadow_e():
    assert names(parse_formula("me", ["m", "e"])) == {"m", "e"}
    with pytest.raises(ExpressionError, match="Did you mean 'sigma'"):
        parse_formula("sigam / n", ["sigma", "n"])


def test_a_formula_that_is_never_real_costs_the_learner_nothing():
    verdict = grade("x", "sqrt(-x)")
    assert (verdict.outcome, "ranges" in verdict.message) == (Outcome.UNREADABLE, True)


@pytest.mark.parametrize(
    ("typed", "latex"),
    [
        ("p = k/n(k-1)", r"\frac{k}{n} \left(k - 1\right)"),
        ("sqrt(k +", r"\sqrt{k}"),
        ("k/(n - 1", r"\frac{k}{n - 1}"),
        ("k sq", None),
        ("", None),
    ],
)
def test_half_typed_input_is_shown_as_read(typed, latex):
    assert reading(typed, ["k", "n"]) == latex
