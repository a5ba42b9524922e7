"""Exact decimal places and rounding, with halves away from zero."""

import math
from fractions import Fraction

from quizapp.algebra.values import Exact


def power_of_ten(exponent: int) -> Exact:
    power: int = 10 ** abs(exponent)
    return power if exponent >= 0 else Fraction(1, power)


def magnitude(value: Exact) -> int:
    """The place of the leading digit: 2 for 345, -2 for 0.05, and 0 for zero."""
    top, bottom = abs(value.numerator), value.denominator
    if not top:
        return 0
    guess = round(math.log10(top) - math.log10(bottom))
    reaches = top >= bottom * 10**guess if guess >= 0 else top * 10**-guess >= bottom
    return guess if reaches else guess - 1


def in_units(value: Exact, places: int) -> int:
    """The nearest whole number of units of that decimal place: 17 for 1/6 at two places."""
    top: int = abs(value.numerator) * 10 ** max(places, 0)
    bottom: int = value.denominator * 10 ** max(-places, 0)
    units = (2 * top + bottom) // (2 * bottom)
    return units if value.numerator >= 0 else -units


def to_places(value: Exact, places: int) -> Exact:
    return in_units(value, places) * power_of_ten(-places)


def places_for(value: Exact, digits: int) -> int:
    """The decimal places that keep this many significant digits."""
    return digits - 1 - magnitude(value)


def ends_within(value: Exact, places: int) -> bool:
    """Whether rounding to these places loses nothing."""
    if places >= 0:
        return pow(10, places, value.denominator) == 0
    return value.denominator == 1 and not value.numerator % 10**-places
