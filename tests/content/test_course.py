"""What the bundled decks promise a learner, apart from right answers."""

import re

import pytest

from quizapp.decks.cards import cards_of
from quizapp.decks.reader import read_deck
from quizapp.questions.deck_check import check_deck
from quizapp.questions.draw import draw
from quizapp.questions.figure import figure
from quizapp.shipped import CONTENT

PATHS = sorted(CONTENT.glob("*.yaml"))
ONE_OF_A_PLURAL = re.compile(r"(?<![\d.,−-])(?<!\d, )\b1 (?!is\b|plus\b|minus\b|as\b)[a-z]+s\b")

each_deck = pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)


def questions(path, seeds):
    for entry in read_deck(path).deck.cards:
        for card in cards_of(entry):
            yield from (draw(card, seed) for seed in range(seeds if entry.given else 1))


@each_deck
def test_check_finds_nothing(path):
    assert check_deck(path).faults == []


@each_deck
def test_the_deck_is_described_and_every_card_has_an_id_and_a_topic(path):
    deck = read_deck(path).deck
    assert deck.name and deck.title and deck.lesson
    assert len(deck.description) < 70
    for entry in deck.cards:
        assert entry.id
        assert set(entry.tags) > set(deck.tags), entry.id


@each_deck
def test_every_problem_has_hints_worked_solutions_and_named_mistakes(path):
    for entry in read_deck(path).deck.cards:
        for prompt in entry.parts or [entry]:
            assert not entry.given or (prompt.hint and prompt.solution), entry.id
            assert all(mistake.name for mistake in prompt.mistakes), entry.id


@each_deck
def test_no_drawn_1_is_followed_by_a_plural(path):
    for question in questions(path, seeds=20):
        texts = [question.intro, question.solution]
        texts += [text for step in question.steps for text in (step.prompt, step.solution)]
        assert not ONE_OF_A_PLURAL.findall(" ".join(filter(None, texts))), question.card.entry.id


@each_deck
def test_plots_hold_their_marks_and_have_no_gaps(path):
    for question in questions(path, seeds=3):
        if drawn := figure(question):
            assert all(drawn.xs[0] <= x <= drawn.xs[-1] for x in drawn.marks.values())
            assert not any(None in ys for ys in drawn.curves.values()), question.card.entry.id


def test_a_newcomer_starts_with_prose_and_soon_meets_a_blank_and_a_problem():
    first, *others = read_deck(PATHS[0]).deck.cards[:6]
    assert "$" not in first.front + first.back
    assert any(entry.answer and "_____" in entry.question for entry in others)
    assert any(entry.given for entry in others)
