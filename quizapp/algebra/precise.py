"""A formula's value at a point, to many digits. Importing this imports mpmath."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from random import Random
from typing import Any

import mpmath

from quizapp.algebra.functions import ALIASES
from quizapp.algebra.tree import Apply, Name, Node, Number
from quizapp.algebra.values import Real

Point = Mapping[str, Real]

mp = mpmath.mp.clone()

_LARGEST_BITS = 2**28
_ARGUMENT_BITS = range(-2000, 48)


def _root(value: Any, degree: Any) -> Any:
    if not value.imag and not degree.imag and value.real < 0 and degree.real % 2 == 1:
        return -((-value) ** (1 / degree))
    return value ** (1 / degree)


def _snapped(value: Any) -> Any:
    """A whole number, if only rounding error keeps the value from being one."""
    nearest = mp.nint(value)
    return nearest if abs(value - nearest) <= mp.ldexp(abs(nearest), -mp.prec // 2) else value


_ANY_SIZE: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "-x": operator.neg,
    "abs": abs,
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "sign": mp.sign,
    "sqrt": mp.sqrt,
    "cbrt": lambda value: _root(value, mp.mpf(3)),
    "log": mp.log,
    "log10": mp.log10,
    "log2": lambda value: mp.log(value, 2),
    "pi": lambda: +mp.pi,
    "e": lambda: +mp.e,
}
_OPERATIONS: dict[str, Callable[..., Any]] = _ANY_SIZE | {"^": operator.pow, "root": _root}
_OPERATIONS |= {"floor": lambda x: mp.floor(_snapped(x)), "ceil": lambda x: mp.ceil(_snapped(x))}
_OPERATIONS |= {
    name: getattr(mp, name)
    for name in (
        *("exp", "factorial", "gamma", "binomial", "erf"),
        *("sin", "cos", "tan", "cot", "sec", "csc", "asin", "acos", "atan"),
        *("sinh", "cosh", "tanh", "coth", "sech", "csch", "asinh", "acosh", "atanh"),
    )
}


class Undefined(Exception):
    """No value at this point. `nearness` ranks how close the point came to having one."""

    def __init__(self, steps: int, distance: Any) -> None:
        self.nearness = (steps, -distance)


class Calculation:
    """One pass over a formula, at the precision that `mp` is set to.

    With `real`, every step must be real. With `shake`, every step is put off by up to that
    share of itself, which shows how much of the result is rounding error.
    """

    def __init__(self, point: Point, *, real: bool = False, shake: Any = None) -> None:
        self.point = point
        self.real = real
        self.shake = shake
        self.rng = Random(0) if shake else None
        self.sizes = [0]

    @property
    def spread(self) -> int:
        """The bits between the largest and the smallest number met."""
        return max(self.sizes) - min(self.sizes)

    def value(self, node: Node) -> Any:
        if isinstance(node, Apply):
            result = self.applied(node)
        elif isinstance(node, Name):
            result = _converted(self.point[node.name])
        else:
            assert isinstance(node, Number)
            result = _converted(node.value)
        size = mp.mag(result) if result else 0
        if not abs(size) < _LARGEST_BITS:
            raise Undefined(len(self.sizes), mp.inf)
        self.sizes.append(size)
        if self.rng and not (isinstance(node, Number) and isinstance(node.value, int)):
            return result * (1 + self.shake * self.rng.uniform(0.1, 1))
        return result

    def applied(self, node: Apply) -> Any:
        name = ALIASES.get(node.operator, node.operator)
        arguments = [self.value(argument) for argument in node.arguments]
        costly = () if name in _ANY_SIZE else arguments[name in ("^", "root") :]
        if not all(_is_modest(argument, name) for argument in costly):
            raise Undefined(len(self.sizes), mp.inf)
        try:
            result = _OPERATIONS[name](*arguments)
        except (ArithmeticError, ValueError, TypeError):
            raise Undefined(len(self.sizes), mp.inf) from None
        if self.real and result.imag:
            outside = 1 - arguments[0] if name == "acosh" else abs(arguments[0])
            raise Undefined(len(self.sizes), outside)
        return result if result.imag else result.real


def _is_modest(argument: Any, function: str) -> bool:
    """Whether the function is quick to work out here."""
    if argument.imag and function not in ("exp", "^"):
        return False
    return not argument or mp.mag(argument) in _ARGUMENT_BITS


def _converted(value: Real) -> Any:
    if isinstance(value, Fraction):
        return mp.mpf(value.numerator) / value.denominator
    return mp.mpf(value)
