from quizapp.decks.cards import cards_of, is_problem, sides
from quizapp.decks.entries import Entry, Part


def all_sides(**keys):
    return [sides(card) for card in cards_of(Entry(**keys))]


def test_a_reversed_flashcard_makes_two_cards():
    assert all_sides(front="a", back="b", reverse=True) == [("a", "b"), ("b", "a")]
    assert all_sides(front="a") == [("a", "")]


def test_a_cloze_makes_a_card_per_blank():
    assert all_sides(cloze="<<a|x::hint>> and <<b>>") == [("[…] and b", "a"), ("a and […]", "b")]


def test_typed_cards_show_what_the_author_wrote():
    assert all_sides(question="q", answer=("a", "b")) == [("q", "a | b")]
    parts = (
        Part(name="a", question="<<n>>?", number="n"),
        Part(name="b", question="2", number="a"),
    )
    assert all_sides(question="Intro", parts=parts) == [("Intro\n\n<<n>>?\n\n2", "n | a")]


def test_only_a_card_with_given_values_is_a_problem():
    assert is_problem(Entry(question="q", number="n", given={"n": "integer(1, 5)"}))
    assert not is_problem(Entry(question="q", number="4"))
