"""Lays a formula out on one line."""

import re
import unicodedata

from quizapp.typeset import brackets
from quizapp.typeset.accents import ACCENTS
from quizapp.typeset.formula import (
    Accented,
    Binomial,
    Boxed,
    Fenced,
    Fraction,
    Kind,
    Labelled,
    Node,
    Root,
    Row,
    Scripts,
    Symbol,
    Table,
    kind_of,
    text_of,
)
from quizapp.typeset.highlight import END, START, without_highlights
from quizapp.typeset.small_letters import lowered, raised
from quizapp.typeset.spacing import FACTOR_STARTS, OPERAND_ENDS, Item, spaced, with_neighbours

_ROOT_SIGNS = {"": "√", "2": "√", "3": "∛", "4": "∜"}
_BARE_INDEX = re.compile(r"[^\W_]+|.")
_BARE_POWER = re.compile(r"\d+\.\d+|.")
_ENDS_IN_SCRIPT = re.compile(r"[\^_](?:[^\s()]+|\((?:[^()]|\([^()]*\))*\))$")


def flat(row: Row, compact: bool = False) -> str:
    items = spaced(row, compact)
    pieces: list[str] = []
    is_signed_divisor = False
    for before, item, after in with_neighbours(items):
        text = _beside_neighbours(before, item, after, compact)
        if isinstance(item.node, Fraction) and is_signed_divisor:
            text = f"({text})"
        is_signed_divisor = item.kind is Kind.SIGN and brackets.divides(before)
        gap = item.gap
        if before and not gap and _would_run_on(before, pieces[-1], item):
            gap = " "
        elif before and before.kind is Kind.FUNCTION and isinstance(item.node, Fraction):
            gap = gap if brackets.binds_to_next(after) else ""
        pieces += [marked(gap, before and before.node, item.node), marked(text, item.node)]
    return "".join(pieces)


def marked(text: str, *nodes: Node | None) -> str:
    """The text, as a highlight if all these nodes are."""
    is_highlighted = text and all(node and node.highlighted for node in nodes)
    return f"{START}{text}{END}" if is_highlighted else text


def script(row: Row) -> str:
    return flat(row, compact=True).strip()


def small_accent(accented: Accented) -> str | None:
    """The accent as a combining mark, if the body is one character or a run of digits."""
    match accented.body:
        case [Symbol(text)]:
            pass
        case [Accented() as inner]:
            text = without_highlights(small_accent(inner) or "")
        case _:
            return None
    mark = ACCENTS[accented.name].combining
    if text.isdigit() and accented.name in ("overline", "cancel"):
        return marked("".join(digit + mark for digit in text), *accented.body)
    is_one = sum(not unicodedata.combining(character) for character in text) == 1
    return marked(text + mark, *accented.body) if is_one else None


def _would_run_on(before: Item, written: str, item: Item) -> bool:
    """Whether `x_max` and `y`, or `n` and `C(n, k)`, need a space that the source does not."""
    if before.kind not in OPERAND_ENDS or item.kind not in FACTOR_STARTS:
        return False
    if text_of(item.node)[:1] in (".", " ") or text_of(before.node).endswith(" "):
        return False
    if _is_spelt_out(before.node) or _is_spelt_out(item.node):
        return True
    if isinstance(item.node, Scripts) and item.node.base == Symbol(""):
        return True
    if not isinstance(before.node, Scripts):
        return False
    ending = _ENDS_IN_SCRIPT.search(without_highlights(written))
    is_call = ending and "^" not in ending[0] and isinstance(item.node, Fenced)
    return bool(ending) and not is_call


def _is_spelt_out(node: Node) -> bool:
    if isinstance(node, Accented):
        return small_accent(node) is None
    return isinstance(node, Binomial | Labelled)


def _beside_neighbours(before: Item | None, item: Item, after: Item | None, compact: bool) -> str:
    node = item.node
    if isinstance(node, Fraction):
        leads = before is None or before.kind in (Kind.RELATION, Kind.PUNCTUATION)
        text = _fraction(node, compact, leads)
        if brackets.is_mixed_number(before, node, after):
            return text if item.gap else f" {text}"
        return f"({text})" if brackets.fraction_needs_brackets(before, item, after) else text
    text = _node(node, compact)
    if isinstance(node, Root):
        index_follows_operand = before and before.kind in OPERAND_ENDS and text[0] not in "√∛∜"
        is_postfix = after is not None and after.kind is Kind.POSTFIX
        is_open = not text.endswith(")") and brackets.binds_to_next(after)
        return f"({text})" if is_open or is_postfix or index_follows_operand else text
    return text


