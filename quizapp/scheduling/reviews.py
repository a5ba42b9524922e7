"""A review log as arrays, and what the memory model would have predicted for it."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from quizapp.scheduling.days import DAY_MS, HOUR_MS
from quizapp.scheduling.memory import Values, Weights, first, histories, review

LONGEST_HISTORY = 64
"""A card's later reviews are left out, so that a few stubborn cards cannot steer a fit."""

_QUIET_HOURS = 5


class Columns(NamedTuple):
    """A log as it is stored, with an entry in each array for every review."""

    card: Values
    time_ms: Values
    day: Values
    rating: Values

    def in_order(self) -> "Columns":
        """By card, then time."""
        card, time = self.card, self.time_ms
        if np.where(card[1:] == card[:-1], time[1:] >= time[:-1], card[1:] > card[:-1]).all():
            return self
        order = np.lexsort((time, card))
        return Columns(*(column[order] for column in self))


@dataclass(frozen=True)
class Reviews:
    """Reviews sorted by card, then time.

    A review is scored when it falls on a later day than the card's previous one. The others
    move the card's memory, but passing them says little about how long memories last.
    """

    card: Values  # Numbered from 0.
    time_ms: Values
    elapsed_days: Values
    rating: Values
    scored: Values

    @classmethod
    def of(
        cls, cards: ArrayLike, times_ms: ArrayLike, days: ArrayLike, ratings: ArrayLike
    ) -> "Reviews":
        """Build from columns in any order; `days` are study days."""
        columns = (np.asarray(each, dtype=np.int64) for each in (cards, times_ms, days, ratings))
        card, time, day, rating = Columns(*columns).in_order()
        starts, lengths = histories(card)
        depth = np.arange(card.size) - np.repeat(starts, lengths)
        return cls(
            card=np.repeat(np.arange(starts.size), lengths),
            time_ms=time,
            elapsed_days=np.diff(time, prepend=0) / DAY_MS,
            rating=rating.astype(np.int8),
            scored=(depth > 0) & (np.diff(day, prepend=0) > 0),
        ).where(depth < LONGEST_HISTORY)

    def where(self, mask: Values) -> "Reviews":
        """The selected rows, which must be whole histories or their beginnings."""
        return Reviews(*(getattr(self, field.name)[mask] for field in fields(self)))

    @cached_property
    def passed(self) -> Values:
        """Whether each scored review was a pass."""
        return self.rating[self.scored] > 1

    def predict(self, w: Weights) -> Values:
        """The chance of a pass at each scored review, given the card's earlier ones.

        If each parameter is a column of alternatives, the result has a row for each.
        """
        chances = np.empty((*np.shape(w[0])[:-1], self.card.size))
        memory = first(w, self.rating[self._rounds[0]])
        for rows in self._rounds[1:]:
            playing = memory.of((..., slice(rows.size)))
            chances[..., rows], memory = review(
                w, playing, self.elapsed_days[rows], self.rating[rows]
            )
        return chances[..., self.scored]

    @cached_property
    def _rounds(self) -> list[Values]:
        """The rows of every card's first review, second, and so on, longest histories first."""
        starts, lengths = histories(self.card)
        starts = starts[np.argsort(-lengths, kind="stable")]
        depths = range(lengths.max(initial=1))
        return [starts[: np.count_nonzero(lengths > depth)] + depth for depth in depths]


def log_loss(chances: Values, passed: Values) -> Values:
    """Each prediction's negative log-likelihood."""
    return -np.log(np.where(passed, chances, 1 - chances))


def days_without_zone(times_ms: ArrayLike) -> Values:
    """Study days for a log with no time zone: a day starts amid its five quietest UTC hours."""
    times = np.asarray(times_ms, dtype=np.int64)
    per_hour = np.bincount(times // HOUR_MS % 24, minlength=24)
    windows = (np.arange(24)[:, None] + np.arange(_QUIET_HOURS) - _QUIET_HOURS // 2) % 24
    return (times - per_hour[windows].sum(axis=1).argmin() * HOUR_MS) // DAY_MS
