"""Markdown and maths in one widget, typeset for its width."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from textual.content import Content, Span
from textual.geometry import Size
from textual.widget import Widget

from quizapp.tui.sizing import settled_size
from quizapp.typeset.markdown import render
from quizapp.typeset.styled import Role, Styled

_STYLES = {
    Role.STRONG: "bold",
    Role.EMPHASIS: "italic",
    Role.STRIKE: "strike",
    Role.CODE: "$text-warning",
    Role.MATH: "$text-primary",
    Role.HEADING: "bold $text-secondary",
    Role.QUOTE: "italic",
    Role.LINK: "underline",
    Role.MUTED: "$text-muted",
    Role.BLANK: "bold $text-warning",
    Role.HIGHLIGHT: "bold underline $text-success",
}
_NOTHING = Content()


class Passage(NamedTuple):
    """Markdown, or ready content. `lead` starts its first line, and `gutter` every line."""

    text: str | Content
    style: str = ""
    lead: Content = _NOTHING
    gutter: Content = _NOTHING
    tight: bool = False  # No blank line above it.


RULE = Passage("")
"""A line across the page."""


def as_content(styled: Styled) -> Content:
    spans = [Span(start, end, _STYLES[role]) for start, end, role in styled.spans]
    return Content(styled.text, spans)


class Document(Widget):
    DEFAULT_CSS = """
    Document {
        height: auto;
        text-wrap: nowrap;
        text-overflow: clip;
    }
    """

    virtual_size = settled_size()

    def __init__(
        self,
        text: str | Sequence[Passage] = "",
        macros: Mapping[str, str] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self._load(text, macros)

    def show(self, text: str | Sequence[Passage], macros: Mapping[str, str] | None = None) -> None:
        self._load(text, macros)
        self.refresh(layout=True)

    def line_of(self, passage: int) -> int:
        """Where a passage starts, at the present width."""
        return sum(map(len, self._typeset(self.size.width)[:passage]))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return sum(map(len, self._typeset(width)))

    def render(self) -> Content:
        return Content("\n").join(
            line for lines in self._typeset(self.size.width) for line in lines
        )

    def _load(self, text: str | Sequence[Passage], macros: Mapping[str, str] | None) -> None:
        self._passages = [Passage(text)] if isinstance(text, str) else text
        self._macros = macros
        self._by_width: dict[int, list[list[Content]]] = {}

    def _typeset(self, width: int) -> list[list[Content]]:
        if width not in self._by_width:
            self._by_width[width] = [
                [_NOTHING] * (index > 0 and not passage.tight) + self._lines(passage, width)
                for index, passage in enumerate(self._passages)
            ]
        return self._by_width[width]

    def _lines(self, passage: Passage, width: int) -> list[Content]:
        text, style, lead, gutter, _ = passage
        width = max(width - lead.cell_length - gutter.cell_length, 1)
        if passage is RULE:
            return [Content.styled("─" * width, "$foreground 20%")]
        if isinstance(text, str):
            lines = as_content(render(text, width, self._macros)).split(allow_blank=True)
        else:
            lines = text.wrap(width)
        if style:
            lines = [line.stylize_before(style) for line in lines]
        if not lead and not gutter:
            return lines
        indent = Content(" " * lead.cell_length)
        return [gutter + (indent if index else lead) + line for index, line in enumerate(lines)]
