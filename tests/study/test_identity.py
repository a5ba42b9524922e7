from pathlib import Path

import pytest

from quizapp.study import shelf

from support.histories import answer, cards_by_question

PRIOR = "- front: Waht is a prior?\n  back: Belief before the data.\n"
MEAN = "- front: The mean of Beta(a, b)?\n  back: a / (a + b)\n"
OTHER = "- front: Capital of Peru?\n  back: Lima\n"


def reviews(library):
    return {question: each.state.reviews for question, each in cards_by_question(library).items()}


@pytest.fixture
def course(library, write_deck):
    folder = write_deck(PRIOR + MEAN).parent
    write_deck(OTHER, "other.yaml")
    shelf.add(library, folder)
    for question in ("Waht is a prior?", "The mean of Beta(a, b)?"):
        answer(library, cards_by_question(library)[question].key)
    return folder


@pytest.mark.parametrize(
    ("edited", "question"),
    [
        (PRIOR.replace("Waht", "What").replace("Belief", "Beleif") + MEAN, "What is a prior?"),
        (PRIOR.replace("Waht is a prior?", "Define 'prior'.") + MEAN, "Define 'prior'."),
        (PRIOR.replace("Belief before the data", "What you assume") + MEAN, "Waht is a prior?"),
        (MEAN + PRIOR, "Waht is a prior?"),
        (PRIOR + "  id: prior\n" + MEAN, "Waht is a prior?"),
    ],
    ids=["typos", "front reworded", "back reworded", "reordered", "id added"],
)
def test_history_survives_an_edit(library, course, write_deck, edited, question):
    write_deck(edited)
    assert reviews(library)[question] == 1


def test_with_an_id_it_survives_anything(library, course, write_deck):
    write_deck(PRIOR + "  id: prior\n")
    shelf.refresh(library)
    write_deck("- {id: prior, question: Before the data comes the _____., answer: prior}")
    assert reviews(library)["Before the data comes the _____."] == 1


def test_a_similar_but_different_card_inherits_nothing(library, course, write_deck):
    write_deck(PRIOR + "- front: The mode of Beta(a, b)?\n  back: (a - 1) / (a + b - 2)\n")
    assert reviews(library)["The mode of Beta(a, b)?"] == 0


@pytest.mark.parametrize("order", ["at once", "cut first", "pasted first"])
def test_history_follows_a_card_to_another_file(library, course, write_deck, order):
    saves = [(MEAN, "deck.yaml"), (OTHER + PRIOR, "other.yaml")]
    for text, name in saves[::-1] if order == "pasted first" else saves:
        write_deck(text, name)
        if order != "at once":
            shelf.refresh(library)
    assert reviews(library)["Waht is a prior?"] == 1


def test_history_survives_renaming_the_file(library, course):
    (course / "deck.yaml").rename(course / "renamed.yaml")
    assert reviews(library)["Waht is a prior?"] == 1


def test_a_removed_course_comes_back_with_its_history_from_another_place(library, course):
    shelf.remove(library, shelf.resolve(library, "decks"))
    assert reviews(library) == {}
    shelf.add(library, course.rename(course.with_name("moved")))
    assert reviews(library)["Waht is a prior?"] == 1


def test_a_span_keeps_its_history_when_another_is_put_before_it(library, add_deck, write_deck):
    add_deck("- cloze: Posterior is likelihood times <<prior>>.")
    answer(library, next(iter(cards_by_question(library).values())).key)
    write_deck("- cloze: Posterior is <<likelihood>> times <<prior>>.")
    assert list(reviews(library).values()) == [0, 1]


def test_unrelated_decks_of_one_name_share_nothing(library, add_deck):
    add_deck(PRIOR + "  id: a\n", "x/week1.yaml")
    answer(library, cards_by_question(library)["Waht is a prior?"].key)
    shelf.remove(library, shelf.resolve(library, "week1"))
    add_deck(OTHER + "  id: a\n", "y/week1.yaml")
    assert reviews(library) == {"Capital of Peru?": 0}


@pytest.mark.parametrize("text", ["", "- front: Waht is a prior?\n  ba", "cards: [", None])
def test_a_broken_or_half_saved_file_costs_nothing(library, course, write_deck, text):
    before = reviews(library)
    path = write_deck(text or "")
    if text is None:
        path.unlink()
        shelf.refresh(library)
    else:
        assert reviews(library) == before
        assert shelf.resolve(library, "deck")[0].fault
    write_deck(PRIOR + MEAN)
    assert reviews(library) == before
    assert not shelf.resolve(library, "deck")[0].fault


@pytest.mark.parametrize(
    ("edited", "is_correction"),
    [("answer: Lima, revision: 1", True), ("answer: Cusco", True), ("answer: [Lima, L]", False)],
)
def test_a_corrected_card_comes_due_again(library, add_deck, write_deck, edited, is_correction):
    add_deck("- {question: Peru, answer: Lima}")
    answer(library, cards_by_question(library)["Peru"].key)
    write_deck(f"- {{question: Peru, {edited}}}")
    state = cards_by_question(library)["Peru"].state
    assert (bool(state.corrected), state.due == library.today()) == (is_correction,) * 2


def test_a_removed_deck_keeps_a_card_that_an_unrelated_one_shares(library, add_deck):
    hotel = "- {front: hotel, back: hotel}\n"
    path = Path(add_deck(hotel + PRIOR + MEAN, "spanish.yaml").path)
    answer(library, cards_by_question(library)["hotel"].key)
    shelf.remove(library, shelf.resolve(library, "spanish"))
    add_deck(hotel + OTHER + "- {front: chien, back: dog}", "french.yaml")
    assert reviews(library)["hotel"] == 0
    shelf.add(library, path)
    assert reviews(library)["hotel"] == 1


def test_one_more_letter_on_both_sides_can_be_another_card(library, add_deck, write_deck):
    add_deck("- {front: Derivative of sin x, back: cos x}")
    answer(library, cards_by_question(library)["Derivative of sin x"].key)
    write_deck("- {front: Derivative of sinh x, back: cosh x}")
    assert reviews(library) == {"Derivative of sinh x": 0}
