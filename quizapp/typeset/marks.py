"""Turns highlight sentinels and blanks into roles."""

import re

from quizapp.typeset.highlight import END, START
from quizapp.typeset.safe import printable
from quizapp.typeset.styled import Role, Styled

BLANK = re.compile(r"_{3,}")
SENTINEL = re.compile(f"([{START}{END}])")


class Marks:
    """Styles a document's pieces in reading order, since a highlight may span several."""

    def __init__(self) -> None:
        self._depth = 0

    def style(self, text: str, *roles: Role) -> Styled:
        parts = []
        for piece in SENTINEL.split(printable(text).expandtabs(4)):
            self.follow(piece)
            if piece not in (START, END):
                part = Styled(piece, [(*gap.span(), Role.BLANK) for gap in BLANK.finditer(piece)])
                if self._depth and piece:
                    part.spans.append((0, len(piece), Role.HIGHLIGHT))
                parts.append(part)
        styled = Styled.join(parts)
        styled.spans[:0] = Styled.of(styled.text, *roles).spans
        return styled

    def follow(self, source: str) -> None:
        """Take note of any highlight that `source` leaves open, or closes."""
        self._depth = max(0, self._depth + source.count(START) - source.count(END))
