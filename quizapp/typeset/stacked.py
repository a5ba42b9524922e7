"""Lays a formula out in two dimensions."""

from dataclasses import replace
from itertools import cycle

from quizapp.typeset.accents import ACCENTS
from quizapp.typeset.boxes import Box, beside, bracket, framed, pile, stretched
from quizapp.typeset.brackets import binds_to_next
from quizapp.typeset.flat import flat, marked, script, small_accent, small_scripts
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
from quizapp.typeset.small_letters import lowered, raised
from quizapp.typeset.spacing import FACTOR_STARTS, Item, spaced, with_neighbours
from quizapp.typeset.symbols import INTEGRALS

_SPACE = Box.of(" ")
_NOTHING = Box.of("")
_STRETCHY_ARROWS = {"→": "──→", "⟶": "──→", "←": "←──", "⟵": "←──"}
_COLUMN_GAPS = {"matrix": "  ", "cases": "   ", "aligned": "    ", "lines": "  "}


def stacked(row: Row) -> Box:
    boxes: list[Box] = []
    for before, item, after in with_neighbours(spaced(row)):
        is_short_root = isinstance(item.node, Root) and _is_short(item.node)
        if is_short_root and not binds_to_next(after):
            box = Box.of(flat([item.node]))
        else:
            box = _marked_box(item.node)
        gap = item.gap or " " * (before is not None and _would_touch(before, boxes[-1], item, box))
        boxes += [Box.of(marked(gap, before and before.node, item.node)), box]
    return beside(*boxes)


def _is_short(root: Root) -> bool:
    return not root.index and len(root.body) == 1 and isinstance(root.body[0], Symbol)


def _would_touch(before: Item, left: Box, item: Item, right: Box) -> bool:
    """Tall things need air: a minus sign or another bar would merge with a fraction's."""
    if text_of(before.node).endswith(" ") or text_of(item.node).startswith(" "):
        return False
    if isinstance(before.node, Fraction | Boxed) or isinstance(item.node, Fraction | Boxed):
        return left.width > 0 and item.kind is not Kind.PUNCTUATION
    if item.kind not in FACTOR_STARTS or text_of(item.node) == ".":
        return False
    if isinstance(item.node, Fenced) and isinstance(before.node, Scripts | Symbol):
        return False
    is_prescript = isinstance(item.node, Scripts) and item.node.base == Symbol("")
    is_tall = (
        right.height > 1 and not isinstance(item.node, Scripts) and before.kind is not Kind.SIGN
    )
    return left.width > 0 and (is_prescript or is_tall or left.height > 1)


def _marked_box(node: Node) -> Box:
    box = _box(node)
    return replace(box, lines=[marked(line, node) for line in box.lines])


def _box(node: Node) -> Box:
    match node:
        case Symbol(text) if text in INTEGRALS:
            return beside(*[bracket("∫", 3, 1)] * INTEGRALS[text])
        case Fraction(top, bottom):
            return _fraction(stacked(top), stacked(bottom))
        case Binomial(top, bottom):
            return _fenced("(", pile([stacked(top)], _NOTHING, [stacked(bottom)]), ")")
        case Root(body, index):
            return _root(stacked(body), script(index))
        case Scripts():
            return _scripts(node)
        case Labelled():
            return _labelled(node)
        case Fenced(left, [Table() as table], right):
            return _fenced(left, beside(_SPACE, _table(table, bracketed=True), _SPACE), right)
        case Fenced(left, body, right):
            return _fenced(left, stacked(body), right, grows=_is_tall(body))
        case Accented():
            return _accented(node)
        case Boxed(body):
            return framed(stacked(body))
        case Table():
            return _table(node)
    return Box.of(text_of(node))


def _is_tall(row: Row) -> bool:
    """A lowered index alone does not make brackets grow."""
    return any(
        not isinstance(node, Symbol | Scripts | Fenced)
        or kind_of(node) is Kind.OPERATOR
        or (isinstance(node, Scripts) and _is_tall([node.base]))
        or (isinstance(node, Fenced) and _is_tall(node.body))
        for node in row
        if not (isinstance(node, Accented) and small_accent(node))
    )


def _fraction(top: Box, bottom: Box) -> Box:
    return pile([top], Box.of("─" * (max(top.width, bottom.width) + 2)), [bottom])


def _fenced(left: str, body: Box, right: str, grows: bool = True) -> Box:
    height = body.height if grows else 1
    return beside(bracket(left, height, body.baseline), body, bracket(right, height, body.baseline))


def _root(body: Box, index: str) -> Box:
    stem = [" ┌", *[" │"] * (body.height - 1), "╲│"]
    lines = ["─" * (body.width + 1), *(f" {line}" for line in body.lines)]
    root = Box([a + b for a, b in zip(stem, lines, strict=True)], body.width + 3, body.baseline + 1)
    if not index:
        return root
    label = Box.of(index)
    margin = " " * (label.width - 1)
    lines = [margin + line for line in root.lines]
    lines[-2] = index + root.lines[-2][1:]
    return Box(lines, root.width + len(margin), root.baseline)


