"""Work out an expression's value."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from quizapp.algebra.display import show
from quizapp.algebra.errors import ExpressionError, LimitError
from quizapp.algebra.functions import BUILT_IN, CONSTANTS, Function, find
from quizapp.algebra.limits import MAX_WORK, Effort
from quizapp.algebra.tree import Apply, Name, Node, walk
from quizapp.algebra.values import TOO_LARGE, Value, bits, bounded, is_number, number, truth
from quizapp.suggest import did_you_mean

_BITS_PER_STEP = 64


def evaluate(
    node: Node, values: Mapping[str, Value], rng: Random | None = None, effort: Effort | None = None
) -> Value:
    """The expression's value. Without `rng`, a draw is an error."""
    evaluation = _Evaluation(values, rng)
    try:
        return evaluation.value(node)
    finally:
        if effort:
            effort.steps += evaluation.work


def check_names(node: Node, known: Collection[str]) -> None:
    """Raise for an unknown name or function, or a wrong count of arguments, in any branch."""
    for part in walk(node):
        if isinstance(part, Name) and part.name not in known and part.name not in CONSTANTS:
            raise _unknown(part.name, known)
        if isinstance(part, Apply):
            _function(part, known)


def is_random(node: Node) -> bool:
    """Whether the expression draws anything."""
    return any(isinstance(part, Apply) and _function(part, ()).random for part in walk(node))


def _unknown(name: str, known: Collection[str]) -> ExpressionError:
    if name in BUILT_IN:
        return ExpressionError(f"'{name}' is a function, so it needs brackets: {name}(...).")
    advice = did_you_mean(name, [*known, "pi"])
    if len(name) > 1 and all(letter in known for letter in name):
        advice = f" To multiply, write {' * '.join(name)}."
    return ExpressionError(
        f"Unknown name '{name}'.{advice or ' Define it first, or put quotes around a text.'}"
    )


def _function(call: Apply, known: Collection[str]) -> Function:
    name = call.operator
    if name in known and name not in BUILT_IN and len(call.arguments) == 1:
        raise ExpressionError(f"'{name}' is not a function. To multiply, write {name} * (...).")
    return find(name, len(call.arguments))


def _size(value: Value) -> int:
    if type(value) is int:
        return 1 + value.bit_length() // _BITS_PER_STEP
    if isinstance(value, list):
        return 1 + sum(map(_size, value))
    if isinstance(value, (float, str)):
        return 1
    return 1 + bits(value) // _BITS_PER_STEP


class _Evaluation:
    def __init__(self, values: Mapping[str, Value], rng: Random | None) -> None:
        self.values = values
        self.rng = rng
        self.work = 0

    def value(self, node: Node) -> Value:
        if isinstance(node, Apply):
            return self.applied(node)
        if not isinstance(node, Name):
            return node.value
        found = self.values.get(node.name)
        if found is None and (found := CONSTANTS.get(node.name)) is None:
            raise _unknown(node.name, self.values)
        return found

    def applied(self, node: Apply) -> Value:
        name, function = node.operator, _function(node, self.values)
        if name not in ("if", "and", "or"):
            return self.call(name, function, [self.value(a) for a in node.arguments])
        first, rest = self.value(node.arguments[0]), node.arguments[1:]
        if isinstance(first, list):
            return self.call(name, function, [first, *map(self.value, rest)])
        # Only the branch that is needed is worked out, so `if(n > 0, k / n, 0)` is safe.
        if name == "if":
            return self.value(rest[0 if truth(first, name) else 1])
        if truth(first, name) == (name == "or"):
            return first
        return self.call(name, function, [first, self.value(rest[0])])

    def call(self, name: str, function: Function, arguments: Sequence[Value]) -> Value:
        if not function.elementwise:
            self.spend(function.cost * sum(map(_size, arguments)))
        elif list in map(type, arguments):
            return [self.call(name, function, row) for row in _rows(name, arguments)]
        if function.numeric and not all(map(is_number, arguments)):
            arguments = [number(argument, name) for argument in arguments]
        result = self.run(name, function, arguments)
        self.spend(function.steps(arguments) * _size(result))
        return result

    def run(self, name: str, function: Function, arguments: Sequence[Value]) -> Value:
        if function.random and self.rng is None:
            raise ExpressionError(f"'{name}' draws at random, so it belongs under 'given'.")
        try:
            result: Value = function.run(
                *((self.rng, *arguments) if function.random else arguments)
            )
            return bounded(result) if is_number(result) else result
        except ZeroDivisionError:
            raise ExpressionError("This divides by zero.") from None
        except OverflowError:
            raise LimitError(TOO_LARGE) from None
        except ValueError:
            shown = [show(argument) for argument in arguments]
            call = f"({shown[0]})^{shown[1]}" if name == "^" else f"{name}({', '.join(shown)})"
            raise ExpressionError(f"{call} has no real value.") from None

    def spend(self, steps: int) -> None:
        self.work += steps
        if self.work > MAX_WORK:
            raise LimitError(f"This takes more than {MAX_WORK:,} steps to work out.")


def _rows(name: str, arguments: Sequence[Value]) -> list[tuple[Value, ...]]:
    """Pair up the items of lists, repeating single values."""
    lengths = sorted({len(a) for a in arguments if isinstance(a, list)})
    if len(lengths) > 1:
        raise ExpressionError(
            f"'{name}' needs lists of one length, not {lengths[0]} and {lengths[-1]}."
        )
    columns = [a if isinstance(a, list) else [a] * lengths[0] for a in arguments]
    return list(zip(*columns, strict=True))
