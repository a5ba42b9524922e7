from itertools import chain

import numpy as np
import pytest

from quizapp.scheduling.exam import Exam, ExamCards, expected_seconds, plan_exam_day
from quizapp.scheduling.memory import Memory, first, recall
from quizapp.scheduling.outlook import outlook
from quizapp.scheduling.parameters import DEFAULTS


def deck(seen=0, new=0, stability=4.0, elapsed=8.0):
    """Alike cards that have been seen, followed by new ones."""

    def column(value):
        return np.array([value] * seen + [np.nan] * new)

    keys, seconds = np.arange(seen + new), np.full(seen + new, 12.0)
    memory = Memory(column(stability), column(3 * stability), column(5.0))
    return ExamCards(memory, column(elapsed), keys >= seen, seconds, 3 * seconds, keys, keys < 0)


def exam(days, minutes):
    return Exam(DEFAULTS, days, minutes * 60)


def days_of_introduction(cards, days, minutes):
    """The new cards of each day, for a learner who passes everything."""
    introduced = []
    for left in range(days, 0, -1):
        plan = plan_exam_day(exam(left, minutes), cards)
        introduced.append([card for card in plan if cards.new[card]])
        cards.memory.put(introduced[-1], first(DEFAULTS, 3))
        cards.new[plan], cards.elapsed_days[plan] = False, 0
        cards.elapsed_days[:] += 1
    return introduced


@pytest.mark.parametrize("spent", [0, 400])
def test_the_plan_fills_what_is_left_of_the_budget(spent):
    cards = deck(200, 200)
    plan = plan_exam_day(exam(30, 10), cards, spent)
    assert len(set(plan)) == len(plan)
    assert 600 - spent <= expected_seconds(exam(30, 10), cards)[plan].sum() < 600 - spent + 25
    assert 0.4 < cards.new[plan].mean() < 0.6


def test_a_spent_budget_or_an_empty_deck_plans_nothing():
    assert plan_exam_day(exam(5, 10), deck(10, 10), spent_seconds=600) == []
    assert plan_exam_day(exam(5, 10), deck()) == []
    assert outlook(exam(5, 10), deck()).covered


def test_fading_cards_come_before_safe_ones_and_quick_before_slow():
    cards = deck(4)
    cards.memory.stability[0] = 20
    cards.pass_seconds[1], cards.miss_seconds[1] = 18, 54
    cards.memory.stability[3] = 30_000
    assert plan_exam_day(exam(1, 60), cards) == [2, 1, 0]


def test_cards_done_today_and_their_siblings_wait():
    cards = deck(4, 2)._replace(family=np.array([0, 0, 1, 1, 2, 2]))
    cards.done_today[0] = True
    assert sorted(plan_exam_day(exam(10, 60), cards)) == [2, 4]


def test_a_family_larger_than_the_days_left_is_still_seen_in_time():
    cards = deck(new=7)._replace(family=np.zeros(7))
    days = days_of_introduction(cards, 3, 60)
    assert days[0] == [0, 1, 2]
    assert sorted(chain(*days)) == list(range(7))


@pytest.mark.parametrize(("count", "days"), [(40, 1), (100, 3), (158, 10), (500, 60)])
def test_the_smallest_covering_budget_introduces_every_card_in_file_order(count, days):
    minutes = outlook(exam(days, 1), deck(new=count)).minutes_to_cover
    assert outlook(exam(days, minutes), deck(new=count)).covered
    assert not outlook(exam(days, minutes - 1), deck(new=count)).covered
    introduced = days_of_introduction(deck(new=count), days, minutes)
    assert list(chain(*introduced)) == list(range(count))


def test_an_ample_budget_introduces_new_cards_early():
    assert not any(days_of_introduction(deck(new=200), 30, 15)[12:])


@pytest.mark.parametrize("days", [0, 10_000])
def test_an_exam_today_or_decades_away_has_a_plan_and_an_outlook(days):
    assert len(plan_exam_day(exam(days, 30), deck(5, 5))) == 10
    assert 0.9 < outlook(exam(days, 30), deck(5, 5)).recall <= 1


def test_more_time_buys_more_recall():
    cards = deck(100, 200)
    short, longer = (outlook(exam(14, minutes), cards) for minutes in (5, 15))
    idle = recall(DEFAULTS, Memory(4.0, 12.0, 5.0), 22.0) / 3
    assert short.recall_if_idle == pytest.approx(idle)
    assert idle < short.recall < short.recall_with_more - 0.1
    assert short.recall_with_more == longer.recall
    assert cards.new.sum() == 200


def test_a_huge_deck_has_the_outlook_of_a_small_one_in_proportion():
    small, huge = outlook(exam(20, 8), deck(100, 200)), outlook(exam(20, 800), deck(10_000, 20_000))
    assert huge.recall == pytest.approx(small.recall, abs=0.02)


def test_a_budget_far_too_small_promises_only_the_cards_it_reaches():
    result = outlook(exam(20, 20), deck(new=50_000))
    reached = 20 * 1200 / expected_seconds(exam(20, 20), deck(new=1))[0] / 50_000
    assert not result.covered
    assert 0.5 * reached < result.recall < 1.1 * reached
