from fractions import Fraction

import pytest

from quizapp.algebra.evaluate import evaluate
from quizapp.algebra.parser import parse
from quizapp.errors import QuizappError
from quizapp.questions.number_grading import Precision, grade_number, margin, shown
from quizapp.questions.question import Outcome

RIGHT, WRONG = Outcome.RIGHT, Outcome.WRONG
COARSE, UNREADABLE = Outcome.TOO_COARSE, Outcome.UNREADABLE
DEFAULT = Precision()


def grade(typed, expected, precision=DEFAULT, **settings):
    return grade_number(typed, evaluate(parse(expected), {}), precision, **settings)


@pytest.mark.parametrize(
    ("expected", "outcome", "answers"),
    [
        ("1/6", RIGHT, ["0.166", "1 in 6", r"0.1\overline{6}", "p = k/n = 1/6", "1/6 (0.167)"]),
        ("1/6", RIGHT, ["Pr[A or B] = 1/6", r"\boxed{\frac16}", "p̂ ≈ ０.１６７", "p: 1/6"]),
        ("1/6", COARSE, ["0.17", "17%", "1.7e-1", "1/6 = 0.17"]),
        ("1/6", WRONG, ["0.2", "0.16", "0.170", "0.3 = 1/6", "1/6 = 0.3", "", "  "]),
        ("1/6", UNREADABLE, ["p >= 1/6", "p != 1/6", "0.3 or p = 1/6", "0.3, 1/6", "1/6 kg"]),
        ("1/6", UNREADABLE, ["1/0", "9^9^9", "1/6 =", "(" * 99, "1" * 501, "1*10^-99999999"]),
        ("-1.5", UNREADABLE, ["+-1.5", "∓1.5", "-1.5; 1.5"]),
        ("-2.5", RIGHT, ["-2 1/2", "-2½", r"-2\frac{1}{2}", "negative 2.5"]),
        ("1945", RIGHT, ["1,945", "1 945", "1.945e3", "1945.00"]),
        ("1945", WRONG, ["1940", "1944", "1945.5", "1.945", "2000"]),
        ("1945", COARSE, ["1900", "1950"]),
        ("12345.67", RIGHT, ["12346", "12345.7", "1.23e4", "12345.675"]),
        ("12345.67", WRONG, ["12399.99", "12345.69", "12345.0"]),
        ("1", RIGHT, ["1,000", "one", "100%"]),
        ("1000", RIGHT, ["1,000", "1 thousand"]),
        ("0", RIGHT, ["0.0", "-0", "sin(pi)"]),
        ("0", WRONG, ["1e-9", "0.001"]),
    ],
)
def test_default_rule(expected, outcome, answers):
    assert {a: grade(a, expected).outcome for a in answers} == dict.fromkeys(answers, outcome)


@pytest.mark.parametrize(
    ("precision", "right", "not_right", "displayed", "half_width"),
    [
        (DEFAULT, "2.66", "2.68", "2.667", "0.01"),
        (Precision(digits=2), "2.74", "2.64", "2.7", "0.05"),
        (Precision(decimals=4), "8/3", "2.667", "2.6667", "0.00005"),
        (Precision(tolerance="0.5"), "3.1", "3.2", "2.667", "0.5"),
        (Precision(tolerance="3%"), "2.74", "2.75", "2.667", "0.08"),
        (Precision(tolerance="1e-6"), "2.666666", "2.66667", "2.666667", "0.000001"),
        (Precision(tolerance="0"), "16/6", "2.6666666667", "8/3", "0"),
    ],
)
def test_the_authors_precision(precision, right, not_right, displayed, half_width):
    assert grade(right, "8/3", precision).outcome is RIGHT
    assert grade(not_right, "8/3", precision).outcome is not RIGHT
    assert shown(Fraction(8, 3), precision) == displayed
    assert margin(Fraction(8, 3), precision) == Fraction(half_width)


