"""CPU time of fitting, replay and planning, on simulated logs. Usage: fit_speed.py

With fsrs-rs-python installed, Anki's optimiser is timed on the same logs.
"""

import importlib.util
import sys
import time
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))

from fit_accuracy import fsrs_rs_items

from quizapp.scheduling.exam import Exam, ExamCards, plan_exam_day
from quizapp.scheduling.fit import fit
from quizapp.scheduling.intervals import Policy, next_intervals
from quizapp.scheduling.memory import first, replay
from quizapp.scheduling.outlook import outlook
from quizapp.scheduling.parameters import DEFAULTS
from quizapp.scheduling.posterior import most_probable
from quizapp.scheduling.queue import Allowance, Waiting, plan_day
from quizapp.scheduling.reviews import Reviews, days_without_zone, log_loss

from support.learners import random_learner, simulated_log


def timed(label, work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    print(f"{label:44}{(time.process_time() - start) * 1000:9.1f} ms")
    return result


def time_fsrs_rs(log):
    from fsrs_rs_python import DEFAULT_PARAMETERS, FSRS

    rows = np.flatnonzero(log.scored)
    rows = rows[log.time_ms[rows].argsort()]
    items, cards = fsrs_rs_items(log, rows), log.card[rows].tolist()
    timed("  fsrs-rs", FSRS(DEFAULT_PARAMETERS).compute_parameters, items, cards)


def time_fits(learner):
    for cards in (1000, 100_000):
        card, time_ms, _, rating = simulated_log(learner, cards)
        columns = card, time_ms, days_without_zone(time_ms), rating
        log = Reviews.of(*columns)
        sampled = timed(f"fit, {cards * 10:,} reviews", fit, *columns).parameters
        if importlib.util.find_spec("fsrs_rs_python"):
            time_fsrs_rs(log)
    whole = timed("  without sampling", most_probable, log, sampled)
    future = Reviews.of(*simulated_log(learner, 50_000, seed=1))
    for name, w in [("defaults", DEFAULTS), ("sample", sampled), ("whole log", whole)]:
        print(f"  held-out loss, {name}: {log_loss(future.predict(w), future.passed).mean():.4f}")


def time_plans(count=100_000):
    card, time_ms, _, rating = simulated_log(DEFAULTS, count)
    memory = timed("replay, 1,000,000 reviews", replay, DEFAULTS, card, time_ms, rating)
    keys, seconds = np.arange(count), np.full(count, 12.0)
    due = [Waiting(key, 0, 100 - key % 30, 1 + key % 9, 50, 12.0) for key in range(10_000)]
    timed("queue, 10,000 due", plan_day, due, [], 100, Allowance(20, 200))
    timed("intervals for one card", next_intervals, Policy(), first(DEFAULTS, 3), 5.0)
    cards = ExamCards(memory, keys % 50, keys % 4 == 0, seconds, 3 * seconds, keys // 2, keys < 0)
    exam = Exam(DEFAULTS, 60, 3600)
    timed("exam plan, 100,000 cards", plan_exam_day, exam, cards)
    timed("  again", plan_exam_day, exam, cards)
    timed("exam outlook, 100,000 cards", outlook, exam, cards)


def main():
    for seed in range(3):
        time_fits(random_learner(seed))
    time_plans()


if __name__ == "__main__":
    main()
