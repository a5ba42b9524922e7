"""A plausible past for some cards, all simulated together so that a million reviews are quick."""

from datetime import datetime, time

import numpy as np

from quizapp.scheduling.days import DAY_MS, HOUR_MS, to_date
from quizapp.scheduling.memory import after, first, interval, recall
from quizapp.scheduling.parameters import DEFAULTS
from quizapp.store.events import IMPORTED, Event, Kind

RETRY_MS = 120_000
MOST_REVIEWS = 60


def simulate(library, keys, ages, rng, frailty, lateness=0.1, days_off=()):
    """Reviews up to yesterday, card by card in the order of `keys`.

    A card is first seen `ages` days ago. The learner forgets about `frailty` times as fast as the
    scheduler expects, comes to a card `lateness` days late on average, and rests on `days_off`,
    which also count back from today.
    """
    today = library.today()
    starts = np.array([_start_ms(library, today - age) for age in range(max(ages) + 1)])
    cards, day = np.arange(len(keys)), today - np.asarray(ages)
    frail = rng.lognormal(np.log(frailty), 0.8, len(keys))
    seen, memory, steps = np.zeros(len(keys), np.int64), None, []
    while len(cards):
        while (resting := np.isin(today - day, list(days_off))).any():
            day = day + resting
        now = starts[today - day] + rng.integers(4 * HOUR_MS, 18 * HOUR_MS, len(cards))
        elapsed = (now - seen) / DAY_MS
        chance = 0.65 if memory is None else recall(DEFAULTS, memory, elapsed * frail[cards])
        missed = rng.random(len(cards)) >= chance
        rating = np.where(missed, 1, rng.choice([2, 3, 4], len(cards), p=[0.15, 0.8, 0.05]))
        if memory is None:
            memory = first(DEFAULTS, rating)
        else:
            memory = after(DEFAULTS, memory, elapsed, rating)
        memory.put(missed, after(DEFAULTS, memory.of(missed), RETRY_MS / DAY_MS, 3))
        wait = interval(DEFAULTS, memory, 0.9) * rng.uniform(0.95, 1.05, len(cards))
        due = day + wait.round().clip(max(len(steps) - MOST_REVIEWS, 1), 3_650).astype(int)
        steps.append(np.column_stack([cards, now, day, rating, np.where(missed, day, due)]))
        steps.append(np.column_stack([cards, now + RETRY_MS, day, rating + 2, due])[missed])
        day = due + rng.poisson(lateness, len(cards))
        past = day < today
        cards, day, seen, memory = cards[past], day[past], now[past], memory.of(past)
    log = np.concatenate(steps)
    log = log[np.lexsort((log[:, 1], log[:, 0]))]
    log[:, 0] = np.asarray(keys)[log[:, 0]]
    columns = *log.T.tolist(), rng.integers(2_000, 20_000, len(log)).tolist()
    review = Kind.REVIEW.value
    return [
        Event(key, moment, IMPORTED, review, day, rating, due, duration)
        for key, moment, day, rating, due, duration in zip(*columns, strict=True)
    ]


def _start_ms(library, day):
    start = datetime.combine(to_date(day), time(library.settings.day_starts_at))
    return int(start.timestamp() * 1000)
