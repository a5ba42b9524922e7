import json

import pytest

from quizapp.scheduling.rating import Rating
from quizapp.study import actions
from quizapp.tui.browser import BrowserScreen

from support.histories import answer, cards_by_question, progress_of
from support.screens import opened, seen

WORDS = """
name: words
cards:
  - {front: Café crème, back: Coffee, tags: [drink::hot]}
  - {front: Thé, back: Tea, tags: [drink::hot]}
  - {front: 100% jus, back: Juice, tags: [drink]}
  - {front: Pain, back: Bread}
"""


@pytest.fixture
def keys(library, add_deck):
    add_deck(WORDS)
    return [stored.key for stored in cards_by_question(library).values()]


@pytest.mark.parametrize(
    ("query", "backs"),
    [
        ("CAFE", ["Coffee"]),
        ('"cafe creme"', ["Coffee"]),
        ("%", ["Juice"]),
        ("tag:drink -tag:drink::hot", ["Juice"]),
        ("-tea -coffee is:new", ["Juice", "Bread"]),
        ("is:suspended", ["Bread"]),
        ("is:flagged", ["Tea"]),
        ("is:leech", []),
        ("is:due", ["Coffee"]),
    ],
)
def test_queries(library, keys, run, query, backs):
    answer(library, keys[0], Rating.AGAIN)
    actions.flag(library, [keys[1]])
    actions.suspend(library, [keys[3]])
    found = json.loads(run("search", f"deck:words {query}", "--json").stdout)
    assert [card["answer"] for card in found] == backs


async def test_the_list_and_preview_follow_the_typing(library, keys):
    async with opened(library, BrowserScreen(library)) as pilot:
        screen = await seen(pilot, *"creme")
        assert all(text in screen for text in ("1 card", "Café crème", "Coffee"))
        assert "Did you mean 'due'" in await seen(pilot, *" is:du")
        assert "No card matches" in await seen(pilot, "e")


async def test_a_selection_is_suspended_reset_and_drilled(library, keys):
    answer(library, keys[0])
    async with opened(library, BrowserScreen(library)) as pilot:
        await seen(pilot, *"deck:words")
        assert "2 selected of 4" in await seen(pilot, "enter", "space", "space")
        assert (await seen(pilot, "s")).count("suspended") == 2
        assert "Brought back 2 cards" in await seen(pilot, "s")
        await seen(pilot, "r")
        assert progress_of(library)["Café crème"].due is None
        assert "Undid the last reset" in await seen(pilot, "u")
        assert "Practice · 0 done · 2 left" in await seen(pilot, "d")
