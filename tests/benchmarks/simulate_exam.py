"""Simulate exam mode against ordinary scheduling. Usage: simulate_exam.py [LOG.csv[.gz]...]

500 new cards, an exam after 60 days of study, five seeds. Each baseline runs first; then a search
finds the smallest daily budget at which exam mode's mean exam-day recall is at least as high.
Each review log adds a learner who forgets as its owner did, while the planner keeps the defaults.
"""

import sys
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))

from fit_accuracy import read
from simulated_learner import Learner, Sm2Learner

from quizapp.scheduling.exam import Exam
from quizapp.scheduling.outlook import outlook
from quizapp.scheduling.parameters import DEFAULTS
from quizapp.scheduling.posterior import most_probable
from quizapp.scheduling.queue import Allowance

from support.learners import random_learner

CARDS, DAYS, SEEDS = 500, 60, 5


class Result(NamedTuple):
    recall: float
    month_later: float
    minutes: float
    peak: float
    last_week: float

    def __str__(self):
        return (
            f"recall {self.recall:.1%}, a month later {self.month_later:.1%}, "
            f"{self.minutes:.0f} min, peak day {self.peak:.1f} min, "
            f"{self.last_week:.0%} in the last week"
        )


def run(make, study, seeds):
    """The mean over seeds of living through every day with `study(learner, day)`."""
    rows = []
    for learner in map(make, seeds):
        for day in range(DAYS):
            study(learner, day)
        minutes = [learner.minutes[day] for day in range(DAYS)]
        recalls = learner.recall(DAYS), learner.recall(DAYS + 30)
        rows.append([*recalls, sum(minutes), max(minutes), sum(minutes[-7:]) / sum(minutes)])
    return Result(*np.mean(rows, axis=0))


def exam_mode(make, minutes, seeds):
    return run(make, partial(Learner.exam_day, exam_on=DAYS, minutes=minutes), seeds)


def compare(title, seeds, make, make_baseline=None, new_per_day=20):
    normal = partial(Learner.normal_day, allowance=Allowance(new_per_day, 200))
    baseline = run(make_baseline or make, normal, seeds)
    low, high = 0.3 * baseline.minutes / DAYS, 1.3 * baseline.minutes / DAYS
    for _ in range(7):
        middle = (low + high) / 2
        enough = exam_mode(make, middle, seeds).recall >= baseline.recall
        low, high = (low, middle) if enough else (middle, high)
    matched = exam_mode(make, high, seeds)
    if matched.recall < baseline.recall:
        title += " (recall not reached)"
    print(f"{title}: {1 - matched.minutes / baseline.minutes:.1%} less time")
    print(f"  baseline:  {baseline}\n  exam mode: {matched}", flush=True)


def check_outlook(seeds):
    make = partial(Learner, CARDS)
    for minutes in (2, 5, 10, 20):
        forecast = outlook(Exam(DEFAULTS, DAYS, minutes * 60), make(0).exam_cards(0)).recall
        reached = exam_mode(make, minutes, seeds).recall
        print(f"Outlook at {minutes} min a day: {forecast:.1%} forecast, {reached:.1%} reached")


def main(logs):
    seeds = range(SEEDS)
    typical = partial(Learner, CARDS)
    compare("Fixed 90% retention", seeds, typical)
    compare("Fixed 90%, 10 new cards a day", seeds, typical, new_per_day=10)
    compare("SM-2", seeds, typical, partial(Sm2Learner, CARDS))
    problems = [5.0 if key % 5 == 0 else 1.0 for key in range(CARDS)]
    compare("Every fifth card a problem", seeds, partial(Learner, CARDS, lengths=problems))
    compare("Unknown random learners", seeds, lambda s: Learner(CARDS, s, random_learner(s)))
    for log in logs:
        unknown = partial(Learner, CARDS, truth=most_probable(read(log)))
        compare(f"Unknown learner {Path(log).name}", seeds, unknown)
    check_outlook(seeds)


if __name__ == "__main__":
    main(sys.argv[1:])
