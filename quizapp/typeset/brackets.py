"""When something flattened onto one line needs brackets to keep its meaning."""

from itertools import pairwise

from quizapp.typeset.formula import (
    Fenced,
    Fraction,
    Kind,
    Node,
    Root,
    Row,
    Scripts,
    Symbol,
    Table,
    text_of,
)
from quizapp.typeset.spacing import FACTOR_STARTS, OPERAND_ENDS, OPERANDS, Item, is_number, spaced

_FUNCTION_LETTERS = set("PpfgFLEΓΦ𝔼ℙℒ")
_DIFFERENTIALS = {"d", "∂", "Δ"}
_ADDITIVE = set("+−±∓")


def is_single(node: Node) -> bool:
    """Whether it reads as one thing, whatever stands beside it."""
    match node:
        case Symbol(text, kind):
            is_name = text.strip().replace(".", "").replace(",", "").isalnum() or len(text) == 1
            return kind in OPERANDS and (is_name or text.startswith("___"))
        case Scripts(base):
            return is_single(base) or isinstance(base, Fraction | Root)
        case Fenced(left, _, right):
            return bool(left and right)
    return not isinstance(node, Fraction | Root | Table)


def is_product(row: Row) -> bool:
    """A numerator that may go bare: factors side by side, and nothing that could take the slash."""
    items = spaced(row)
    if not items or any(item.gap for item in items):
        return False
    calls = {id(name.node) for name, argument in pairwise(items) if _is_call(name, argument)}
    return all(
        is_single(item.node) or item.kind is Kind.POSTFIX or id(item.node) in calls
        for item in items
    )


def is_divisor(bottom: Row, top: Row) -> bool:
    """A denominator that may go bare: `n`, `√n`, `k!`, `P(B)`, or the `dx` of `dy/dx`."""
    match spaced(bottom):
        case [only]:
            return is_single(only.node) or (isinstance(only.node, Root) and not only.node.index)
        case [first, second] if not second.gap and text_of(first.node) in _DIFFERENTIALS:
            is_derivative = bool(top) and text_of(top[0]) == text_of(first.node)
            return is_derivative and text_of(second.node).isalpha()
        case [first, second] if not second.gap:
            is_factorial = text_of(second.node) == "!" and is_single(first.node)
            return is_factorial or _is_call(first, second)
    return False


def fraction_needs_brackets(before: Item | None, item: Item, after: Item | None) -> bool:
    if binds_to_next(after) or (after and after.kind is Kind.BINARY and not _adds(after)):
        return True
    if before is None or item.is_set_apart or text_of(before.node).endswith(" "):
        return False
    if before.kind is Kind.BINARY:
        return not _adds(before) and text_of(before.node) not in ("×", "·")
    return before.kind in OPERAND_ENDS | {Kind.SLASH, Kind.FUNCTION}


def is_mixed_number(before: Item | None, fraction: Fraction, after: Item | None) -> bool:
    """`2\\frac{1}{2}` is two and a half, which brackets would turn into a product."""
    parts = [before.node if before else None, *fraction.top, *fraction.bottom]
    are_whole = all(is_number(part) and text_of(part).isdigit() for part in parts)
    return len(parts) == 3 and are_whole and not binds_to_next(after)


def binds_to_next(after: Item | None) -> bool:
    """Whether what follows would seem to belong under the same slash or root sign."""
    if after is None or after.is_set_apart:
        return False
    text = text_of(after.node)
    if text == "." or (text.startswith(" ") and after.kind is Kind.TEXT):
        return False
    return after.kind in FACTOR_STARTS | {Kind.POSTFIX, Kind.SLASH}


def divides(item: Item | None) -> bool:
    return item is not None and text_of(item.node) in ("/", "÷")


def _adds(operator: Item) -> bool:
    return text_of(operator.node) in _ADDITIVE


def _is_call(name: Item, argument: Item) -> bool:
    """`n(n + 1)` is a product, so a lone letter counts only if it usually names a function."""
    if not isinstance(argument.node, Fenced) or not is_single(argument.node):
        return False
    text = text_of(name.node)
    if name.kind is Kind.FUNCTION or (name.kind is Kind.TEXT and text.isalpha()):
        return True
    inner = spaced(argument.node.body)
    has_sum = any(item.kind in (Kind.BINARY, Kind.SIGN) and _adds(item) for item in inner)
    return text in _FUNCTION_LETTERS and not has_sum
