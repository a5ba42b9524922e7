"""Every bundled problem's answer, against a route that shares no code with it."""

from types import SimpleNamespace

import pytest

from quizapp.decks.cards import Card
from quizapp.decks.reader import read_deck
from quizapp.questions.draw import draw
from quizapp.questions.grade import grade
from quizapp.questions.question import Outcome
from quizapp.shipped import CONTENT

from support import estimation_oracles, probability_oracles

SEEDS = range(30)
ORACLES = estimation_oracles.ORACLES | probability_oracles.ORACLES
PROBLEMS = [
    entry
    for path in sorted(CONTENT.glob("*.yaml"))
    for entry in read_deck(path).sound().deck.cards
    if entry.given
]


def test_every_problem_has_an_oracle_and_every_oracle_a_problem():
    assert sorted(entry.id for entry in PROBLEMS) == sorted(ORACLES)


@pytest.mark.parametrize("entry", PROBLEMS, ids=lambda entry: entry.id)
def test_the_answer_matches_the_oracles_and_the_oracles_is_graded_right(entry):
    for seed in SEEDS:
        question = draw(Card(entry), seed)
        found = ORACLES[entry.id](SimpleNamespace(**question.given))
        verdicts = []
        for step, expected in zip(question.steps, found if entry.parts else [found], strict=True):
            assert float(step.key.value) == pytest.approx(expected, rel=1e-4), question.given
            verdicts.append(grade(question, f"{expected:.6g}", verdicts))
            assert verdicts[-1].outcome is Outcome.RIGHT, question.given
