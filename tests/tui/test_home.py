from textual.app import App

from quizapp.study import exams, shelf
from quizapp.study.settings import THEMES, load_settings
from quizapp.tui.preview import PreviewApp

from support.histories import cards_by_question, flashcards
from support.screens import opened, seen


async def test_a_newcomer_gets_the_lesson_then_a_card_and_sees_their_progress(library):
    async with opened(library) as pilot:
        assert "Welcome" in await seen(pilot)
        assert "Let the data speak" in await seen(pilot, "enter")
        assert "NEW What does the likelihood" in await seen(pilot, "enter")
        screen = await seen(pilot, "enter", "enter", "escape")
        assert all(text in screen for text in ("1 answer today", "19 new cards", "Everything due"))
        assert "Undid the last answer" in await seen(pilot, "u")


async def test_a_broken_deck_is_pointed_out_and_can_still_be_studied(library, add_deck, write_deck):
    add_deck(flashcards(2))
    write_deck(flashcards(2) + "  - frnt: x\n")
    shelf.refresh(library)
    async with opened(library) as pilot:
        screen = await seen(pilot, "down")
        assert all(text in screen for text in ("needs fixing", "last good version", "'front'?"))
        assert "Question 0" in await seen(pilot, "enter")


async def test_help_and_the_palette_list_what_can_be_done(library):
    async with opened(library) as pilot:
        assert "Plan toward an exam date" in await seen(pilot, "question_mark")
        await seen(pilot, "escape", "ctrl+p", *"browse")
        await pilot.pause(0.5)
        assert "157 cards" in await seen(pilot, "enter")


async def test_a_time_box_takes_what_fits(library, add_deck):
    add_deck(flashcards(20))
    async with opened(library) as pilot:
        assert "must be a number" in await seen(pilot, "t", "x", "enter")
        assert "5 left" in await seen(pilot, "backspace", "1", "enter")


async def test_an_exam_is_forecast_set_and_removed(library):
    async with opened(library) as pilot:
        await seen(pilot, "x", "3", "0")
        await pilot.pause(0.4)
        screen = await seen(pilot)
        assert all(text in screen for text in ("in 30 days", "Expected recall", "With 10 min more"))
        assert "Exam in 30 days" in await seen(pilot, "enter")
        await seen(pilot, "x", "ctrl+r")
        assert exams.involving(library, shelf.listed(library)) == []


async def test_settings_name_a_bad_value_and_save_a_good_one(library, home):
    async with opened(library) as pilot:
        assert "'retention'" in await seen(pilot, "comma", "2", "enter")
        await seen(pilot, "backspace", *"0.95", *["tab"] * 5, "3", "enter")
        assert "Maximum likelihood and MAP · 3 70" in await seen(pilot)
    assert home.settings.read_text().split() == [
        *("retention", "=", "0.95", "[decks.estimation]", "new_per_day", "=", "3")
    ]


async def test_a_theme_is_remembered(library, home):
    async with opened(library) as pilot:
        assert set(THEMES) <= {*App().available_themes, "quizapp-dark", "quizapp-light"}
        pilot.app.theme = "quizapp-light"
        await seen(pilot)
    assert load_settings(home.settings).theme == "quizapp-light"


async def test_a_card_is_added_below_the_authors_comments(library, add_deck, tmp_path):
    add_deck(text := "# Mine\ncards:\n    -   front: a   # keep\n        back: b\n")
    async with opened(library) as pilot:
        assert "Fill in the front" in await seen(pilot, "down", "a", "ctrl+s")
        assert "x²" in await seen(pilot, *"$x^2$", "tab", *"no: #1")
        assert "not added yet" in await seen(pilot, "escape")
        assert "1 added" in await seen(pilot, "ctrl+s")
    assert (tmp_path / "decks" / "deck.yaml").read_text().startswith(text)
    assert cards_by_question(library)["$x^2$"].card.entry.back == "no: #1"


async def test_the_preview_follows_the_file(write_deck):
    path = write_deck(flashcards(3))
    async with PreviewApp(path).run_test() as pilot:

        async def after_saving(text):
            path.write_text(text)
            await pilot.pause(0.5)
            return await seen(pilot)

        assert "Question 0" in await seen(pilot)
        assert "3 of 3 · line 4 Question 2" in await after_saving(flashcards(3).replace("k 2", "k"))
        screen = await after_saving("- frnt: x")
        assert ("Question 2" in screen, "'front'?" in screen) == (True, True)


async def test_undoing_a_long_entry_in_the_form_works(library):
    async with opened(library) as pilot:
        await seen(pilot, "a", "x", *["enter"] * 11, "y")
        assert "Markdown, with" in await seen(pilot, *["ctrl+z"] * 14)
