"""The tree that both an author's expression and a learner's answer are read into."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from quizapp.algebra.errors import LimitError
from quizapp.algebra.limits import MAX_DEPTH


@dataclass(frozen=True, slots=True)
class Number:
    """A decimal with no sign. `text` keeps its spelling, which tells how precise it is."""

    value: int | Fraction
    text: str = field(compare=False)


@dataclass(frozen=True, slots=True)
class String:
    value: str


@dataclass(frozen=True, slots=True)
class Name:
    name: str


@dataclass(frozen=True, slots=True)
class Apply:
    """An operator or function and its arguments.

    Besides the usual signs there are `-x` (negation), `[]` (a list) and `x[]` (an item).
    """

    operator: str
    arguments: tuple["Node", ...]
    depth: int = field(compare=False, repr=False)


Node = Number | String | Name | Apply


def apply(operator: str, *arguments: Node) -> Apply:
    """Build a branch, refusing a tree too deep to walk."""
    depth = 1 + max((a.depth for a in arguments if isinstance(a, Apply)), default=0)
    if depth > MAX_DEPTH:
        raise LimitError(f"This chains more than {MAX_DEPTH} operations.")
    return Apply(operator, arguments, depth)


def whole(value: int) -> Number:
    return Number(value, str(value))


def walk(node: Node) -> Iterator[Node]:
    """The node and everything under it, left to right."""
    pending = [node]
    while pending:
        yield (node := pending.pop())
        if isinstance(node, Apply):
            pending.extend(reversed(node.arguments))


def names(node: Node) -> set[str]:
    """The names that the expression reads. Functions are not among them."""
    return {part.name for part in walk(node) if isinstance(part, Name)}


def operators(node: Node) -> set[str]:
    """The operators and functions that the expression uses."""
    return {part.operator for part in walk(node) if isinstance(part, Apply)}
