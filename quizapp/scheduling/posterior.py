"""The most probable parameters given a log, with the population of learners as the prior.

The search runs in standard scores: how many prior standard deviations each parameter lies from
its default, on a log scale for the four first stabilities.
"""

import numpy as np

from quizapp.scheduling.memory import Values
from quizapp.scheduling.parameters import DEFAULTS, HIGHEST, LOWEST, SPREADS
from quizapp.scheduling.reviews import Reviews, log_loss

_LOGGED = 4
_PRIOR_SD = 1.22 * np.array(SPREADS)
_MOST_STEPS = 20
_NUDGE = 1e-6
_SETTLED = 0.1  # A gain in log posterior far below sampling noise.
_DAMPINGS = (0, 1, 3, 10, 30, 100, 1000, 100_000)


def most_probable(reviews: Reviews, start: tuple[float, ...] = DEFAULTS) -> tuple[float, ...]:
    """The MAP estimate, by Gauss-Newton steps that each take the best of several dampings."""
    weights = _recency(reviews)
    scores = _scores(start)
    identity = np.eye(scores.size)
    for _ in range(_MOST_STEPS):
        gradient, curvature = _slopes(reviews, weights, scores)
        steps = [_step(scores, gradient, curvature + damping * identity) for damping in _DAMPINGS]
        trials = np.vstack([scores, *steps])
        losses = log_loss(_predict(reviews, trials), reviews.passed)
        costs = (weights * losses).sum(axis=1) + (trials**2).sum(axis=1) / 2
        scores = trials[costs.argmin()]
        if costs[0] - costs.min() < _SETTLED:
            break
    return tuple(_parameters(scores).clip(LOWEST, HIGHEST).tolist())


def _slopes(reviews: Reviews, weights: Values, scores: Values) -> tuple[Values, Values]:
    """The cost's gradient and Fisher information, nudging every parameter in one pass."""
    identity = np.eye(scores.size)
    chances = _predict(reviews, np.vstack([scores, scores + _NUDGE * identity]))
    chance, jacobian = chances[0], (chances[1:] - chances[0]) / _NUDGE
    weighted = jacobian * (weights / (chance * (1 - chance)))
    # Unlike @, einsum starts no BLAS threads, which would spin on every core.
    gradient = np.einsum("pn,n->p", weighted, chance - reviews.passed)
    return gradient + scores, np.einsum("pn,qn->pq", weighted, jacobian) + identity


def _step(scores: Values, gradient: Values, curvature: Values) -> Values:
    """A Newton step. Parameters that would cross a bound stop there, and the rest adjust."""
    move, free = np.zeros(scores.size), np.full(scores.size, True)
    while True:
        pull = gradient[free] + curvature[free][:, ~free] @ move[~free]
        move[free] = -np.linalg.solve(curvature[free][:, free], pull)
        allowed = move.clip(_LOW - scores, _HIGH - scores)
        if (allowed == move).all():
            return scores + move
        move, free = allowed, free & (allowed == move)


def _predict(reviews: Reviews, alternatives: Values) -> Values:
    return reviews.predict(list(_parameters(alternatives).T[:, :, None]))


def _recency(reviews: Reviews) -> Values:
    """Weights from 1/4 for the oldest scored review to 1 for the newest, as learners change."""
    rank = reviews.time_ms[reviews.scored].argsort(kind="stable").argsort()
    return 0.25 + 0.75 * (rank / max(rank.size - 1, 1)) ** 3


def _scores(parameters: tuple[float, ...]) -> Values:
    return (_scaled(parameters) - _scaled(DEFAULTS)) / _PRIOR_SD


def _scaled(parameters: tuple[float, ...]) -> Values:
    return np.append(np.log(parameters[:_LOGGED]), parameters[_LOGGED:])


def _parameters(scores: Values) -> Values:
    values = _scaled(DEFAULTS) + scores * _PRIOR_SD
    values[..., :_LOGGED] = np.exp(values[..., :_LOGGED])
    return values


_LOW, _HIGH = _scores(LOWEST), _scores(HIGHEST)
