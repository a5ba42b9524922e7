"""Breaks styled text into lines, keeping formulas whole where they fit."""

import re
from collections.abc import Iterator
from itertools import pairwise

from quizapp.typeset.cells import cells
from quizapp.typeset.styled import Role, Styled

UNSPACED_SCRIPTS = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60\U00020000-\U0003ffff"
"""A character class for Chinese and Japanese, which put no spaces between words."""

_NEVER_FIRST = " 、。，．！？：；）」』】〉》ーゃゅょっャュョッ\u3099\u309a.,!?:;)"
_NEVER_LAST = "（「『【〈《("


def _is_unspaced(character: str) -> bool:
    return character >= "\u2e80" and re.match(f"[{UNSPACED_SCRIPTS}]", character) is not None


def wrap(styled: Styled, width: int | None) -> list[Styled]:
    """Lines of at most `width` cells. Without a width, only newlines break."""
    lines: list[Styled] = []
    start = 0
    for text in styled.text.split("\n"):
        line = styled.cut(start, start + len(text))
        start += len(text) + 1
        lines += [line] if width is None or cells(text) <= width else _fill(line, width)
    return lines


def _fill(line: Styled, width: int) -> Iterator[Styled]:
    text = line.text
    start = used = 0
    for first, last in _pieces(text, _breaks(line), 0, len(text), width):
        piece = text[first:last]
        if used and used + cells(piece.rstrip(" ")) > width:
            yield line.cut(start, start + len(text[start:first].rstrip(" ")))
            start, used = first, 0
        used += cells(piece)
    yield line.cut(start, start + len(text[start:].rstrip(" ")))


def _breaks(line: Styled) -> list[set[int]]:
    """Offsets where a line may start, best kind first."""
    text = line.text
    anywhere = {gap.end() for gap in re.finditer(" +", text)} | _between_ideographs(text)
    in_maths = {
        offset
        for start, end, role in line.spans
        if role is Role.MATH
        for offset in range(start + 1, end)
    }
    before_relations = {gap.end() for gap in re.finditer(" (?=[=≈∝<>≤≥⇒⟹] )|(?<=[; ]) ", text)}
    before_terms = {gap.end() for gap in re.finditer(" (?=[+−±×] )|, ", text)}
    return [anywhere - in_maths, anywhere & before_relations, before_terms, anywhere]


def _between_ideographs(text: str) -> set[int]:
    if max(text) < "\u2e80":
        return set()
    return {
        offset
        for offset, (before, after) in enumerate(pairwise(text), 1)
        if (_is_unspaced(before) or _is_unspaced(after))
        and before not in _NEVER_LAST
        and after not in _NEVER_FIRST
    }


def _pieces(
    text: str, breaks: list[set[int]], start: int, end: int, width: int
) -> Iterator[tuple[int, int]]:
    """Stretches to keep together. Only one too wide for any line is split at a worse break."""
    if cells(text[start:end].rstrip(" ")) <= width:
        yield start, end
    elif breaks:
        inner = [offset for offset in range(start + 1, end) if offset in breaks[0]]
        for first, last in pairwise([start, *inner, end]):
            yield from _pieces(text, breaks[1:], first, last, width)
    else:
        inner = [at for at in range(start + 1, end) if text[at] != " " and cells(text[at])]
        yield from pairwise([start, *inner, end])
