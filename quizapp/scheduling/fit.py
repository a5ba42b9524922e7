"""Fit the memory model to one learner, keeping the result only if it predicts better."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from quizapp.progress import Progress, silent
from quizapp.scheduling.parameters import DEFAULTS
from quizapp.scheduling.posterior import most_probable
from quizapp.scheduling.reviews import Reviews, log_loss

MOST_REVIEWS = 60_000
"""A longer log is fitted on a sample of its cards."""

_MOST_TRIAL_REVIEWS = 20_000
_FOLDS = 5
_FEWEST_UNSEEN = 50
_ENOUGH_HELD_OUT = 1000
_TASK = "Fitting the memory model"


@dataclass(frozen=True)
class Fit:
    parameters: tuple[float, ...]  # The ones to use: new if `kept`, otherwise the current ones.
    kept: bool
    reviews: int
    new_loss: float | None = None  # Mean held-out log loss; None with nothing to score.
    current_loss: float | None = None


def fit(
    cards: ArrayLike,
    times_ms: ArrayLike,
    days: ArrayLike,
    ratings: ArrayLike,
    current: tuple[float, ...] = DEFAULTS,
    progress: Progress = silent,
    *,
    fitted_at_ms: int = 0,
) -> Fit:
    """Fit to a log given as columns in any order, with `days` its study days.

    `fitted_at_ms` is when `current` was fitted. The contest is then held on later reviews, as
    `current` has seen the answers to earlier ones.
    """
    log = Reviews.of(cards, times_ms, days, ratings)
    if not log.passed.size:
        return Fit(current, kept=False, reviews=np.size(cards))
    sample = _sample(log, MOST_REVIEWS)
    trial = _sample(sample, _MOST_TRIAL_REVIEWS)
    rival, new_loss, current_loss = _cross_validate(trial, current, fitted_at_ms, progress)
    kept = new_loss <= current_loss
    progress(_TASK, _FOLDS, _FOLDS + 1)
    parameters = most_probable(sample, start=rival) if kept else current
    progress(_TASK, _FOLDS + 1, _FOLDS + 1)
    return Fit(parameters, kept, np.size(cards), new_loss, current_loss)


def _sample(log: Reviews, reviews: int) -> Reviews:
    """Cards that have a scored review, the same ones every time, up to about `reviews`."""
    log = log.where(np.bincount(log.card, log.scored)[log.card] > 0)
    draws = np.random.default_rng(reviews).random(log.card[-1] + 1)
    return log.where(draws[log.card] < reviews / log.card.size)


def _cross_validate(
    log: Reviews, current: tuple[float, ...], fitted_at_ms: int, progress: Progress
) -> tuple[tuple[float, ...], float, float]:
    """The last fold's parameters, and the held-out loss of fresh fits and of `current`.

    Each fold holds out a fifth of the cards. A short log needs every fold for a fair verdict,
    and a long one only the first.
    """
    if np.count_nonzero(log.time_ms[log.scored] > fitted_at_ms) < _FEWEST_UNSEEN:
        fitted_at_ms = int(log.time_ms.min()) - 1
    folds = np.unique(log.card, return_inverse=True)[1] % _FOLDS
    totals, count = np.zeros(2), 0
    for fold in range(min(_FOLDS, folds.max() + 1)):
        progress(_TASK, fold, _FOLDS + 1)
        held_out, rival = log.where(folds == fold), most_probable(log.where(folds != fold))
        unseen = held_out.time_ms[held_out.scored] > fitted_at_ms
        totals += [
            log_loss(held_out.predict(w), held_out.passed)[unseen].sum() for w in (rival, current)
        ]
        count += int(unseen.sum())
        if count >= _ENOUGH_HELD_OUT:
            break
    return rival, float(totals[0] / count), float(totals[1] / count)