def _scripts(scripts: Scripts) -> Box:
    base = _marked_box(scripts.base)
    name = text_of(scripts.base)
    if kind_of(scripts) is Kind.OPERATOR and name not in (*INTEGRALS, "∮", "∯"):
        return pile(_label(scripts.above), base, _label(scripts.below))
    if isinstance(scripts.base, Fraction | Root | Scripts):
        base = _fenced("(", base, ")")
    under, over = script(scripts.below), script(scripts.above)
    if name in INTEGRALS or (base.height > 1 and _is_tall([scripts.base])):
        high = over if under or name in INTEGRALS else raised(over) or over
        return _with_corners(base, high, under, outside=False)
    low, high_small = lowered(under), raised(over)
    if low is not None and high_small is not None:
        return beside(base, Box.of(small_scripts(scripts.base, low, high_small)))
    if low is not None:
        return beside(base, _with_corners(Box.of(low), over, "", outside=True))
    if high_small is not None:
        return beside(base, pile([], Box.of(high_small), [Box.of(under)], "l"))
    return _with_corners(base, over, under, outside=True)


def _with_corners(base: Box, over: str, under: str, outside: bool) -> Box:
    """Scripts on the right: beside the top and bottom lines, or on lines of their own."""
    between = 1 if outside else base.height - 2
    filling = Box([""] * between, 0, 0 if outside else base.baseline - 1)
    above = [Box.of(over)] if over or not outside else []
    below = [Box.of(under)] if under or not outside else []
    return beside(base, pile(above, filling, below, "l"))


def _label(row: Row) -> list[Box]:
    match row:
        case []:
            return []
        case [Table(rows)]:
            return [Box.of(" ".join(map(script, cells))) for cells in rows]
    return [Box.of(script(row))]


def _labelled(labelled: Labelled) -> Box:
    body = stacked(labelled.body)
    above, below = _label(labelled.above), _label(labelled.below)
    arrow = _STRETCHY_ARROWS.get(text_of(labelled.body[0])) if len(labelled.body) == 1 else None
    if arrow:
        body = stretched(arrow, max((label.width for label in above + below), default=1) + 2)
    if labelled.brace:
        ends, point = ("╭─╮", "┴") if labelled.brace == "over" else ("╰─╯", "┬")
        line = stretched(ends, max(body.width, 3)).lines[0]
        middle = (len(line) - 1) // 2
        brace = Box.of(line[:middle] + point + line[middle + 1 :] if above or below else line)
        above, below = ([*above, brace], below) if point == "┴" else (above, [brace, *below])
    return pile(above, body, below)


def _accented(accented: Accented) -> Box:
    drawn = ACCENTS[accented.name].drawn
    if small_accent(accented) or not drawn:
        return Box.of(flat([accented]))
    body = stacked(accented.body)
    mark = [stretched(drawn, body.width)]
    return pile([], body, mark) if accented.name == "underline" else pile(mark, body)


def _table(table: Table, bracketed: bool = False) -> Box:
    rows = [[_cell(table, cell, index) for index, cell in enumerate(row)] for row in table.rows]
    widths = [
        max(row[index].width for row in rows if index < len(row))
        for index in range(max(map(len, rows)))
    ]
    is_airy = any(cell.height > 1 for row in rows for cell in row) or (bracketed and len(rows) == 2)
    lines: list[str] = []
    for row in rows:
        if lines and is_airy:
            lines += _table_row(table, [], widths).lines
        lines += (box := _table_row(table, row, widths)).lines
    return Box(lines, box.width, (len(lines) - 1) // 2 if len(rows) > 1 else box.baseline)


def _cell(table: Table, cell: Row, index: int) -> Box:
    """What follows an alignment point continues the line, so its `=` or `+` keeps its spaces."""
    if table.layout != "aligned" or not cell:
        return stacked(cell)
    if index % len(table.alignments):
        return stacked([Symbol(""), *cell])
    return stacked(cell)


def _table_row(table: Table, row: list[Box], widths: list[int]) -> Box:
    row = row + [_NOTHING] * (len(widths) - len(row))
    extent = beside(*row)
    boxes = []
    for index, (cell, width, alignment) in enumerate(zip(row, widths, cycle(table.alignments))):
        if index and index in table.ruled_columns:
            boxes.append(Box([" │ "] * extent.height, 3, extent.baseline))
        elif index and (table.layout != "aligned" or index % len(table.alignments) == 0):
            boxes.append(Box.of(_COLUMN_GAPS[table.layout]))
        boxes.append(cell.widened(width, alignment))
    return beside(*boxes)
