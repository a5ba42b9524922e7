"""Functions of whole lists. Each takes one list, or its items as separate arguments."""

from fractions import Fraction

from quizapp.algebra.arithmetic import add, divide, root, subtract
from quizapp.algebra.errors import ExpressionError, LimitError
from quizapp.algebra.limits import MAX_LIST
from quizapp.algebra.values import Real, Value, bounded, describe, whole_number


def build(*items: Value) -> Value:
    if len(items) > MAX_LIST:
        raise LimitError(f"A list can have at most {MAX_LIST:,} items.")
    if any(isinstance(inner, list) for item in items if isinstance(item, list) for inner in item):
        raise LimitError("Lists can be nested only two deep.")
    return list(items)


def as_list(value: Value, user: str) -> list[Value]:
    if not isinstance(value, list):
        raise ExpressionError(f"'{user}' needs a list, not {describe(value)}.")
    return value


def item(values: Value, position: Value) -> Value:
    items, index = as_list(values, "[ ]"), whole_number(position, "[ ]")
    if not 1 <= index <= len(items):
        raise ExpressionError(
            f"There is no item {index} in a list of {len(items)}. Items are counted from 1."
        )
    return items[index - 1]


def total(numbers: list[Real]) -> Real:
    result: Real = 0
    for value in numbers:
        result = bounded(add(result, value))
    return result


def product(numbers: list[Real]) -> Real:
    result: Real = 1
    for value in numbers:
        result = bounded(result * value)
    return result


def mean(numbers: list[Real]) -> Real:
    return divide(total(numbers), len(numbers))


def median(numbers: list[Real]) -> Real:
    ordered, middle = sorted(numbers), len(numbers) // 2
    return (ordered[middle] + ordered[~middle]) * Fraction(1, 2)


def variance(numbers: list[Real]) -> Real:
    """The sample variance, dividing by n - 1."""
    centre = mean(numbers)
    return divide(total([subtract(x, centre) ** 2 for x in numbers]), len(numbers) - 1)


def deviation(numbers: list[Real]) -> Real:
    return root(bounded(variance(numbers)))
