from datetime import date

import pytest

from quizapp.scheduling.days import from_date
from quizapp.scheduling.rating import Rating
from quizapp.tui.heat_map import heat_map
from quizapp.tui.stats import StatsScreen

from support.histories import RATES, answer, at, keys_of
from support.screens import opened, settle, text_of, words_of

WHOLE_PAGE = (80, 70)


@pytest.fixture
def studied(library, add_deck):
    keys = keys_of(library, add_deck(RATES.replace("Rates\n", f"'[b]{'速率' * 30}'\n", 1)))
    with at("2026-05-01 12:00"):
        answer(library, keys[0], seconds=30)
    with at("2026-05-02 12:00"):
        answer(library, keys[0], Rating.AGAIN, "0.75", seconds=30)
        yield library


async def test_an_empty_page_says_what_will_appear(library):
    async with opened(library, StatsScreen(library), size=WHOLE_PAGE) as pilot:
        await pilot.press("d", "m")
        shown = words_of(pilot.app)
    assert "Nothing to count yet" in shown
    assert "Start a deck" in shown
    assert "Drill" not in shown


@pytest.mark.parametrize("size", [WHOLE_PAGE, (200, 60)])
async def test_every_figure_is_drawn_without_colour(studied, size, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with opened(studied, StatsScreen(studied), size=size) as pilot:
        shown = words_of(pilot.app)
    for expected in [
        *("2-day streak", "Today: 1", "0.0% too few to tell", "target 90%", "0% recalled"),
        *("That is 1 − p, or E[X] [b]reversed.", "1× on 1 card", "a typical learner"),
        *("[b]速率速率", "╍─", "0% of 3", "bernoulli::mle"),
    ]:
        assert expected in shown


async def test_the_forecast_switches_between_cards_and_minutes(studied):
    async with opened(studied, StatsScreen(studied)) as pilot:
        assert " 1 █" in text_of(pilot.app)
        await pilot.press("m")
        assert " 30 s █" in text_of(pilot.app)


@pytest.mark.parametrize("size", [(80, 24), (30, 10)])
async def test_a_small_terminal_scrolls_to_the_last_panel(studied, size):
    async with opened(studied, StatsScreen(studied), size=size) as pilot:
        assert "bern" not in text_of(pilot.app)
        await pilot.press("end")
        await pilot.wait_for_scheduled_animations()
        assert "bern" in text_of(pilot.app)


async def test_one_key_drills_the_cards_behind_the_mistakes(studied):
    async with opened(studied, StatsScreen(studied)) as pilot:
        await pilot.press("d")
        await settle(pilot)
        assert "Three clicks in twelve views" in words_of(pilot.app)


def test_the_calendar_puts_each_day_under_its_month_and_beside_its_weekday():
    wednesday = from_date(date(2026, 1, 14))
    answers = {wednesday: 90, wednesday - 1: 40, wednesday - 10: 5}
    assert [line.plain.rstrip() for line in heat_map(answers, wednesday, 12)] == [
        "        2026",
        "Mon · · · ·",
        "    · · · ■",
        "Wed · · · ▆",
        "    · · ·",
        "Fri · · ·",
        "    · · ·",
        "Sun · ▪ ·",
    ]
