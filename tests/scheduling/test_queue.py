import subprocess
import sys

from quizapp.scheduling.queue import Allowance, SessionQueue, Waiting, is_backlog, plan_day

TODAY = 20_000
PLENTY = Allowance(new=20, reviews=200)


def review(key, late=0, deck=1, difficulty=5.0, seconds=10.0):
    return Waiting(key, deck, TODAY - late, difficulty, TODAY - late - 8, seconds)


def new(key, deck=1):
    return Waiting(key, deck, None, None, None, 20.0)


def plan(due, fresh=(), allowance=PLENTY, seconds=None):
    return [card.key for card in plan_day(due, fresh, TODAY, allowance, seconds)]


def test_new_cards_keep_their_order_and_are_spread_among_reviews():
    assert plan([review(k) for k in range(6)], [new(11), new(10)]) == [0, 1, 11, 2, 3, 10, 4, 5]


def test_overall_and_per_deck_limits_both_hold():
    fresh = [new(1), new(2), new(3, deck=2), new(4, deck=2), new(5, deck=2)]
    assert plan([], fresh, Allowance(3, 0, {1: 1})) == [1, 3, 4]
    due = [review(1), review(2, deck=2), review(3, deck=2)]
    assert plan(due, [], Allowance(0, 1, {}, {1: 0})) == [2]


def test_a_card_missed_today_returns_though_the_limits_are_overspent():
    missed = review(2)._replace(last_day=TODAY)
    assert plan([review(1), missed], [new(3)], Allowance(-1, -5)) == [2]


def test_a_few_late_cards_are_no_backlog():
    assert not is_backlog(3)
    assert plan([review(1), review(2, late=1)], [new(3)]) == [2, 3, 1]


def test_a_backlog_holds_back_new_cards_and_starts_with_the_best_buys():
    pile = [review(key, late=20) for key in range(60)]
    quick, easy = review(100, 20, seconds=2.0), review(101, 20, difficulty=2.0)
    slow = review(102, 20, seconds=90.0)
    assert plan([slow, *pile, easy, quick], [new(200)]) == [100, 101, *range(60), 102]


def test_a_time_box_goes_to_reviews_first():
    due, fresh = [review(1), review(2), review(3)], [new(4), new(5)]
    assert plan(due, fresh, seconds=25) == [1, 2]
    assert sorted(plan(due, fresh, seconds=55)) == [1, 2, 3, 4]
    assert plan(due, fresh, seconds=1) == [1]


def test_a_missed_card_returns_after_others_until_it_is_passed():
    queue = SessionQueue(range(8))
    queue.answer(passed=False)
    assert list(queue) == [1, 2, 3, 4, 5, 0, 6, 7]
    for _ in range(7):
        queue.answer(passed=True)
    queue.answer(passed=False)
    assert (queue.current, len(queue)) == (7, 1)
    queue.answer(passed=True)
    assert queue.current is None


def test_undoing_a_miss_leaves_one_copy_of_the_card_in_front():
    queue = SessionQueue([1, 2, 3])
    queue.answer(passed=False)
    queue.put_back(1)
    queue.drop(2)
    queue.drop(99)
    assert list(queue) == [1, 3]


def test_the_queue_needs_no_numpy():
    modules = ", ".join(f"quizapp.scheduling.{name}" for name in ("queue", "days", "parameters"))
    code = f"import sys, {modules}; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