def _node(node: Node, compact: bool) -> str:
    match node:
        case Fraction():
            return _fraction(node, compact, leads=True)
        case Binomial(top, bottom):
            return f"C({flat(top, compact)},{'' if compact else ' '}{flat(bottom, compact)})"
        case Root():
            return _root(node, compact)
        case Scripts():
            return _scripts(node, compact)
        case Labelled():
            return _labelled(node, compact)
        case Fenced():
            return _fenced(node, compact)
        case Accented(name, body):
            return small_accent(node) or f"{name}({flat(body, compact)})"
        case Boxed(body):
            return f"⟦{flat(body, compact)}⟧"
        case Table():
            return _table(node, compact)
    return text_of(node)


def _bracketed(row: Row, compact: bool, bare: bool) -> str:
    text = flat(row, compact).strip()
    return text if bare else f"({text})"


def _fraction(fraction: Fraction, compact: bool, leads: bool) -> str:
    top, bottom = fraction.top, fraction.bottom
    unsigned = top[1:] if leads and top and text_of(top[0]) == "−" else top
    numerator = _bracketed(top, compact, brackets.is_product(unsigned))
    return f"{numerator}/{_bracketed(bottom, compact, brackets.is_divisor(bottom, top))}"


def _root(root: Root, compact: bool) -> str:
    index = script(root.index)
    sign = _ROOT_SIGNS.get(index) or ((small := raised(index)) and f"{small}√")
    if not sign:
        return f"root({index}, {flat(root.body, compact)})"
    is_plain = len(root.body) == 1 and not (
        isinstance(root.body[0], Scripts) and root.body[0].above
    )
    is_bare = is_plain and brackets.is_single(root.body[0]) and not _is_spelt_out(root.body[0])
    return sign + _bracketed(root.body, compact, is_bare)


def _scripts(scripts: Scripts, compact: bool) -> str:
    base = marked(_node(scripts.base, compact), scripts.base)
    if isinstance(scripts.base, Fraction | Root | Scripts | Table):
        base = f"({base})"
    return base + _script_marks(scripts.base, scripts.below, scripts.above)


def small_scripts(base: Node, low: str, high: str) -> str:
    """Side by side in the usual order: `xᵢ²` and `∑ᵢ₌₁ⁿ`, but `χ²ₙ₋₁` and `¹⁴₆C`."""
    is_long_index = "₋" in low and kind_of(base) is not Kind.OPERATOR
    return high + low if is_long_index or base == Symbol("") else low + high


def _script_marks(base: Node, below: Row, above: Row) -> str:
    """Small characters come first, so that the 2 of `σ²_MLE` is plainly the σ's."""
    under, over = script(below), script(above)
    low, high = lowered(under), raised(over)
    marks = small_scripts(base, low or "", high or "")
    if low is None:
        marks += "_" + (under if _BARE_INDEX.fullmatch(without_highlights(under)) else f"({under})")
    if high is None:
        marks += "^" + (over if _BARE_POWER.fullmatch(without_highlights(over)) else f"({over})")
    return marks


def _labelled(labelled: Labelled, compact: bool) -> str:
    body = flat(labelled.body, compact)
    if kind_of(labelled) in (Kind.RELATION, Kind.OPERATOR):
        return body + _script_marks(labelled, labelled.below, labelled.above)
    labels = [flat(row, compact).strip() for row in (labelled.above, labelled.below) if row]
    body = body if brackets.is_product(labelled.body) else f"[{body}]"
    return f"{body}‹{', '.join(labels)}›" if labels else body


def _fenced(fenced: Fenced, compact: bool) -> str:
    left, right = fenced.left, fenced.right
    match fenced.body:
        case [Table() as table]:
            closing = right or {"{": "}"}.get(left, "")
            return f"{left or '{'}{_cells(table, compact)}{closing}"
    is_evaluated = not left and right == "|" and not brackets.is_product(fenced.body)
    return left + _bracketed(fenced.body, compact, bare=not is_evaluated) + right


def _table(table: Table, compact: bool) -> str:
    return f"[{_cells(table, compact)}]" if table.layout == "matrix" else _cells(table, compact)


def _cells(table: Table, compact: bool) -> str:
    text = ""
    for cells in table.rows:
        if table.layout == "aligned":
            row = _aligned_line(cells)
            continues = kind_of(row[0]) in (Kind.RELATION, Kind.BINARY) if row else False
            line = flat([Symbol(""), *row] if continues and text else row, compact)
            text += line if continues or not text else f"; {line}"
            continue
        parts = [flat(cell, compact).strip() for cell in cells]
        if table.layout == "cases":
            line = ", ".join(part.rstrip(",.;") for part in parts if part)
            line = re.sub(r", (?=(?:if|for|when|otherwise|else|with)\b)", " ", line)
        else:
            line = ", ".join(parts)
        text += f"; {line}" if text else line
    return text


def _aligned_line(cells: list[Row]) -> Row:
    """Each pair of columns is one equation."""
    row: Row = []
    for index, cell in enumerate(cells):
        row += [Symbol("   ", Kind.SPACE), *cell] if index and index % 2 == 0 and cell else cell
    while row and kind_of(row[0]) is Kind.SPACE:
        del row[0]
    return row
