"""The estimation core as functions of exact values."""

import math
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from quizapp.algebra.errors import ExpressionError
from quizapp.algebra.values import NOISE, Value, number, snapped
from quizapp.estimation.catalog import FUNCTIONS

_LOCATIONS = ("_mle", "_map", "_mean")


def _adapted(name: str, function: Callable[..., Any]) -> Callable[..., Value]:
    @wraps(function)
    def run(*arguments: Value) -> Value:
        floats = [_floats(argument, name) for argument in arguments]
        try:
            result = function(*floats)
        except (ValueError, TypeError) as error:
            raise ExpressionError(f"{name}: {error}") from error
        return _value(result, name, _cancellation(floats) if name.endswith(_LOCATIONS) else 0)

    return run


def _floats(value: Value, name: str) -> float | list[float]:
    if isinstance(value, list):
        return [float(number(item, name)) for item in value]
    return float(number(value, name))


def _cancellation(arguments: list[float | list[float]]) -> float:
    """How near zero an average may come by rounding error, when negative inputs cancel."""
    lowest = min((min(a, default=0) if isinstance(a, list) else a for a in arguments), default=0)
    return -NOISE * min(lowest, 0)


def _value(result: Any, name: str, zero: float) -> Value:
    if isinstance(result, Iterable):
        return [_value(item, name, zero) for item in result]
    if not math.isfinite(result):
        raise ExpressionError(f"'{name}' has no finite value for these numbers.")
    return 0 if abs(result) < zero else snapped(float(result))


ESTIMATORS = {name: _adapted(name, function) for name, function in FUNCTIONS.items()}
