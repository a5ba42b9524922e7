"""A list with a cursor that draws only the rows in sight, so its length costs nothing."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region, Size, Spacing
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual


class RowList(ScrollView, can_focus=True):
    """`row` draws the row with an index at a width, and `heading` the line above them all."""

    ALLOW_SELECT = False
    COMPONENT_CLASSES: ClassVar[set[str]] = {"row-list--cursor"}
    DEFAULT_CSS = """
    RowList {
        overflow-x: hidden;
        text-wrap: nowrap;
        text-overflow: clip;
        & > .row-list--cursor { background: $block-cursor-background 45%; }
        &:focus > .row-list--cursor { background: $block-cursor-background; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,k", "move(-1)", show=False),
        Binding("down,j", "move(1)", show=False),
        Binding("pageup", "turn_page(-1)", show=False),
        Binding("pagedown", "turn_page(1)", show=False),
        Binding("home", "move(-1_000_000_000)", show=False),
        Binding("end", "move(1_000_000_000)", show=False),
    ]

    class Moved(Message):
        """The cursor is on another row."""

    class Chosen(Message):
        """A row was double-clicked."""

    def __init__(self, row: Callable[[int, int], Content]) -> None:
        super().__init__()
        self.heading: Callable[[int], Content] = lambda width: Content()
        self.cursor = self._count = 0
        self._row = row

    def show(self, count: int, cursor: int = 0) -> None:
        self._count = count
        self.virtual_size = Size(0, count + 1)
        self._place(cursor)
        self.refresh(layout=True)

    def action_move(self, rows: int) -> None:
        self._place(self.cursor + rows)
        self.post_message(self.Moved())

    def action_turn_page(self, pages: int) -> None:
        self.action_move(pages * max(self.size.height - 2, 1))

    def on_click(self, event: events.Click) -> None:
        if event.y and (row := self.scroll_offset.y + event.y - 1) < self._count:
            self.action_move(row - self.cursor)
            if event.chain == 2:
                self.post_message(self.Chosen())

    def render_line(self, y: int) -> Strip:
        index, width = self.scroll_offset.y + y - 1, self.scrollable_content_region.width
        style, line = self.visual_style, Content()
        if y == 0:
            line = Content(" ") + self.heading(width - 2).stylize_before("$text-muted")
        elif index == self.cursor < self._count:
            style = self.get_visual_style("row-list--cursor")
            line = Content.styled("▌", "$text-primary") + self._row(index, width - 2)
        elif index < self._count:
            line = Content(" ") + self._row(index, width - 2)
        return Visual.to_strips(self, line.truncate(width, pad=True), width, 1, style)[0]

    def _place(self, cursor: int) -> None:
        self.cursor = max(min(cursor, self._count - 1), 0)
        under_heading = Spacing(1, 0, 0, 0)
        region = Region(0, self.cursor + 1, 1, 1)
        self.scroll_to_region(region, spacing=under_heading, animate=False, immediate=True)
        self.refresh()
