import pytest

from quizapp.questions.question import Outcome
from quizapp.questions.text_grading import grade_text


@pytest.mark.parametrize(
    ("answer", "right", "close", "wrong"),
    [
        ("symmetric", ["Ｓymmetric…", '"symmetric"'], ["asymmetric", "symmertic"], ["skewed", ""]),
        ("a posteriori", ["aposteriori", "A-posteriori"], [], ["a priori"]),
        ("atypical", [], ["a typical"], []),
        ("résumé", ["RE\u0301SUME\u0301"], ["resume"], []),
        ("Co", ["Co."], ["CO"], ["Ca"]),
        ("git branch -d", ["Git branch  -d"], ["git branch -D", "git branch d"], []),
        ("git add .", [], ["git add"], []),
        ("x-y", ["x - y"], ["xy"], []),
        ("1945", ["1945.0"], [], ["1946", "19450"]),
        ("1 1/2", [], [], ["11/2"]),
        ("`ls -a`", ["ls -a", " ls -a "], ["LS -a", "ls -a."], []),
        (r"$\lambda$", ["λ", "lambda", r"\lambda"], [], ["μ"]),
        ("**posterior** mean", ["posterior mean"], [], []),
        ("a*b*c", ["a*b*c"], [], ["abc"]),
    ],
)
def test_what_counts(answer, right, close, wrong):
    wanted = {
        **dict.fromkeys(right, Outcome.RIGHT),
        **dict.fromkeys(close, Outcome.CLOSE),
        **dict.fromkeys(wrong, Outcome.WRONG),
    }
    assert {typed: grade_text(typed, [answer]).outcome for typed in wanted} == wanted


def test_strict_spelling_must_match_exactly():
    assert grade_text("der Hund", ["der Hund"], strict=True).outcome is Outcome.RIGHT
    assert grade_text("der hund", ["der Hund"], strict=True).outcome is Outcome.CLOSE


def test_the_difference_is_from_the_nearest_answer():
    verdict = grade_text("Likelhood", ["evidence", "likelihood"])
    assert verdict.difference == (("same", "Likel"), ("missing", "i"), ("same", "hood"))


def test_unlike_words_are_shown_whole():
    assert grade_text("mode", ["variance"]).difference == (
        ("extra", "mode"),
        ("missing", "variance"),
    )


def test_a_named_mistake_is_never_taken_for_a_slip():
    verdict = grade_text(
        "Asymmetric", ["symmetric"], mistakes=[(["asymmetric"], "opposite", "No.")]
    )
    assert (verdict.outcome, verdict.mistake, verdict.message) == (Outcome.WRONG, "opposite", "No.")


def test_a_pasted_essay_is_refused():
    assert grade_text("a" * 3000, ["prior"]).outcome is Outcome.UNREADABLE
