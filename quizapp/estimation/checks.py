"""Argument checks, worded for whoever wrote the deck. Each also refuses NaN and infinity."""

import math
from collections.abc import Sequence

Numbers = Sequence[float]


def positive(name: str, value: float) -> None:
    if not 0 < value < math.inf:
        raise ValueError(f"{name} must be above 0, but it is {value:g}")


def not_negative(name: str, value: float) -> None:
    if not 0 <= value < math.inf:
        raise ValueError(f"{name} must be 0 or more, but it is {value:g}")


def probability(name: str, value: float) -> None:
    if not 0 <= value <= 1:
        raise ValueError(f"{name} must be from 0 to 1, but it is {value:g}")


def some_data(n: float) -> None:
    if not 0 < n < math.inf:
        raise ValueError(f"this needs at least one observation, but there are {n:g}")


def same_length(names: str, first: Numbers, second: Numbers) -> None:
    if len(first) != len(second):
        raise ValueError(
            f"{names} must be equally long, but they hold {len(first)} and {len(second)} numbers"
        )
