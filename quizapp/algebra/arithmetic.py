"""Operations on single numbers, exact wherever the result is rational."""

import math
from collections.abc import Callable
from fractions import Fraction

from quizapp.algebra.errors import LimitError
from quizapp.algebra.limits import MAX_BITS, MAX_EXPONENT, MAX_FACTORIAL
from quizapp.algebra.rounding import to_places
from quizapp.algebra.values import TOO_LARGE, Real, bits, exact, not_vanished, snapped, whole_number

_CANCELLED = 2e-15
_HIGHEST_EXACT_ROOT = 12


def add(a: Real, b: Real) -> Real:
    total = a + b
    # What is left of sqrt(2)^2 - 2 is rounding error, and an answer of zero must be exact.
    return 0 if type(total) is float and abs(total) < _CANCELLED * abs(float(a)) else total


def subtract(a: Real, b: Real) -> Real:
    return add(a, -b)


def divide(a: Real, b: Real) -> Real:
    if not b:
        raise ZeroDivisionError
    return Fraction(a, b) if isinstance(a, int) and isinstance(b, int) else a / b


def power(base: Real, exponent: Real) -> Real:
    if not base and exponent < 0:
        raise ZeroDivisionError
    if isinstance(base, float) or isinstance(exponent, float):
        return math.pow(base, exact(exponent) if base < 0 else exponent)
    if bits(base) * abs(exponent.numerator) <= 2 * MAX_BITS:
        rooted = _rational_root(base, exponent.denominator)
        if rooted is not None:
            return rooted**exponent.numerator
    return not_vanished(math.pow(base, exponent)) if base else 0


def _rational_root(value: int | Fraction, degree: int) -> Fraction | None:
    if degree == 1:
        return Fraction(value)
    if value < 0 or degree > _HIGHEST_EXACT_ROOT:
        return None
    parts = value.numerator, value.denominator
    top, bottom = (math.isqrt(n) if degree == 2 else round(n ** (1 / degree)) for n in parts)
    return Fraction(top, bottom) if (top**degree, bottom**degree) == parts else None


def root(value: Real, degree: Real = 2) -> Real:
    """An odd root of a negative number is negative."""
    if value < 0 and degree % 2 == 1:
        return -root(-value, degree)
    return power(value, divide(1, degree))


def log(value: Real, base: Real | None = None) -> Real:
    return _ln(value) if base is None else snapped(_ln(value) / _ln(base))


def _ln(value: Real) -> float:
    if isinstance(value, Fraction) and not 1e-300 < value < 1e300:
        return math.log(value.numerator) - math.log(value.denominator)
    return math.log(value)


def circular(function: Callable[[float], float]) -> Callable[[Real], Real]:
    """A sine or cosine that is exactly zero where it should be."""

    def at(angle: Real) -> Real:
        result = function(float(angle))
        return 0 if abs(result) < _CANCELLED * min(math.fabs(angle), 1000) else result

    return at


sin = circular(math.sin)
cos = circular(math.cos)


def rounded(value: Real, places: Real = 0) -> Real:
    count = whole_number(places, "round")
    if abs(count) > MAX_EXPONENT:
        raise LimitError(f"'round' keeps at most {MAX_EXPONENT} places.")
    return to_places(exact(value), count)


def factorial(value: Real) -> Real:
    if value > MAX_FACTORIAL:
        raise LimitError(f"Factorials go up to {MAX_FACTORIAL}!.")
    count = exact(value)
    return math.factorial(count.numerator) if count.denominator == 1 else math.gamma(value + 1)


def binomial(total: Real, chosen: Real) -> int:
    n, k = whole_number(total, "binomial"), whole_number(chosen, "binomial")
    if k < 0 <= n:
        return 0
    if min(k, n - k) * n.bit_length() > 4 * MAX_BITS:
        raise LimitError(TOO_LARGE)
    return math.comb(n, k)
