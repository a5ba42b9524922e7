"""The gaps between the things in a row, which both layouts share."""

from collections.abc import Iterator
from typing import NamedTuple

from quizapp.typeset.formula import Fenced, Kind, Node, Row, Symbol, kind_of, text_of

OPERANDS = {Kind.OPERAND, Kind.TEXT, Kind.UNKNOWN}
OPERAND_ENDS = OPERANDS | {Kind.POSTFIX, Kind.CLOSING}
NAMES = {Kind.FUNCTION, Kind.OPERATOR}
FACTOR_STARTS = OPERANDS | NAMES | {Kind.OPENING}

_INFIX = {Kind.BINARY, Kind.RELATION}
_SIGNS = set("+−±∓")
_DOTS = set("…⋯")


class Item(NamedTuple):
    gap: str
    """The spaces before the node."""
    node: Node
    kind: Kind

    @property
    def is_set_apart(self) -> bool:
        """After a wide space, where a new statement begins."""
        return len(self.gap) > 1


def spaced(row: Row, compact: bool = False) -> list[Item]:
    """`compact` is for scripts, where operators and commas get no space."""
    items: list[Item] = []
    written = ""
    for index, node in enumerate(row):
        if isinstance(node, Symbol) and node.kind is Kind.SPACE:
            written = max(written, node.text, key=len)
            continue
        before = items[-1] if items else None
        item = Item("", node, _kind_here(node, None if len(written) > 1 else before))
        is_call = isinstance(row[index + 1] if index + 1 < len(row) else None, Fenced)
        needed = before is not None and _needs_gap(before, item, compact, is_call)
        has_own = before and (text_of(before.node).endswith(" ") or text_of(node).startswith(" "))
        gap = written if len(written) > 1 else " " * bool((needed or written) and not has_own)
        items.append(item._replace(gap=gap))
        written = ""
    return items


def with_neighbours(items: list[Item]) -> Iterator[tuple[Item | None, Item, Item | None]]:
    return zip([None, *items], items, [*items[1:], None], strict=False)


def is_number(node: Node | None) -> bool:
    return isinstance(node, Symbol) and node.text[-1:].isdigit() and node.kind is Kind.OPERAND


def _kind_here(node: Node, before: Item | None) -> Kind:
    kind = kind_of(node)
    if kind is not Kind.BINARY or text_of(node) not in _SIGNS:
        return kind
    if before is None or before.kind not in OPERAND_ENDS or text_of(before.node).endswith(" "):
        return Kind.SIGN
    return kind


def _needs_gap(before: Item, item: Item, compact: bool, is_call: bool) -> bool:
    left, right = text_of(before.node), text_of(item.node)
    if item.kind in (Kind.PUNCTUATION, Kind.POSTFIX, Kind.CLOSING) or before.kind is Kind.OPENING:
        return False
    if before.kind in _INFIX or item.kind in _INFIX:
        is_word = (left if before.kind in _INFIX else right).isalpha()
        is_one_sign = before.kind is item.kind is Kind.RELATION and left + right in (
            ":=",
            "=:",
            "<=",
            ">=",
            "==",
            "⊥⊥",
        )
        return is_word or not (compact or is_one_sign)
    if before.kind is Kind.PUNCTUATION:
        return not compact
    if before.kind in NAMES:
        is_bracket = isinstance(item.node, Fenced) or item.kind is Kind.OPENING
        has_limits = before.kind is Kind.OPERATOR and not isinstance(before.node, Symbol)
        return has_limits or not (is_bracket or right == ".")
    if before.kind not in OPERAND_ENDS or item.kind not in FACTOR_STARTS or left == ",":
        return False
    if item.kind in NAMES or Kind.UNKNOWN in (before.kind, item.kind):
        return not isinstance(item.node, Fenced)
    if left in _DOTS or right in _DOTS or left.startswith("___") or right.startswith("___"):
        return not compact and bool(left) and right != "." and not isinstance(item.node, Fenced)
    if _is_word(item) and (is_call or (left[-1:].isdigit() and right.islower())):
        return right not in ("st", "nd", "rd", "th")
    if _is_word(before) and left.islower() and right.isalnum() and item.kind is not Kind.TEXT:
        return True
    # Two numbers side by side would read as one.
    whole_numbers = is_number(before.node) and right[:1].isdigit()
    return whole_numbers and before.node.highlighted == item.node.highlighted


def _is_word(item: Item) -> bool:
    return item.kind is Kind.TEXT and len(text := text_of(item.node)) > 1 and text.isalpha()
