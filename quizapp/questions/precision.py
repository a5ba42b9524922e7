"""How near a number must be to count as right, and how the right one is displayed."""

from dataclasses import dataclass
from fractions import Fraction

from quizapp.algebra.display import decimal_text, natural_places
from quizapp.algebra.errors import ExpressionError
from quizapp.algebra.evaluate import evaluate
from quizapp.algebra.numerals import Written, as_written
from quizapp.algebra.parser import parse
from quizapp.algebra.rounding import ends_within, places_for, power_of_ten, to_places
from quizapp.algebra.values import Exact, Value, absolute, exact, number
from quizapp.errors import QuizappError

_CHECKED_DIGITS = 3
_SHOWN_IN_FULL = 7
_CENTS = 2
_MOST_SHOWN_DIGITS = 20


@dataclass(frozen=True)
class Precision:
    """A card's `digits`, `decimals` and `tolerance`, as the deck gives them.

    Beside a tolerance, `digits` or `decimals` only says how the answer is displayed.
    """

    digits: int | None = None
    decimals: int | None = None
    tolerance: str | None = None

    def __post_init__(self) -> None:
        if self.digits is not None and self.decimals is not None:
            raise QuizappError("Give either 'digits' or 'decimals', not both.")
        self.leeway(1)

    def places(self, expected: Exact) -> int | None:
        """The decimal places that the author asked for, if any."""
        return self.decimals if self.digits is None else places_for(expected, self.digits)

    def leeway(self, expected: Exact) -> Exact | None:
        """The tolerance as a distance from this value, if there is one."""
        if self.tolerance is None:
            return None
        text = self.tolerance.strip().removeprefix("±")
        try:
            amount = as_exact(evaluate(parse(text.removesuffix("%")), {}))
        except ExpressionError:
            amount = -1
        if amount < 0:
            raise QuizappError(
                "'tolerance' must be a number such as 0.05 or a percentage such as 2%, "
                f"not {self.tolerance!r}."
            )
        return amount * absolute(expected) * Fraction(1, 100) if text.endswith("%") else amount


def as_exact(value: Value) -> Exact:
    return exact(number(value, "number"))


def accepts(
    expected: Value, value: Value, precision: Precision, written: Written | None = None
) -> bool:
    """Whether the value is right. `written` tells its last digit, if it was typed as a decimal."""
    target, given = as_exact(expected), as_exact(value)
    gap = absolute(given - target)
    if not gap:
        return True
    if (leeway := precision.leeway(target)) is not None:
        return gap <= leeway
    if not target and precision.decimals is None:
        return False
    if (places := precision.places(target)) is not None:
        own_places = precision.places(given)
        return to_places(given, own_places or 0) == to_places(target, places)
    if gap >= power_of_ten(-places_for(target, _CHECKED_DIGITS)):
        return False
    last = written.places if written else sum(not ends_within(given, n) for n in range(_CENTS))
    return absolute(target) < 100 or gap < power_of_ten(-min(last, _CENTS))


def is_rounding(expected: Value, value: Value, written: Written | None) -> bool:
    """Whether the value is the expected one correctly rounded, to two digits or more."""
    if not written:
        return False
    target, given = as_exact(expected), as_exact(value)
    # The zeros that end a whole number may only be holding places.
    zeros = len(written.digits) - len(written.digits.rstrip("0")) if written.places == 0 else 0
    return any(
        to_places(target, written.places - dropped) == given
        for dropped in range(min(zeros, len(written.digits) - 2) + 1)
    )


def shown(expected: Value, precision: Precision, *, latex: bool = False) -> str:
    """The answer as displayed, with digits enough that typing it back is right."""
    target = as_exact(expected)
    asked = precision.places(target)
    if precision.digits and asked is not None:
        asked = precision.places(to_places(target, asked))
    start = natural_places(target, _SHOWN_IN_FULL) if asked is None else asked
    for places in range(start, start + _MOST_SHOWN_DIGITS):
        if precision.tolerance is None or accepts(target, to_places(target, places), precision):
            return decimal_text(target, places, padded=asked is not None, latex=latex)
    return str(target)


def is_right_as_shown(expected: Value, precision: Precision) -> bool:
    """A quick proof for an answer displayed as a plain decimal. False means not proved."""
    text = shown(expected, precision)
    written = as_written(text)
    return written is not None and accepts(expected, Fraction(text), precision, written)


def band(expected: Value, precision: Precision) -> tuple[Exact, Fraction]:
    """The centre and half-width of what is accepted, for formats that know no other rule."""
    target = as_exact(expected)
    places = precision.places(target) if precision.tolerance is None else None
    return target if places is None else to_places(target, places), margin(target, precision)


def margin(expected: Value, precision: Precision) -> Fraction:
    target = as_exact(expected)
    if (leeway := precision.leeway(target)) is not None:
        return Fraction(leeway)
    if not target and precision.decimals is None:
        return Fraction(0)
    if (places := precision.places(target)) is not None:
        return Fraction(power_of_ten(-places), 2)
    if absolute(target) < 100:
        return Fraction(power_of_ten(-places_for(target, _CHECKED_DIGITS)))
    # Wide enough for the answer as shown, and for a fraction rounded to a whole number.
    displayed = to_places(target, natural_places(target, _SHOWN_IN_FULL))
    return Fraction(
        max(Fraction(1, 100), absolute(displayed - target), absolute(to_places(target, 0) - target))
    )
