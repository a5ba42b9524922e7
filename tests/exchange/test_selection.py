import pytest

from quizapp.errors import QuizappError
from quizapp.exchange.selection import select
from quizapp.study import shelf

DECK = r"""
title: Optics
macros: {n: '\nu'}
cards:
  - {front: one, back: a, tags: [Lenses::thin]}
  - {front: two, back: b, tags: [lensesx]}
  - {front: three, back: c, tags: [lenses], reverse: true}
"""


def fronts(selection):
    return [chosen.card.entry.front for chosen in selection.cards]


def test_a_path_is_exported_without_joining_the_library(library, write_deck):
    before, path = shelf.listed(library), write_deck(DECK)
    selection = select(library, str(path))
    assert (selection.title, fronts(selection)) == ("Optics", ["one", "two", "three", "three"])
    first = selection.cards[0]
    assert (first.key, first.line, first.deck.folder) == (None, 5, path.parent)
    assert list(first.deck.macros.values()) == [r"\nu"]
    assert shelf.listed(library) == before


def test_library_cards_have_their_keys_by_name_or_by_path(library, add_deck):
    row = add_deck(DECK)
    by_name = select(library, "optics")
    assert len({chosen.key for chosen in by_name.cards} - {None}) == 4
    assert select(library, row.path) == by_name


def test_a_folder_gives_all_its_decks_even_if_only_one_was_added(library, add_deck, write_deck):
    add_deck("- {front: later, back: x}", "course/week10.yaml")
    folder = write_deck("- {front: sooner, back: x}", "course/week2.yaml").parent
    selection = select(library, str(folder))
    assert (selection.title, fronts(selection)) == ("course", ["sooner", "later"])
    assert [chosen.key is None for chosen in selection.cards] == [True, False]


def test_the_tag_includes_nested_ones_and_the_limit_comes_after_it(library, write_deck):
    assert fronts(select(library, str(write_deck(DECK)), "LENSES", 2)) == ["one", "three"]


def test_an_unused_tag_gets_a_suggestion(library, write_deck):
    with pytest.raises(QuizappError, match=r"no cards with the tag 'lense'\. Did you mean"):
        select(library, str(write_deck(DECK)), "lense")


def test_a_broken_deck_is_refused_with_its_place(library, write_deck):
    with pytest.raises(QuizappError, match=r"deck\.yaml:1:\d+: error"):
        select(library, str(write_deck("- {frnt: a, back: b}")))
