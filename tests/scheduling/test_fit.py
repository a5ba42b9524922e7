import numpy as np
import pytest

from quizapp.scheduling import fit as fitting
from quizapp.scheduling.calibration import calibration, describe
from quizapp.scheduling.days import DAY_MS, HOUR_MS
from quizapp.scheduling.fit import Fit, fit
from quizapp.scheduling.memory import after, first, recall
from quizapp.scheduling.parameters import DEFAULTS, HIGHEST, LOWEST, is_refit_due
from quizapp.scheduling.reviews import Reviews, days_without_zone, log_loss

from support.learners import simulated_log

FORGETFUL = (*DEFAULTS[:24], 0.2, DEFAULTS[25], 0.75, *DEFAULTS[27:])


def future_loss(w):
    future = Reviews.of(*simulated_log(FORGETFUL, 2000, seed=99))
    return log_loss(future.predict(w), future.passed).mean()


def share_of_gap_left(w):
    best = future_loss(FORGETFUL)
    return (future_loss(w) - best) / (future_loss(DEFAULTS) - best)


def test_no_data_gives_the_defaults():
    assert fit([], [], [], []) == Fit(DEFAULTS, kept=False, reviews=0)
    assert calibration(DEFAULTS, [], [], [], []) == []


def test_reviews_on_one_day_give_nothing_to_fit():
    assert fit([1, 1], [0, 60_000], [0, 0], [1, 3]) == Fit(DEFAULTS, kept=False, reviews=2)


@pytest.mark.parametrize(("cards", "gap_left"), [(16, 0.4), (500, 0.1)])
def test_a_fit_comes_close_to_the_learners_true_memory(cards, gap_left):
    result = fit(*simulated_log(FORGETFUL, cards))
    assert result.kept
    assert result.new_loss < result.current_loss
    assert share_of_gap_left(result.parameters) < gap_left


def test_a_long_log_is_sampled_but_counted_whole(monkeypatch):
    monkeypatch.setattr(fitting, "MOST_REVIEWS", 4000)
    log = simulated_log(FORGETFUL, 3000)
    result = fit(*log)
    assert result.reviews == 30_000
    assert share_of_gap_left(result.parameters) < 0.1


def test_parameters_that_predict_better_are_not_replaced():
    result = fit(*simulated_log(FORGETFUL, 12), current=FORGETFUL)
    assert (result.kept, result.parameters) == (False, FORGETFUL)
    assert result.new_loss > result.current_loss


def test_the_current_parameters_are_judged_only_on_reviews_they_have_not_seen():
    log = simulated_log(FORGETFUL, 60)
    moment, reviews = int(np.median(log[1])), Reviews.of(*log)
    losses = log_loss(reviews.predict(DEFAULTS), reviews.passed)
    unseen = losses[reviews.time_ms[reviews.scored] > moment]
    assert fit(*log, fitted_at_ms=moment).current_loss == pytest.approx(unseen.mean())


def test_the_order_of_rows_does_not_matter():
    log = simulated_log(FORGETFUL, 20)
    order = np.random.default_rng(0).permutation(200)
    assert fit(*(column[order] for column in log)) == fit(*log)


@pytest.mark.parametrize("rating", [1, 4])
@pytest.mark.parametrize(("cards", "each"), [(1, 2), (1, 500), (50, 5)])
def test_one_sided_logs_stay_within_the_bounds(rating, cards, each):
    days = np.tile(np.arange(each), cards)
    result = fit(np.repeat(range(cards), each), days * DAY_MS, days, np.full(days.size, rating))
    assert np.array_equal(np.clip(result.parameters, LOWEST, HIGHEST), result.parameters)


def test_progress_rises_to_its_total():
    calls = []
    fit(*simulated_log(FORGETFUL, 10), progress=lambda _, done, total: calls.append(done / total))
    assert calls == sorted(calls)
    assert (calls[0], calls[-1]) == (0, 1)


def test_only_later_days_are_scored_but_every_review_moves_memory():
    log = Reviews.of([7, 7, 7], [0, DAY_MS // 4, DAY_MS * 2], [0, 0, 2], [1, 3, 1])
    memory = after(DEFAULTS, first(DEFAULTS, 1), 0.25, 3)
    assert log.predict(DEFAULTS).tolist() == pytest.approx([recall(DEFAULTS, memory, 1.75)])
    assert log.passed.tolist() == [False]


def test_without_a_zone_the_day_turns_while_the_learner_sleeps():
    awake = np.arange(15, 34)  # Nothing from 10:00 to 14:59 UTC, so days start at 12:00.
    assert days_without_zone(np.append(awake, awake + 24) * HOUR_MS).tolist() == [0] * 19 + [1] * 19


def test_true_parameters_are_calibrated_and_wrong_ones_are_not():
    log = simulated_log(FORGETFUL, 3000)

    def worst_gap(w):
        return max(abs(b.predicted - b.actual) for b in calibration(w, *log) if b.reviews > 1000)

    assert worst_gap(FORGETFUL) < 0.03 < 0.1 < worst_gap(DEFAULTS)
    assert all(b.low <= b.predicted <= b.high for b in calibration(FORGETFUL, *log))


def test_the_learner_is_compared_with_a_typical_one_in_plain_words():
    assert "assumes a typical learner" in describe(DEFAULTS)
    assert "about as fast as a typical learner" in describe((0.2, *DEFAULTS[1:]))
    assert "You forget faster than" in describe(FORGETFUL)


def test_a_refit_is_due_at_100_reviews_and_after_each_quarter_more():
    assert [is_refit_due(count, 0) for count in (99, 100)] == [False, True]
    assert [is_refit_due(count, 1000) for count in (1249, 1250)] == [False, True]
