"""LaTeX formulas as terminal text. One that cannot be read is shown as it was written."""

from collections.abc import Mapping

from quizapp.typeset.boxes import Box, beside
from quizapp.typeset.commands import COMMANDS
from quizapp.typeset.environments import whole_formula
from quizapp.typeset.flat import flat
from quizapp.typeset.formula import Kind, MalformedFormula, Row, Table, kind_of, text_of
from quizapp.typeset.highlight import END, START, without_highlights
from quizapp.typeset.macros import expand
from quizapp.typeset.reader import Reader
from quizapp.typeset.stacked import stacked

_QUOTED_CHARACTERS = 40
_CONTINUATION = Box.of("  ")


def inline(latex: str, macros: Mapping[str, str]) -> str:
    try:
        return flat(_read(latex, macros)[0]).strip()
    except MalformedFormula:
        source = " ".join(latex.split())
        return source if source.count(START) == source.count(END) else without_highlights(source)


def display(latex: str, width: int, macros: Mapping[str, str]) -> list[str]:
    """Stacked if that fits `width`, if need be with a line to each step; flat otherwise."""
    try:
        row = _read(latex, macros)[0]
    except MalformedFormula:
        return [inline(latex, macros)]
    whole = stacked(row)
    boxes = [whole] if whole.width <= width else _broken(row, width)
    if any(box.width > width for box in boxes):
        return [flat(row).strip()]
    gap = [""] * any(box.height > 1 for box in boxes)
    return [line.rstrip(" ") for box in boxes for line in gap + box.lines][len(gap) :]


def problems(latex: str, macros: Mapping[str, str]) -> list[str]:
    try:
        return _read(latex, macros)[1]
    except MalformedFormula as error:
        source = " ".join(latex.split())
        quoted = source[:_QUOTED_CHARACTERS] + "…" * (len(source) > _QUOTED_CHARACTERS)
        return [f"the formula ${quoted}$ cannot be typeset: {error}"]


def _read(latex: str, macros: Mapping[str, str]) -> tuple[Row, list[str]]:
    reader = Reader(expand(latex, macros), COMMANDS)
    return whole_formula(reader), reader.problems


def _broken(row: Row, width: int) -> list[Box]:
    """Break at wide spaces first, and then before relations, which line up."""
    match row:
        case [Table(rows, "aligned" | "lines")]:
            lines = [[node for cell in cells for node in cell] for cells in rows]
            if max(map(len, rows)) > 2:
                return [stacked(row)]
        case _:
            lines = [row]
    statements = [part for line in lines for part in _split_at_wide_spaces(line)]
    return [box for statement in statements for box in _steps(statement, width)]


def _split_at_wide_spaces(row: Row) -> list[Row]:
    parts: list[Row] = [[]]
    for node in row:
        if kind_of(node) is Kind.SPACE and len(text_of(node)) > 1:
            parts.append([])
        else:
            parts[-1].append(node)
    return [part for part in parts if part]


def _steps(row: Row, width: int) -> list[Box]:
    whole = stacked(row)
    starts = [
        index
        for index, node in enumerate(row)
        if index
        and kind_of(node) is Kind.RELATION
        and kind_of(row[index - 1]) is not Kind.RELATION
        and text_of(node) not in ("|", ":")
    ]
    if whole.width <= width or not starts:
        return [whole]
    subject = stacked(row[: starts[0]])
    steps = [
        stacked(row[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=True)
    ]
    if subject.width + 1 + max(step.width for step in steps) > width:
        return [subject, *(beside(_CONTINUATION, step) for step in steps)]
    margin = Box.of(" " * (subject.width + 1))
    return [beside(subject, Box.of(" "), steps[0]), *(beside(margin, step) for step in steps[1:])]
