"""The reviews that count toward memory, as arrays, and the memory that they add up to."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from quizapp.scheduling.memory import histories, replay
from quizapp.scheduling.reviews import Columns
from quizapp.store import events, ratings
from quizapp.study.library import Library
from quizapp.study.replay import fold


def sample(library: Library, reviews: int) -> Columns:
    """Whole histories, about this many reviews in all. A shorter log comes complete."""
    with library.database.read() as connection:
        share = reviews / max(ratings.answered(connection), 1)
        return _reviews_of(library, ratings.sampled_cards(connection, share))


def memories(library: Library, keys: Sequence[int]) -> list[tuple[int, float, float, float]]:
    """Each card's key and its memory under the present parameters."""
    log = _reviews_of(library, keys)
    memory = replay(library.parameters(), log.card, log.time_ms, log.rating)
    cards = log.card[histories(log.card)[0]]
    return list(zip(*(column.tolist() for column in (cards, *memory)), strict=True))


def _reviews_of(library: Library, keys: Sequence[int]) -> Columns:
    """Without practice, what was undone, or what came before a reset."""
    with library.database.read() as connection:
        revised = ratings.revised(connection, keys)
        plain = ratings.columns(connection, sorted(set(keys).difference(revised)))
        standing = fold(events.of_cards(connection, revised), defaultdict(int))[2]
    rest = np.array([(e.card, e.time, e.day, e.value) for e in standing], dtype=np.int64)
    parsed = [np.fromstring(column, dtype=np.int64, sep=",") for column in plain]
    return Columns(*np.hstack([parsed, rest.reshape(-1, 4).T])).in_order()
