"""A formula as a tree, which the flat and the stacked layouts both read."""

from dataclasses import dataclass, field
from enum import Enum, auto

from quizapp.errors import QuizappError


class MalformedFormula(QuizappError):
    """LaTeX whose structure cannot be trusted, and which is therefore shown as written."""


class Kind(Enum):
    """The part that a symbol plays, which decides the spaces and brackets around it."""

    OPERAND = auto()
    TEXT = auto()
    UNKNOWN = auto()
    FUNCTION = auto()
    OPERATOR = auto()  # Takes limits: sums, integrals, lim, max.
    BINARY = auto()
    SIGN = auto()
    SLASH = auto()
    RELATION = auto()
    PUNCTUATION = auto()
    POSTFIX = auto()
    OPENING = auto()
    CLOSING = auto()
    SPACE = auto()


@dataclass
class Node:
    highlighted: bool = field(default=False, kw_only=True)


Row = list[Node]


@dataclass
class Symbol(Node):
    text: str
    kind: Kind = Kind.OPERAND


@dataclass
class Fraction(Node):
    top: Row
    bottom: Row


@dataclass
class Binomial(Node):
    top: Row
    bottom: Row


@dataclass
class Root(Node):
    body: Row
    index: Row


@dataclass
class Scripts(Node):
    base: Node
    below: Row = field(default_factory=list)
    above: Row = field(default_factory=list)


@dataclass
class Labelled(Node):
    """Labels set over or under a body, with or without a brace between. They are no powers."""

    body: Row
    below: Row = field(default_factory=list)
    above: Row = field(default_factory=list)
    brace: str = ""


@dataclass
class Fenced(Node):
    left: str
    body: Row
    right: str


@dataclass
class Accented(Node):
    name: str
    body: Row


@dataclass
class Boxed(Node):
    body: Row


@dataclass
class Table(Node):
    """`layout` is matrix, cases, aligned or lines. Column alignments repeat as needed."""

    rows: list[list[Row]]
    layout: str
    alignments: str = "c"
    ruled_columns: frozenset[int] = frozenset()


def kind_of(node: Node) -> Kind:
    match node:
        case Symbol():
            return node.kind
        case Scripts(base) | Labelled([base], brace=""):
            return kind_of(base)
    return Kind.OPERAND


def text_of(node: Node | None) -> str:
    """A symbol's text, whatever scripts it has. Empty for anything else."""
    if isinstance(node, Scripts):
        return text_of(node.base)
    return node.text if isinstance(node, Symbol) else ""
