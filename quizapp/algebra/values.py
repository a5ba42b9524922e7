"""What expressions evaluate to. Numbers stay exact until a function makes them irrational."""

import math
from decimal import Decimal
from fractions import Fraction
from typing import TypeGuard

from quizapp.algebra.errors import ExpressionError, LimitError
from quizapp.algebra.limits import MAX_BITS

Exact = int | Fraction
Real = int | Fraction | float
Value = int | Fraction | float | bool | str | list["Value"]

NOISE = 1e-13
"""Floats this close, relative to their size, differ by rounding error alone."""

TOO_LARGE = "A number here is too large."
_MODEST = 10**300
_REAL_TYPES = (int, Fraction, float)


def is_number(value: object) -> TypeGuard[Real]:
    """True and false are not numbers here, though Python counts them."""
    return type(value) in _REAL_TYPES


def describe(value: Value) -> str:
    """What kind of value this is, for an error message."""
    if isinstance(value, bool):
        return "a condition"
    if isinstance(value, str):
        return f"the text {value[:40]!r}"
    return "a list" if isinstance(value, list) else "a number"


def number(value: Value, user: str) -> Real:
    """The value as a number. A condition counts as 1 or 0, so that sum(xs > 3) counts."""
    if isinstance(value, (str, list)):
        raise ExpressionError(f"'{user}' needs a number, not {describe(value)}.")
    return int(value) if isinstance(value, bool) else value


def whole_number(value: Value, user: str) -> int:
    found = exact(number(value, user))
    if found.denominator != 1:
        raise ExpressionError(f"'{user}' needs a whole number, not {float(found):g}.")
    return found.numerator


def truth(value: Value, user: str) -> bool:
    if not isinstance(value, bool):
        raise ExpressionError(f"'{user}' needs a condition such as x > 0, not {describe(value)}.")
    return value


def absolute(value: Exact) -> Exact:
    """`abs`, typed for either kind of exact number."""
    return -value if value < 0 else value


def is_modest(value: Real) -> bool:
    """Whether the number is well within what a float can hold."""
    return -_MODEST < value < _MODEST


def bits(value: Exact) -> int:
    return (abs(value.numerator) | value.denominator).bit_length()


def bounded(value: Real) -> Real:
    """A result in its simplest type, within the limits on size."""
    if type(value) is int and value.bit_length() <= MAX_BITS:
        return value
    if isinstance(value, float):
        if not math.isfinite(value):
            raise LimitError(TOO_LARGE)
        return value
    if bits(value) > MAX_BITS:
        if not -1e308 < value < 1e308:
            raise LimitError(TOO_LARGE)
        return not_vanished(float(value))
    return value.numerator if value.denominator == 1 else value


def not_vanished(approximation: float) -> float:
    """The float that stands in for an exact number which is not zero."""
    if not approximation:
        raise LimitError("A number here is too close to zero.")
    return approximation


def snapped(value: float) -> Real:
    """A float that is a short decimal but for rounding error, as that decimal."""
    short = f"{bounded(value):.10g}"
    if abs(float(short) - value) > NOISE * abs(value):
        return value
    return bounded(Fraction(*Decimal(short).as_integer_ratio()))


def exact(value: Real) -> Exact:
    """The number that a person means by this value: 0.1 + 0.2 in floats is 3/10."""
    if not isinstance(value, float):
        return value
    short = snapped(value)
    return Fraction(*Decimal(repr(short)).as_integer_ratio()) if isinstance(short, float) else short
