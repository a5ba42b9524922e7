"""Fixed points at which a formula is real, spread over every scale that could matter."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

from quizapp.algebra.errors import ExpressionError
from quizapp.algebra.precise import Calculation, Point, Undefined, mp
from quizapp.algebra.tree import Node
from quizapp.algebra.values import Real

PRECISION = 256
"""Bits, about 77 digits."""

_FEWEST_POINTS = 8
_TRIES_PER_POINT = 12
_MOST_SEARCH_STEPS = 3000
_FARTHEST = 1e30

Range = tuple[float, float]
_Size = Callable[[Random], float]


@dataclass(frozen=True)
class Domain:
    """Where to sample. A variable with no range is positive, unless `signed`."""

    variables: tuple[tuple[str, Range | None], ...]
    fixed: tuple[tuple[str, Real], ...]
    landmarks: tuple[float, ...]
    signed: bool
    kinked: bool
    stepped: bool


def _below_one(rng: Random) -> float:
    return rng.uniform(0.03, 0.97)


def _above_one(rng: Random) -> float:
    return rng.uniform(1.03, 9)


def _near_one(rng: Random) -> float:
    return _below_one(rng) if rng.random() < 0.5 else _above_one(rng)


def _within(decades: int) -> _Size:
    return lambda rng: 10 ** rng.uniform(-decades, decades)


_SIZES = [*[_near_one] * 6, *[_below_one, _above_one] * 2, *map(_within, (2, 2, 2, 3, 3, 7))]


@lru_cache(maxsize=256)
def samples(formula: Node, domain: Domain) -> list[tuple[Point, Any]]:
    """Points, moderate ones first, each with the formula's value there."""
    search = _Search(formula, domain)
    sizes = _SIZES + [_around(mark, factor) for mark in domain.landmarks for factor in (0.9, 1.1)]
    with mp.workprec(PRECISION):
        # A kink can hide in one corner of the signs and orderings, so look in more of them.
        search.scatter(sizes * (4 if domain.kinked else 1))
        if len(search.found) < _FEWEST_POINTS:
            search.creep()
        # Floor and ceil differ from their look-alikes only at whole numbers.
        if domain.stepped or not search.found:
            search.scatter([_above_one, _within(1)] * _FEWEST_POINTS, whole=True)
    if not search.found:
        raise ExpressionError(
            "No values were found at which the formula is real. Give its variables ranges."
        )
    return search.found


def _around(landmark: float, factor: float) -> _Size:
    return lambda rng: landmark * factor ** rng.uniform(0.1, 9)


class _Search:
    def __init__(self, formula: Node, domain: Domain) -> None:
        self.formula = formula
        self.domain = domain
        self.rng = Random(0)
        self.found: list[tuple[Point, Any]] = []
        self.best: dict[str, float] = {}
        self.nearness: tuple[float, Any] = (-1, 0)

    def scatter(self, sizes: list[_Size], *, whole: bool = False) -> None:
        for size in sizes:
            for _ in range(_TRIES_PER_POINT):
                point = {name: self.draw(size, span) for name, span in self.domain.variables}
                point = {n: math.ceil(x) for n, x in point.items()} if whole else point
                spans = ((point[name], span) for name, span in self.domain.variables if span)
                if all(low <= x <= high for x, (low, high) in spans) and self.visit(point):
                    break

    def creep(self) -> None:
        """Walk from the most promising point into a narrow region, and then around it."""
        for _ in range(_MOST_SEARCH_STEPS if self.best else 0):
            if len(self.found) >= 2 * _FEWEST_POINTS:
                return
            reach = 10 ** self.rng.uniform(-7, 1)
            self.visit({n: self.nudge(self.best[n], reach, s) for n, s in self.domain.variables})

    def visit(self, values: dict[str, float]) -> bool:
        point = {**dict(self.domain.fixed), **values}
        try:
            self.found.append((point, Calculation(point, real=True).value(self.formula)))
        except Undefined as undefined:
            if undefined.nearness > self.nearness:
                self.best, self.nearness = values, undefined.nearness
            return False
        self.best, self.nearness = values, (math.inf, 0)
        return True

    def draw(self, size: _Size, span: Range | None) -> float:
        signed = span[0] < 0 if span else self.domain.signed
        value = size(self.rng) * (-1 if signed and self.rng.random() < 0.5 else 1)
        if not span or (span[0] < value < span[1] and self.rng.random() < 0.6):
            return value
        low, high = max(span[0], -_FARTHEST), min(span[1], _FARTHEST)
        return low + (high - low) * math.sin(self.rng.uniform(0, math.pi / 2)) ** 2

    def nudge(self, value: float, reach: float, span: Range | None) -> float:
        moved = value * math.exp(reach * self.rng.uniform(-1, 1))
        low, high = span or (-_FARTHEST, _FARTHEST)
        return moved if low < moved < high else value
