import shlex
import sys

import pytest

from quizapp.errors import QuizappError
from quizapp.scheduling.rating import Rating
from quizapp.study import media, reviewing
from quizapp.study.session import Request

from support.histories import RATES, answer, at, cards_by_question, flashcards, progress_of
from support.screens import opened, seen, text_of

PROBLEM = """
- given: {n: 'integer(11, 99)'}
  question: Double <<n>>.
  number: 2 * n
  unit: kg
  hint: Add it to itself.
  solution: $$\\frac{<<4 * n>>}{2}$$
"""


@pytest.fixture
def study(library, add_deck):
    def start(text=None, **request):
        if text:
            add_deck(text)
        return opened(library, request=Request(**request))

    return start


async def test_a_flashcard_is_revealed_rated_and_stored(study, library):
    async with study("title: Two\n" + flashcards(2)) as pilot:
        screen = await seen(pilot)
        assert all(text in screen for text in ("Two", "0 done · 2 left", "Question 0", "? Help"))
        assert "Back 0" not in screen
        screen = await seen(pilot, "3", "enter")
        assert all(text in screen for text in ("Back 0", "1 Again soon", "3 Good 5d", "4 Easy 54d"))
        assert "Question 1" in await seen(pilot, "enter")
        assert progress_of(library)["Question 0"].due == library.today() + 5


async def test_the_summary_offers_more_new_cards_and_practice(study, library):
    async with study(flashcards(21)) as pilot:
        screen = await seen(pilot, *["enter"] * 40)
        assert all(
            text in screen for text in ("Done for today", "20 cards", "more new", "Practise")
        )
        assert "Question 20" in await seen(pilot, "n")
        assert "Practice · 0 done · 21 left" in await seen(pilot, "enter", "enter", "p")


async def test_a_named_mistake_is_explained_and_suggests_again(study, library):
    async with study(RATES) as pilot:
        assert "Check" in await seen(pilot)
        screen = await seen(pilot, *"1/3", "enter")
        assert all(text in screen for text in ("✗ Wrong", "Answer 0.25", "Those are the odds."))
        assert "returns in this session" in await seen(pilot, "enter")


async def test_an_unreadable_answer_is_asked_again_at_no_cost(study):
    async with study(RATES) as pilot:
        assert "Again" not in await seen(pilot, *"3/", "enter")
        assert "✓ Right" in await seen(pilot, *"12", "enter")


async def test_a_near_miss_shows_the_difference_and_suggests_nothing(study):
    async with study("- {question: Q, answer: posterior}") as pilot:
        screen = await seen(pilot, *"posterier", "enter", "enter")
        assert ("≈ Close" in screen, "[+o]" in screen, "Accept" in screen) == (True, True, False)


async def test_a_formula_is_typeset_while_it_is_typed(study):
    async with study("- {question: Q, formula: a^2 / b}") as pilot:
        assert "Read as a²/b" in await seen(pilot, *"a^2/b")


async def test_arrows_choose_an_option(study):
    async with study("- {question: Q, answer: yes, distractors: [no]}") as pilot:
        presses = 1 if "a yes" in await seen(pilot) else 2
        assert "✓ Right" in await seen(pilot, *["down"] * presses, "enter")


async def test_help_is_offered_on_a_new_problem_and_makes_it_hard(study, library):
    async with study(PROBLEM) as pilot:
        n = pilot.app.screen.turn.question.given["n"]
        assert "First time?" in await seen(pilot)
        example = await seen(pilot, "ctrl+n")
        assert ("Double" in example, f"Double {n}." in example) == (True, False)
        assert "Add it to itself." in await seen(pilot, "escape", "tab")
        await seen(pilot, *f"{2 * n} kg", "enter", "enter")
        assert next(iter(progress_of(library).values())).due == library.today() + 1


async def test_a_missed_problem_returns_with_other_numbers(study):
    async with study(PROBLEM) as pilot:
        before = pilot.app.screen.turn.question.given
        await seen(pilot, "enter", "enter")
        assert pilot.app.screen.turn.question.given != before


