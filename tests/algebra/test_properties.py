from contextlib import suppress
from random import Random

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from quizapp.algebra.display import show
from quizapp.algebra.equivalence import equivalent
from quizapp.algebra.errors import ExpressionError
from quizapp.algebra.evaluate import evaluate
from quizapp.algebra.functions import BUILT_IN
from quizapp.algebra.parser import numeral, parse
from quizapp.algebra.printer import to_latex, to_text
from quizapp.algebra.tree import Name, apply
from quizapp.questions.formula_grading import grade_formula, reading
from quizapp.questions.number_grading import Precision, grade_number, shown
from quizapp.questions.question import Outcome
from quizapp.questions.text_grading import grade_text

VARIABLES = dict.fromkeys(["x", "n", "mu0", "xbar"])
quick = settings(max_examples=80, database=None)


def trees(unary, binary):
    leaves = st.sampled_from([*map(Name, VARIABLES), *map(numeral, ["1", "2", "0.5", "12"])])
    return st.recursive(
        leaves,
        lambda inner: (
            st.builds(apply, st.sampled_from(unary), inner)
            | st.builds(apply, st.sampled_from(binary), inner, inner)
        ),
        max_leaves=8,
    )


formulas = trees(["-x", "sqrt", "log", "sin", "abs"], ["+", "-", "*", "/", "^"])
expressions = trees(["-x", "not", "sqrt", "[]"], ["+", "-", "*", "/", "^", "<", "and", "or", "x[]"])
scraps = st.lists(
    st.sampled_from(
        [
            *"0129.,+-*/^!%=~|_(){}[] xneπ²½√'$\\\u0304",
            *("999", "1e308", "10^", "log", "sin", "sqrt", "\\frac", "\\bar", "choose", "xbar"),
        ]
    ),
    max_size=14,
).map("".join)


def is_real_somewhere(formula):
    try:
        return equivalent(formula, formula, VARIABLES, {})
    except ExpressionError:
        return False


@quick
@given(expressions)
def test_an_expression_printed_and_parsed_is_the_same_tree(node):
    assert parse(to_text(node)) == node


@quick
@given(formulas)
def test_a_formula_typed_back_is_right_and_a_perturbed_one_is_not(formula):
    assume(is_real_somewhere(formula))
    for text in (to_text(formula), to_latex(formula)):
        assert grade_formula(text, formula, VARIABLES).outcome is Outcome.RIGHT
        assert grade_formula(f"{text} + x/10^30", formula, VARIABLES).outcome is not Outcome.RIGHT


@settings(quick, max_examples=300)
@given(
    st.fractions() | st.floats(-1e300, 1e300) | st.integers(),
    st.builds(Precision, digits=st.none() | st.integers(1, 15))
    | st.builds(Precision, decimals=st.integers(0, 15))
    | st.builds(Precision, tolerance=st.sampled_from(["0", "1e-7", "0.001%", "5"])),
)
def test_a_number_typed_as_shown_is_right(expected, precision):
    for latex in (False, True):
        typed = shown(expected, precision, latex=latex)
        assert grade_number(typed, expected, precision).outcome is Outcome.RIGHT


@settings(quick, max_examples=400)
@given(scraps | st.text(max_size=30))
def test_any_typed_input_gets_a_verdict(text):
    reading(text, VARIABLES)
    verdicts = [
        grade_number(text, 7, Precision(), unit="m/s", prompt=text),
        grade_formula(text, parse("x / n"), VARIABLES, prompt=text),
        grade_text(text, ["prior"]),
    ]
    assert [verdict.typed for verdict in verdicts] == [text] * 3
    if text.strip():
        assert grade_text(text, [text]).outcome is Outcome.RIGHT


@settings(quick, max_examples=400)
@given(
    st.sampled_from([name for name in BUILT_IN if name.isidentifier()]),
    st.lists(
        st.sampled_from(
            ["0", "1", "-1", "0.5", "7", "1e-300", "1e400", "pi", "[]", "[1, 2]", "'a'"]
        ),
        max_size=3,
    ),
)
def test_any_call_gives_a_value_or_a_message(name, arguments):
    with suppress(ExpressionError):
        result = show(evaluate(parse(f"{name}({', '.join(arguments)})"), {}, Random(0)))
        assert "nan" not in result
        assert "inf" not in result
