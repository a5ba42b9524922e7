"""Writes drawn values into a formula and tidies up: `a n x^(n-1)` becomes `12 x^3`."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction

from quizapp.algebra.display import show
from quizapp.algebra.errors import ExpressionError
from quizapp.algebra.evaluate import evaluate
from quizapp.algebra.parser import numeral
from quizapp.algebra.rounding import ends_within
from quizapp.algebra.tree import Apply, Name, Node, Number, apply, names, whole
from quizapp.algebra.values import Exact, Real, exact

_MOST_DECIMALS = 6
_LARGEST_WORKED_OUT = 10**9


def replaced(node: Node, replacements: Mapping[Node, Node]) -> Node:
    """The tree with some of its branches exchanged for others."""
    if node in replacements:
        return replacements[node]
    if not isinstance(node, Apply):
        return node
    return apply(node.operator, *(replaced(a, replacements) for a in node.arguments))


def with_values(node: Node, values: Mapping[str, Real]) -> Node:
    """Branches that hold no drawn value stay as the author wrote them."""
    if not names(node) & values.keys():
        return node
    if isinstance(node, Name):
        return _number(values[node.name])
    assert isinstance(node, Apply)
    filled = apply(node.operator, *(with_values(a, values) for a in node.arguments))
    return _worked_out(filled) or _tidied(filled)


def _number(value: Real, *, as_fraction: bool = False) -> Node:
    if value < 0:
        return apply("-x", _number(-value, as_fraction=as_fraction))
    amount = exact(value)
    if amount.denominator == 1:
        return whole(amount.numerator)
    is_short = ends_within(amount, _MOST_DECIMALS) and amount < 1000
    if (is_short and not as_fraction) or amount.denominator > _LARGEST_WORKED_OUT:
        return numeral(show(amount) if is_short or 1e-6 < amount < 1e15 else f"{float(amount):g}")
    return apply("/", whole(amount.numerator), whole(amount.denominator))


def _constant(node: Node) -> Exact | None:
    """The node's value, if it is rational and short."""
    if not names(node):
        with suppress(ExpressionError):
            value = evaluate(node, {})
            if isinstance(value, (int, Fraction)):
                size = max(abs(value.numerator), value.denominator)
                return value if size <= _LARGEST_WORKED_OUT else None
    return None


def _worked_out(node: Apply) -> Node | None:
    if (value := _constant(node)) is None:
        return None
    has_decimals = any(isinstance(a, Number) and a.value % 1 for a in node.arguments)
    return _number(value, as_fraction=not has_decimals)


def _tidied(node: Node) -> Node:
    match node:
        case Apply("*", (Number(0), _) | (_, Number(0))) | Apply("/", (Number(0), _)):
            return whole(0)
        case Apply("^", (_, Number(0))):
            return whole(1)
        case Apply("*", (Number(1), kept)) | Apply("*" | "/" | "^", (kept, Number(1))):
            return kept
        case Apply("+", (Number(0), kept)) | Apply("+" | "-", (kept, Number(0))):
            return kept
        case Apply("-", (Number(0), right)):
            return _negated(right)
        case Apply("-x", (operand,)):
            return _negated(operand)
        case Apply("+" | "-" as sign, (left, right)) if positive := _without_minus(right):
            return apply("-" if sign == "+" else "+", left, positive)
        case Apply("*" | "/" as sign, (left, right)):
            return _tidied_product(sign, left, right)
    return node


def _tidied_product(sign: str, left: Node, right: Node) -> Node:
    """The minus sign goes in front, and then the number."""
    if positive := _without_minus(left):
        return _negated(_tidied(apply(sign, positive, right)))
    if positive := _without_minus(right):
        return _negated(_tidied(apply(sign, left, positive)))
    match left:
        case Apply("*", (Number() as factor, rest)) if isinstance(right, Number):
            if merged := _worked_out(apply(sign, factor, right)):
                return _tidied(apply("*", merged, rest))
    if sign == "*" and isinstance(right, Number) and names(left):
        return apply("*", right, left)
    return apply(sign, left, right)


def _without_minus(node: Node) -> Node | None:
    match node:
        case Apply("-x", (operand,)):
            return operand
        case Apply("*" | "/" as sign, (left, right)) if positive := _without_minus(left):
            return apply(sign, positive, right)
    return None


def _negated(node: Node) -> Node:
    """With the minus on the first factor, where it needs no brackets."""
    if positive := _without_minus(node):
        return positive
    match node:
        case Apply("*", (left, right)):
            return apply("*", _negated(left), right)
    return node if node == whole(0) else apply("-x", node)
