"""Lays out a Markdown table in columns."""

from collections.abc import Iterator
from itertools import zip_longest

from quizapp.typeset.cells import cells, indent_for
from quizapp.typeset.styled import Role, Styled
from quizapp.typeset.wrap import wrap

_GAP = "  "
_NARROWEST_COLUMN = 8


def table(rows: list[list[Styled]], alignments: list[str], width: int | None) -> list[Styled]:
    """The first row is the header."""
    if width is None:
        return [Styled.join(row, " | ") for row in rows]
    header = [cell.over(Role.STRONG) for cell in rows[0]]
    widths = _column_widths(rows, width)
    if widths is None:
        return list(_records(header, rows[1:], width))
    rule = [Styled.of("─" * column, Role.MUTED) for column in widths]
    return [line for row in [header, rule, *rows[1:]] for line in _row(row, widths, alignments)]


def _column_widths(rows: list[list[Styled]], width: int) -> list[int] | None:
    """The widest columns give way first. None if they would become too narrow to read."""
    natural = [max(1, *(cells(cell.text) for cell in column)) for column in zip(*rows, strict=True)]
    room = width - len(_GAP) * (len(natural) - 1)
    for most in range(max(room, _NARROWEST_COLUMN), _NARROWEST_COLUMN - 1, -1):
        widths = [min(column, most) for column in natural]
        if sum(widths) <= room:
            return widths
    return None


def _row(row: list[Styled], widths: list[int], alignments: list[str]) -> Iterator[Styled]:
    for parts in zip_longest(*map(wrap, row, widths), fillvalue=Styled()):
        line = Styled.join(map(_padded, parts, widths, alignments), _GAP)
        yield line.cut(0, len(line.text.rstrip()))


def _padded(cell: Styled, width: int, alignment: str) -> Styled:
    spare = width - cells(cell.text)
    left = indent_for(alignment, spare)
    return Styled.join([Styled(" " * left), cell, Styled(" " * (spare - left))])


def _records(header: list[Styled], rows: list[list[Styled]], width: int) -> Iterator[Styled]:
    for number, row in enumerate(rows or [[Styled()] * len(header)]):
        if number:
            yield Styled()
        for name, cell in zip(header, row, strict=True):
            yield from wrap(Styled.join([name, cell], ": "), width)