def test_asked_for_digits_are_all_shown():
    assert shown(Fraction(5, 2), Precision(decimals=2)) == "2.50"
    assert shown(Fraction("9.996"), Precision(digits=3)) == "10.0"


@pytest.mark.parametrize("tolerance", ["", "-1", "tight", "%", "[1]"])
def test_a_bad_tolerance_is_explained(tolerance):
    with pytest.raises(QuizappError, match="a percentage such as 2%"):
        Precision(tolerance=tolerance)


@pytest.mark.parametrize(
    ("unit", "own", "foreign"),
    [
        ("m", ["30", "30m", "30 m."], ["30 mm", "30 km", "30 m/s", "3000%"]),
        ("°", ["30°", "30 degrees", r"30^{\circ}"], ["30 rad"]),
        ("°C", ["30 ℃", "30 C"], ["30 °F"]),
        ("μg", ["30 µg", "30ug"], ["30 mg"]),
        ("days", ["30 Days", "30 day"], ["30 weeks"]),
        ("€", ["€30", "30,00 €", "EUR 30"], ["$30"]),
        ("%", ["30", "30%", "3/10 = 30%", "10% + 20%"], ["30 m"]),
    ],
)
def test_only_the_cards_own_unit_may_be_typed(unit, own, foreign):
    assert {grade(typed, "30", unit=unit).outcome for typed in own} == {RIGHT}
    assert {grade(typed, "30", unit=unit).outcome for typed in foreign} == {UNREADABLE}


@pytest.mark.parametrize(
    ("typed", "unit", "mistake"),
    [
        ("-0.167", None, "wrong sign"),
        ("6", None, "reciprocal"),
        ("16.7", None, "percentage for a proportion"),
        ("0.00167", "%", "proportion for a percentage"),
        ("0.5", None, None),
    ],
)
def test_common_slips_are_named_unprompted(typed, unit, mistake):
    verdict = grade(typed, "1/6", unit=unit)
    assert (verdict.outcome, verdict.mistake, verdict.value) == (WRONG, mistake, float(typed))


def test_a_named_mistake_beats_asking_for_more_digits():
    verdict = grade("0.17", "1/6", mistakes=[(Fraction("0.17"), "mean", "That is the mean.")])
    assert (verdict.outcome, verdict.mistake, verdict.message) == (
        WRONG,
        "mean",
        "That is the mean.",
    )


def test_a_rounded_mistake_is_still_named():
    assert grade("0.23", "1/6", mistakes=[(Fraction(5, 22), "mean", "")]).mistake == "mean"


@pytest.mark.parametrize(
    ("prompt", "expected", "echo", "worked"),
    [
        ("What is 17 * 23?", "17 * 23", "23 x 17", "17*23 = 391"),
        (r"Evaluate $\sqrt{2}$.", "sqrt(2)", "√2", "1.414"),
        ("What is **20% of 50**?", "10", "20% * 50", "10"),
        (r"$$\frac{3}{8} + \frac{1}{4} = ?$$", "5/8", "3/8+1/4", "5/8"),
        ("Write 3/8 as a decimal.", "0.375", "3/8", ".375"),
    ],
)
def test_the_questions_own_expression_is_no_answer(prompt, expected, echo, worked):
    settings = {"prompt": prompt, "authored": parse(expected)}
    assert grade(echo, expected, **settings).outcome is UNREADABLE
    assert grade(worked, expected, **settings).outcome is RIGHT


def test_the_authors_own_fraction_is_no_echo():
    prompt = "A six has chance 1/6. And a one?"
    assert grade("1/6", "1/6", prompt=prompt, authored=parse("1/6")).outcome is RIGHT


def test_messages_quote_input_as_plain_text():
    assert grade("2 * * 3", "1").message == r"A value is missing after '\*'."
    assert "\x1b" not in grade("2\x1b[31m", "1").message
