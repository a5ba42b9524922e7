"""Values as a person would write them."""

from decimal import Decimal

from quizapp.algebra.rounding import ends_within, in_units, magnitude, places_for
from quizapp.algebra.values import Exact, Value, exact

ROUNDED_DIGITS = 4
EXACT_DIGITS = 10
_PLAIN_MAGNITUDES = range(-6, 15)
_LONGEST_WHOLE = 21
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def show(value: Value, *, latex: bool = False) -> str:
    """Short decimals in full, others to four digits. `latex` is for use inside maths."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        return ", ".join(show(item, latex=latex) for item in value)
    if isinstance(value, int) and abs(value) < 10**EXACT_DIGITS:
        return str(value)
    amount = exact(value)
    return decimal_text(amount, natural_places(amount), latex=latex)


def natural_places(value: Exact, exact_digits: int = EXACT_DIGITS) -> int:
    """Where to stop writing: at the end if that comes soon, and never before the cents."""
    size = magnitude(value)
    if ends_within(value, places := exact_digits - 1 - size):
        return places
    if size in _PLAIN_MAGNITUDES:
        return max(ROUNDED_DIGITS - 1 - size, 2)
    if value.denominator == 1 and size < _LONGEST_WHOLE and value % 1000:
        return 0
    return places_for(value, ROUNDED_DIGITS)


def decimal_text(value: Exact, places: int, *, padded: bool = False, latex: bool = False) -> str:
    """The value rounded to these places. `padded` keeps the zeros at the end."""
    units = in_units(value, places)
    size = len(str(abs(units))) - 1 - places
    if not units or size in _PLAIN_MAGNITUDES or (size > 0 and places >= 0):
        return _digits(units, places, padded)
    mantissa = _digits(units, places + size, padded)
    if latex:
        return rf"{mantissa} \times 10^{{{size}}}"
    return f"{mantissa} × 10{str(size).translate(_SUPERSCRIPTS)}"


def _digits(units: int, places: int, padded: bool) -> str:
    text = f"{Decimal(f'{units}e{-places}'):f}"
    return text if padded or "." not in text else text.rstrip("0").rstrip(".")