async def test_undo_bury_suspend_flag_and_history(study, library):
    async with study(flashcards(4)) as pilot:
        assert "Question 3" in await seen(pilot, "enter", "4", "b", "s")
        assert "⚑ Flagged" in await seen(pilot, "f")
        assert "Flagged" in await seen(pilot, "i")
        _, buried, suspended, flagged = progress_of(library).values()
        assert all((buried.buried_until, suspended.suspended, flagged.flagged))
    async with study() as pilot:
        assert "Question 0" in await seen(pilot, *"uuuu")
        assert "nothing to undo" in await seen(pilot, "u")


async def test_a_typed_card_can_be_put_away_before_it_is_answered(study, library):
    async with study(RATES) as pilot:
        assert "One click" in await seen(pilot, "f3")


async def test_the_editor_opens_at_the_cards_line_and_the_card_comes_back(study, monkeypatch):
    script = (
        "import pathlib, sys; path = pathlib.Path(sys.argv[2]);"
        "path.write_text(path.read_text().replace('Question 1', 'Line ' + sys.argv[1]))"
    )
    monkeypatch.setenv("VISUAL", shlex.join([sys.executable, "-c", script]))
    async with study(flashcards(2)) as pilot:
        await seen(pilot, "enter", "enter", "e")
        assert "Line +3" in await seen(pilot)


async def test_only_media_inside_the_decks_folder_is_opened(study, tmp_path, monkeypatch):
    launched = []
    monkeypatch.setattr(media.click, "launch", launched.append)
    async with study("- {front: '![a](a.png)', back: '![b](../b.png)'}") as pilot:
        for path in (tmp_path / "decks" / "a.png", tmp_path / "b.png"):
            path.touch()
        assert "is not a picture" in await seen(pilot, "o", "enter", "o")
    assert launched == [str(tmp_path / "decks" / "a.png")] * 2
    (tmp_path / "decks" / "run.sh").touch()
    (tmp_path / "decks" / "link.png").symlink_to(tmp_path / "decks" / "run.sh")
    for name in ("run.sh", "link.png"):
        with pytest.raises(QuizappError):
            media.open_in_viewer(tmp_path / "decks", name)


async def test_a_leech_is_pointed_out_with_suspend_one_key_away(study, library, add_deck):
    add_deck(flashcards(1))
    for day in range(1, 7):
        with at(f"2026-02-0{day} 12:00"):
            answer(library, cards_by_question(library)["Question 0"].key, Rating.AGAIN)
    async with study() as pilot:
        assert "forgotten this card 6 times" in await seen(pilot, "enter", "1")
        await seen(pilot, "s")
        assert progress_of(library)["Question 0"].suspended


async def test_text_stays_text_and_a_long_card_scrolls(study):
    back = "\\n\\n".join(f"第{n}行" for n in range(40))
    async with study(f'- {{front: "E[X] [bold]x[/] [@click=app.quit]", back: "{back}"}}') as pilot:
        assert "E[X] [bold]x[/] [@click=app.quit]" in await seen(pilot)
        assert "第39行" not in await seen(pilot, "enter")
        assert "第39行" in await seen(pilot, *["pagedown"] * 6)
        assert "3 Good" in text_of(pilot.app)


async def test_a_full_disk_keeps_the_card_on_screen_and_says_so(study, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    async with study(flashcards(2)) as pilot:
        with monkeypatch.context() as patch:
            patch.setattr(reviewing, "record", fail)
            screen = await seen(pilot, "enter", "enter")
        assert ("No space left" in screen, "Back 0" in screen) == (True, True)
        assert "Question 1" in await seen(pilot, "enter")


async def test_a_deck_deleted_mid_study_can_still_be_finished(study, library, tmp_path):
    async with study(flashcards(2)) as pilot:
        (tmp_path / "decks" / "deck.yaml").unlink()
        assert "Done for today" in await seen(pilot, *["enter"] * 4)
        assert [state.reviews for state in progress_of(library).values()] == [1, 1]
