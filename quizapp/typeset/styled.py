"""Text whose stretches have roles. How a role looks is for the interface to decide."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum, auto


class Role(StrEnum):
    STRONG = auto()
    EMPHASIS = auto()
    STRIKE = auto()
    CODE = auto()
    MATH = auto()
    HEADING = auto()
    QUOTE = auto()
    LINK = auto()
    MUTED = auto()
    BLANK = auto()
    HIGHLIGHT = auto()


Span = tuple[int, int, Role]


@dataclass(slots=True)
class Styled:
    """Spans are character offsets, end excluded. They may overlap; a later one lies on top."""

    text: str = ""
    spans: list[Span] = field(default_factory=list)

    @classmethod
    def of(cls, text: str, *roles: Role) -> "Styled":
        return cls(text, [(0, len(text), role) for role in roles if text])

    @classmethod
    def join(cls, parts: Iterable["Styled"], separator: str = "") -> "Styled":
        texts = []
        spans: list[Span] = []
        offset = 0
        for part in parts:
            texts.append(part.text)
            spans += [(start + offset, end + offset, role) for start, end, role in part.spans]
            offset += len(part.text) + len(separator)
        return cls(separator.join(texts), spans)

    def cut(self, start: int, end: int) -> "Styled":
        spans = [
            (max(first, start) - start, min(last, end) - start, role)
            for first, last, role in self.spans
            if first < end and last > start and start < end
        ]
        return Styled(self.text[start:end], spans)

    def over(self, role: Role) -> "Styled":
        """The same text with `role` beneath all that it has."""
        return Styled(self.text, Styled.of(self.text, role).spans + self.spans)
