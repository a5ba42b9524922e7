import re
from pathlib import Path
from random import Random

import pytest

from quizapp.decks.cards import Card
from quizapp.decks.reader import parse_deck
from quizapp.questions.check import prove
from quizapp.questions.draw import draw, draw_fresh, worked_example
from quizapp.questions.figure import figure
from quizapp.questions.grade import grade
from quizapp.questions.question import Outcome
from quizapp.typeset.markdown import plain

RATE = """
- given: {n: 'integer(8, 40)', k: 'integer(1, n - 1)'}
  question: <<k>> of <<n>>?
  number: k / n
  mistakes: [{name: complement, number: 1 - k / n, say: Those are the <<n - k>> others.}]
  solution: $<<k>> / <<n>> = <<answer>>$
  plot: {x: p, from: 0, to: 1, curves: {L: p^k * (1 - p)^(n - k)}, marks: {MLE: k / n}}
"""
STEPS = """
- question: A square has side 3.
  parts:
    - {name: A, question: Its area, number: 9}
    - {name: V, question: 'The volume, at height 5', number: 5 * A}
"""


def card(text):
    return Card(parse_deck(Path("deck.yaml"), text).sound().deck.cards[0])


def test_a_seed_gives_the_same_question_and_a_solution_in_its_numbers():
    question = draw(card(RATE), 7)
    assert question == draw(card(RATE), 7)
    n, k = question.given["n"], question.given["k"]
    assert question.steps[0].prompt == f"{k} of {n}?"
    assert plain(question.solution).replace(" ", "").startswith(f"{k}/{n}=")


def test_the_same_draw_never_comes_twice_running():
    coin, rng, last = (
        card("- {given: {n: 'integer(1, 2)'}, question: <<n>>, number: n}"),
        Random(0),
        None,
    )
    for _ in range(100):
        given = draw_fresh(coin, rng, last).given
        assert given != last
        last = given


@pytest.mark.parametrize(
    ("given", "question", "shown"),
    [
        ("0.1 + 0.2", "<<x>>", "0.3"),
        ("100 * 0.07", "<<x>>", "7"),
        ("-3", "$5 + <<x>>$", "5 − 3"),
        ("-3", "$<<x>>^2$", "(−3)²"),
        ("-3", "${<<x>>}^2$", "(−3)²"),
        ("-3", "$|y| <<x>>$", "|y|(−3)"),
        ("-3", "$|<<x>>|$", "|−3|"),
        ("-3", "$E[Y] <<x>>$", "E[Y](−3)"),
        ("12", "$2^<<x>>$", "2¹²"),
    ],
)
def test_values_print_as_a_person_would_write_them(given, question, shown):
    drawn = draw(card(f"- given:\n    x: {given}\n  question: {question}\n  number: 1"), 0)
    assert plain(drawn.steps[0].prompt) == shown


def test_a_mistake_is_named_and_never_drawn_equal_to_the_answer():
    for seed in range(200):
        question = draw(card(RATE), seed)
        n, k = question.given["n"], question.given["k"]
        verdict = grade(question, f"{n - k}/{n}")
        assert (verdict.outcome, verdict.mistake) == (Outcome.WRONG, "complement")
        assert verdict.message == f"Those are the {n - k} others."
        assert grade(question, question.steps[0].answer).outcome is Outcome.RIGHT


def test_a_worked_example_has_another_answer():
    question = draw(card(RATE), 1)
    for seed in range(30):
        example = worked_example(question, Random(seed))
        assert grade(question, example.steps[0].answer).outcome is not Outcome.RIGHT


def test_an_error_is_carried_forward():
    question = draw(card(STEPS), 0)
    slip = grade(question, "6")
    assert grade(question, "30", [slip]).carried
    assert not grade(question, "31", [slip]).carried
    assert grade(question, "45", [slip]).outcome is Outcome.RIGHT


def test_options_are_shuffled_and_several_answers_mean_select_all():
    even = card("- {question: Even, answer: [2, 4], distractors: [3, 5]}")
    assert len({draw(even, seed).steps[0].options for seed in range(20)}) > 5
    question = draw(even, 0)
    letters = ["abcd"[question.steps[0].options.index(text)] for text in "24"]
    assert grade(question, " ".join(letters)).outcome is Outcome.RIGHT
    assert grade(question, letters[0]).outcome is Outcome.WRONG


def test_a_plot_marks_the_learners_answer():
    question = draw(card(RATE), 3)
    rate = question.given["k"] / question.given["n"]
    assert figure(question, 0.9).marks == {"MLE": pytest.approx(rate), "You": 0.9}


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("number: 1 / (n - 3)", "n = 3"),
        ("number: m", "'m'"),
        ("number: n\n  require: n > 99", "require"),
        ("number: n\n  mistakes: [{number: n + 0, say: s}]", "mistake"),
        ("number: 2\n  tests: {right: [3]}", "3"),
        ("number: n\n  solution: $\\nosuch x$", "\\nosuch"),
        ("formula: sqrt(-x) + n", "Give its variables ranges"),
        ("number: 9^9^9", "large"),
        ("number: __import__('os')", ""),
    ],
)
def test_check_finds_what_would_go_wrong_in_some_draw(keys, words):
    entry = card(f"- given:\n    n: integer(1, 9)\n  question: <<n>>?\n  {keys}").entry
    assert words in prove(entry)[0].message


def test_check_notices_a_question_that_never_varies_and_passes_a_good_one():
    fixed = card("- {given: {n: 'integer(1, 9)'}, question: Guess, number: 2}").entry
    assert "same every time" in prove(fixed)[0].message
    assert prove(card(RATE).entry) == []


def test_an_unclosed_insert_full_of_quotes_is_refused():
    entry = card("- given: {n: 1}\n  number: n\n  question: a <<" + '"' * 200).entry
    assert ">>" in prove(entry)[0].message


def test_costly_draws_are_given_up_sooner():
    text = "- {given: {xs: 'normal(0, 1, 1000)'}, require: mean(xs) > 9, question: Q, number: 1}"
    assert re.search(r"in \d{2,3} draws", prove(card(text).entry)[0].message)


@pytest.mark.parametrize(
    ("keys", "typed", "outcome"),
    [
        ("number: 5, unit: 1/s", "51/s", Outcome.WRONG),
        ("number: 5, unit: 1/s", "5/s", Outcome.RIGHT),
        ("number: 5, unit: 1/s", "5 1/s", Outcome.RIGHT),
        ("number: 6.02214076e23", "6.022×(10^23)", Outcome.RIGHT),
        ("number: 6.02214076e23", "(6.022)(10^23)", Outcome.RIGHT),
        ("number: 6.02214076e23", "6.022*1e23", Outcome.RIGHT),
        ("number: 6.02214076e23", "6.024*1e23", Outcome.WRONG),
        ("formula: 2*e+3, variables: [e]", "2e+3", Outcome.RIGHT),
        ("formula: x+2*e-1", "x+2e-1", Outcome.UNREADABLE),
        ("formula: sqrt(2*g*h)", "√2gh", Outcome.UNREADABLE),
        ("answer: H₂O", "H2O", Outcome.RIGHT),
        ("answer: Fe²⁺", "Fe2+", Outcome.RIGHT),
        ("answer: x²", "x^2", Outcome.RIGHT),
        ("answer: 10²", "102", Outcome.WRONG),
    ],
)
def test_spellings_that_could_be_taken_for_something_else(keys, typed, outcome):
    assert grade(draw(card(f"- {{question: Q, {keys}}}"), 0), typed).outcome is outcome
