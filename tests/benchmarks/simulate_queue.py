"""Simulate backlog orders and even load. Usage: simulate_queue.py

Backlog: 1,500 cards, every fifth five times as slow, studied for 90 days; a break of 45 days;
then 20 minutes a day for 21 days. Load: 1,000 cards at 20 new a day, followed for 150 days.
"""

import copy

import numpy as np
from simulated_learner import SECONDS, Learner

from quizapp.scheduling.memory import after, recall
from quizapp.scheduling.parameters import DEFAULTS
from quizapp.scheduling.queue import Allowance, SessionQueue, plan_day
from quizapp.scheduling.rating import Rating

SEEDS = 5
CARDS, STUDIED, BACK, END, MINUTES = 1500, 90, 135, 156, 20
UNLIMITED = Allowance(new=20, reviews=9999)


def the_apps_order(learner, day):
    return plan_day(learner.due_cards(day), [], day, UNLIMITED, seconds=1e9)


def sorted_by(worth):
    def order(learner, day):
        return sorted(learner.due_cards(day), key=lambda card: -worth(learner, card, day))

    return order


def gain_per_second(measure):
    """Worth as the full model's expected rise in `measure(memory, days since its review)`."""

    def worth(learner, card, day):
        memory, elapsed = learner.believed[card.key], day - learner.last[card.key]
        chance = recall(DEFAULTS, memory, elapsed)
        passed = after(DEFAULTS, memory, elapsed, Rating.GOOD)
        relearned = after(DEFAULTS, after(DEFAULTS, memory, elapsed, 1), 0.001, Rating.GOOD)
        expected = chance * measure(passed, 0) + (1 - chance) * measure(relearned, 0)
        seconds = card.seconds + (1 - chance) * SECONDS[1] * learner.lengths[card.key]
        return (expected - measure(memory, elapsed)) / seconds

    return sorted_by(worth)


ORDERS = {
    "quizapp": the_apps_order,
    "oldest first": sorted_by(lambda _, card, day: day - card.due),
    "easiest first": sorted_by(lambda _, card, day: -card.difficulty),
    "stability gain per second": gain_per_second(lambda memory, _: memory.stability),
    "recall gain per second": gain_per_second(lambda m, days: recall(DEFAULTS, m, days + 60)),
}


def before_the_break(seed):
    learner = Learner(CARDS, seed, lengths=[5.0 if key % 5 == 0 else 1.0 for key in range(CARDS)])
    for day in range(STUDIED):
        learner.normal_day(day, UNLIMITED)
    return learner


def catch_up(learner, order):
    for day in range(BACK, END):
        queue = SessionQueue(card.key for card in order(learner, day))
        while queue and learner.minutes[day] < MINUTES:
            queue.answer(passed=learner.answer(queue.current, day) != Rating.AGAIN)
    return learner.recall(END), learner.recall(END + 90), len(learner.due_cards(END))


def compare_orders(seeds):
    learners = [before_the_break(seed) for seed in seeds]
    print(f"Backlog of {np.mean([len(each.due_cards(BACK)) for each in learners]):.0f} cards")
    for name, order in ORDERS.items():
        rows = [catch_up(copy.deepcopy(learner), order) for learner in learners]
        now, later, due = np.mean(rows, axis=0)
        print(f"  {name:26} recall {now:.1%}, 90 days on {later:.1%}, {due:.0f} still due")


def compare_loads(seeds):
    for even in (False, True):
        rows = []
        for learner in (Learner(1000, seed, even=even) for seed in seeds):
            due = []
            for day in range(150):
                due.append(len(learner.due_cards(day)))
                learner.normal_day(day, UNLIMITED)
            swing = np.abs(np.diff(due)).mean()
            rows.append([swing, learner.recall(150), learner.minutes.total()])
        swing, remembered, minutes = np.mean(rows, axis=0)
        print(
            f"Even load {even}: swing {swing:.1f} cards, recall {remembered:.1%}, {minutes:.0f} min"
        )


if __name__ == "__main__":
    compare_orders(range(SEEDS))
    compare_loads(range(SEEDS))
