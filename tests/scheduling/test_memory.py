import json
from pathlib import Path

import numpy as np
import pytest

from quizapp.scheduling.days import DAY_MS
from quizapp.scheduling.memory import Memory, after, first, interval, recall, replay
from quizapp.scheduling.parameters import DEFAULTS, HIGHEST, LOWEST

# Histories computed by ts-fsrs 6.0.1, which rounds to eight decimals.
VECTORS = [
    json.loads(line)
    for line in Path(__file__).with_name("fsrs7-vectors.jsonl").read_text().splitlines()
]


def expected(step):
    state = (step["stability"], step["fast_stability"], step["difficulty"])
    return pytest.approx(state, rel=1e-5, abs=1e-7)


@pytest.mark.parametrize("history", VECTORS)
def test_one_card_follows_the_reference_implementation(history):
    memory = first(DEFAULTS, history[0]["rating"])
    assert memory == expected(history[0])
    for step in history[1:]:
        chance = recall(DEFAULTS, memory, step["elapsed_days"])
        memory = after(DEFAULTS, memory, step["elapsed_days"], step["rating"])
        assert chance == pytest.approx(step["recall_before"], abs=1e-6)
        assert memory == expected(step)
        assert {type(value) for value in memory} == {float}


def test_replay_follows_the_reference_for_histories_of_any_length():
    histories = [history[: 1 + card % len(history)] for card, history in enumerate(VECTORS)]
    cards, times, ratings = [], [], []
    for card, history in enumerate(histories):
        cards += [card * 7] * len(history)
        times += np.cumsum([round(step["elapsed_days"] * DAY_MS) for step in history]).tolist()
        ratings += [step["rating"] for step in history]
    memory = replay(DEFAULTS, cards, times, ratings)
    for card, history in enumerate(histories):
        assert memory.of(card) == expected(history[-1])


def test_replaying_nothing_gives_no_cards():
    assert replay(DEFAULTS, [], [], []).stability.size == 0


@pytest.mark.parametrize("retention", [0.85, 0.9, 0.97])
def test_recall_has_fallen_to_the_retention_when_the_interval_ends(retention):
    memory = first(DEFAULTS, np.array([2, 3, 4]))
    days = interval(DEFAULTS, memory, retention)
    assert recall(DEFAULTS, memory, days) == pytest.approx(retention, abs=1e-6)
    assert interval(DEFAULTS, first(DEFAULTS, 3), retention) == pytest.approx(days[1])


def test_a_clock_set_backwards_counts_as_no_time():
    memory = first(DEFAULTS, 3)
    assert after(DEFAULTS, memory, -2.0, 3) == after(DEFAULTS, memory, 0.0, 3)


def test_memory_stays_in_range_at_the_corners_of_the_parameter_bounds():
    random = np.random.default_rng(0)
    for _ in range(100):
        w = tuple(np.where(random.random(34) < 0.5, LOWEST, HIGHEST).tolist())
        memory = first(w, int(random.integers(1, 5)))
        for days in random.choice([0, 1e-5, 1, 40_000], 10).tolist():
            memory = after(w, memory, days, int(random.integers(1, 5)))
            assert 1e-4 <= memory.stability <= 36_500
            assert 0 < recall(w, Memory(*memory), days) < 1
            assert 0 < interval(w, memory, 0.9) <= 36_500
