"""Review logs of simulated learners, whose true parameters are known."""

import numpy as np

from quizapp.scheduling.days import DAY_MS
from quizapp.scheduling.memory import after, first, interval, recall
from quizapp.scheduling.parameters import DEFAULTS, HIGHEST, LOWEST, SPREADS

START_MS = 1_600_000_000_000


def random_learner(seed):
    """Parameters drawn from the published spread between learners."""
    shift = np.random.default_rng(seed).normal(0, SPREADS)
    w = np.append(DEFAULTS[:4] * np.exp(shift[:4]), DEFAULTS[4:] + shift[4:]).clip(LOWEST, HIGHEST)
    w[:4].sort()
    return tuple(w.tolist())


def answers(random, chances):
    """A rating for each chance of recall: a pass is Hard, Good or Easy as 15 to 75 to 10."""
    passes = random.choice([2, 3, 4], np.shape(chances), p=[0.15, 0.75, 0.1])
    return np.where(random.random(np.shape(chances)) < chances, passes, 1)


def simulated_log(w, cards, reviews_each=10, seed=0):
    """Columns (card, time, day, rating) for a learner who roughly follows the default schedule."""
    random = np.random.default_rng(seed)
    times = [START_MS + random.integers(0, 1000 * DAY_MS, cards)]
    ratings = [answers(random, np.full(cards, 0.7))]
    true, believed = first(w, ratings[0]), first(DEFAULTS, ratings[0])
    for _ in range(reviews_each - 1):
        planned = interval(DEFAULTS, believed, 0.9) * random.lognormal(0, 0.5, cards)
        days = np.where(ratings[-1] == 1, 0.002, planned.round().clip(1, 365))
        times.append(times[-1] + (days * DAY_MS).astype(np.int64))
        ratings.append(answers(random, recall(w, true, days)))
        true = after(w, true, days, ratings[-1])
        believed = after(DEFAULTS, believed, days, ratings[-1])
    time = np.column_stack(times).ravel()
    card = np.repeat(np.arange(cards), reviews_each)
    return card, time, time // DAY_MS, np.column_stack(ratings).ravel()
