"""Reads rows and columns: matrices, cases and aligned lines."""

import re

from quizapp.typeset.formula import Fenced, MalformedFormula, Node, Row, Table
from quizapp.typeset.reader import Reader, stray

_MATRIX_BRACKETS = {"p": "()", "b": "[]", "B": "{}", "v": "||", "V": "‖‖"}
_LAYOUTS = {
    "(?:[pbBvV]|small)?matrix": ("matrix", "c"),
    "array|subarray": ("matrix", "c"),
    "[dr]?cases": ("cases", "l"),
    "align|aligned|alignat|alignedat|split|flalign": ("aligned", "rl"),
    "eqnarray": ("aligned", "rcl"),
    "gather|gathered|multline|equation|displaymath": ("lines", "c"),
}
_WITH_COLUMNS = {"array", "subarray", "alignat", "alignedat"}
_EXTRA_LEADING = re.compile(r"\[-?[\d.]+ ?(?:pt|em|ex|mm|cm|in)\]")


def whole_formula(reader: Reader) -> Row:
    r"""`\\` and `&` work even outside an environment."""
    rows = _rows(reader)
    if reader.peek():
        raise MalformedFormula(stray(reader.peek()))
    if any(len(cells) > 1 for cells in rows):
        return [Table(rows, "aligned", "rl")]
    return rows[0][0] if len(rows) == 1 else [Table(rows, "lines", "l")]


def environment(reader: Reader, begin: str) -> Row:
    full_name = begin.removeprefix(r"\begin").strip("{}")
    name = full_name.rstrip("*")
    known = (found for names, found in _LAYOUTS.items() if re.fullmatch(names, name))
    layout, alignments = next(known, ("", ""))
    if not layout:
        raise MalformedFormula(f"{begin} is no environment that quizapp knows")
    columns = reader.raw_argument(begin) if name in _WITH_COLUMNS else ""
    table = Table(
        _rows(reader), layout, re.sub("[^lcr]", "", columns) or alignments, _rules(columns)
    )
    reader.expect(rf"\end{{{full_name}}}", rf"{begin} has no matching \end{{{full_name}}}")
    if layout == "lines" and len(table.rows) == 1 and len(table.rows[0]) == 1:
        return table.rows[0][0]
    return [_with_brackets(table, name)]


def substack(reader: Reader, command: str) -> Row:
    reader.expect("{", f"{command} lacks an argument")
    rows = _rows(reader)
    reader.expect("}", stray(reader.peek()))
    return [Table(rows, "lines")]


def _rows(reader: Reader) -> list[list[Row]]:
    rows: list[list[Row]] = [[]]
    with reader.nested():
        while True:
            rows[-1].append(reader.row())
            if reader.accept(r"\\"):
                if leading := _EXTRA_LEADING.match("".join(reader.pending[:-12:-1])):
                    del reader.pending[-len(leading[0]) :]
                rows.append([])
            elif not reader.accept("&"):
                return [cells for cells in rows if any(cells)] or [[[]]]


def _rules(columns: str) -> frozenset[int]:
    """The columns that have a vertical line on their left."""
    letters = re.sub("[^lcr|]", "", columns)
    return frozenset(
        len(letters[: bar.start()].replace("|", "")) for bar in re.finditer(r"\|", letters)
    )


def _with_brackets(table: Table, name: str) -> Node:
    if name == "rcases":
        return Fenced("", [table], "}")
    if table.layout == "cases":
        return Fenced("{", [table], "")
    if name[1:] == "matrix":
        left, right = list(_MATRIX_BRACKETS[name[0]])
        return Fenced(left, [table], right)
    return table
