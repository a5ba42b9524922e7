import pytest

from quizapp.scheduling.days import to_date
from quizapp.scheduling.mastery import Mastery
from quizapp.scheduling.rating import Rating
from quizapp.study import actions, journal, shelf
from quizapp.study.habit import Retention
from quizapp.study.statistics import gather

from support.histories import RATES, answer, at, keys_of


@pytest.fixture
def keys(library, add_deck):
    return keys_of(library, add_deck(RATES))


def answer_at(library, key, *moments, **how):
    for moment in moments:
        with at(moment):
            answer(library, key, **how)


def figures_at(library, moment):
    with at(moment):
        return gather(library)


def by_date(figures):
    return {str(to_date(day)): own.answers for day, own in figures.days.items()}


def test_a_new_library_has_nothing_to_count(library):
    figures = gather(library)
    assert (figures.reviews, figures.streak, figures.has_forecast) == (0, (0, 0), False)
    assert figures.decks == figures.tags == figures.mistakes == []
    assert [period.share for period in figures.retention] == [None] * 4


@pytest.mark.parametrize(
    ("eve", "changed", "next_day"),
    [("2026-03-07", "2026-03-08", "2026-03-09"), ("2026-10-31", "2026-11-01", "2026-11-02")],
    ids=["23 hours", "25 hours"],
)
def test_a_day_on_which_the_clocks_change_is_one_day(library, keys, eve, changed, next_day):
    answer_at(library, keys[2], f"{eve} 04:01", f"{changed} 03:59", f"{changed} 04:01")
    figures = figures_at(library, f"{next_day} 03:59")
    assert by_date(figures) == {eve: 2, changed: 1}
    assert (figures.streak.current, figures.so_far_today.answers) == (2, 1)
    assert figures.retention[0].tested == 1
    assert figures_at(library, f"{next_day} 04:01").so_far_today.answers == 0


def test_the_forecast_keeps_its_dates_across_a_change_of_the_clocks(library, keys):
    with at("2026-03-07 04:30"):
        days = answer(library, keys[2])
    for moment, passed in [("2026-03-08 03:30", 0), ("2026-03-08 04:30", 1)]:
        assert figures_at(library, moment).forecast[days - passed].cards == 1


def test_a_streak_lasts_until_a_whole_day_is_missed(library, keys):
    answer_at(library, keys[2], *(f"2026-05-{day:02} 12:00" for day in (1, 2, 3, 5, 6)))
    assert figures_at(library, "2026-05-06 20:00").streak == (2, 3)
    assert figures_at(library, "2026-05-07 20:00").streak == (2, 3)
    assert figures_at(library, "2026-05-08 20:00").streak == (0, 3)


def test_an_undone_answer_is_no_day_of_study(library, keys):
    answer(library, keys[2])
    journal.undo(library)
    assert (gather(library).reviews, gather(library).streak) == (0, (0, 0))


def test_the_forecast_counts_overdue_cards_for_today_at_their_own_pace(library, keys):
    answer_at(library, keys[0], "2026-05-01 12:00", seconds=50)
    answer_at(library, keys[1], "2026-05-01 12:00", seconds=10)
    cards, seconds = figures_at(library, "2026-06-01 12:00").outlook["Today"]
    assert (cards, seconds) == (2, pytest.approx(60, abs=0.5))


def test_the_forecast_moves_buried_cards_and_drops_suspended_ones(library, keys):
    for key in keys:
        answer(library, key, Rating.AGAIN)
    actions.bury(library, keys[:1])
    actions.suspend(library, keys[1:2])
    assert [day.cards for day in gather(library).forecast] == [1, 1] + [0] * 28


def test_retention_counts_only_a_known_cards_first_try_of_the_day(library, keys):
    answer_at(library, keys[2], "2026-04-01 12:00", "2026-04-20 12:00", rating=Rating.AGAIN)
    answer_at(library, keys[2], "2026-04-20 12:05", "2026-04-28 12:00", "2026-04-28 13:00")
    answer_at(library, keys[2], "2026-04-29 12:00", rating=Rating.AGAIN, practice=True)
    week, month, *_ = figures_at(library, "2026-05-01 12:00").retention
    assert (week.passed, week.tested, month.passed, month.tested) == (1, 1, 1, 2)


@pytest.mark.parametrize(
    ("passed", "tested", "verdict"),
    [
        (5, 10, "too few to tell"),
        (42, 50, "on target"),
        (840, 1000, "below target"),
        (960, 1000, "above target"),
        (89_000, 100_000, "on target"),
    ],
)
def test_retention_is_off_target_only_beyond_chance(passed, tested, verdict):
    assert Retention("Past week", tested, passed, 0.9).verdict == verdict


def test_mastery_is_counted_by_deck_and_by_every_level_of_a_tag(library, keys):
    answer_at(library, keys[0], "2026-04-01 12:00", "2026-04-06 12:00", "2026-05-03 12:00")
    answer_at(library, keys[1], "2026-05-03 12:00")
    figures = figures_at(library, "2026-05-03 13:00")
    assert [(deck.title, own) for deck, own in figures.decks] == [("Rates", Mastery(1, 1, 1))]
    assert dict(figures.tags) == {
        "rates": (1, 1, 1),
        "bernoulli": (1, 1, 0),
        "bernoulli::mle": (1, 0, 0),
        "bernoulli::map": (0, 1, 0),
    }
    actions.reset(library, keys[:1])
    assert gather(library).mastery == (0, 1, 2)


def test_mistakes_are_ranked_with_their_cards_and_without_undone_answers(library, keys):
    for key, typed in [(keys[0], "0.75"), (keys[0], "0.3333"), (keys[1], "0.25")]:
        answer(library, key, Rating.AGAIN, typed)
    answer(library, keys[1], Rating.AGAIN, "0.25", practice=True)
    answer(library, keys[0], Rating.AGAIN, "0.75")
    journal.undo(library)
    assert gather(library).mistakes == [
        ("odds for probability", 3, keys[:2]),
        ("That is 1 − p, or E[X] [b]reversed.", 1, keys[:1]),
    ]


def test_old_mistakes_and_those_of_suspended_cards_are_not_offered(library, keys):
    answer_at(library, keys[0], "2026-01-01 12:00", typed="0.75")
    answer_at(library, keys[1], "2026-03-01 12:00", typed="0.25")
    assert figures_at(library, "2026-03-02 12:00").keys_to_drill == keys[:2]
    assert figures_at(library, "2026-05-01 12:00").keys_to_drill == keys[1:2]
    actions.suspend(library, keys[1:2])
    assert figures_at(library, "2026-05-01 12:00").mistakes == []


def test_a_removed_deck_keeps_its_days_of_study_and_nothing_else(library, keys):
    answer(library, keys[0], Rating.AGAIN, "0.75")
    shelf.remove(library, shelf.find(library, "Rates"))
    figures = gather(library)
    assert (figures.reviews, figures.streak.current, figures.has_forecast) == (1, 1, False)
    assert figures.decks == figures.mistakes == []
