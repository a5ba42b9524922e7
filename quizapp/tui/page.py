"""The frame of a full screen: a title bar, a body and the keys."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget

from quizapp.study.library import Library
from quizapp.tui.key_bar import KeyBar
from quizapp.typeset.safe import printable_line


class TitleBar(Widget):
    ALLOW_SELECT = False
    DEFAULT_CSS = """
    TitleBar {
        dock: top;
        height: 1;
        padding: 0 1;
        background: $panel;
        text-wrap: nowrap;
    }
    """

    heading = status = ""

    def render(self) -> Content:
        left = Content.assemble(("quizapp", "bold $text-primary"))
        if self.heading:
            left += Content.assemble((" › ", "$text-muted"), (self.heading, "bold"))
        right = Content.styled(f"  {self.status}", "$text-muted")
        room = max(self.size.width - right.cell_length, 8)
        return left.truncate(room, ellipsis=True, pad=True) + right


class Frame(Screen[None]):
    """Subclasses yield their widgets from `body`. A binding's tooltip is its line in the help."""

    HEADING: ClassVar[str] = ""
    DEFAULT_CSS = "Frame { align-horizontal: center; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Back"),
        Binding("question_mark,f1", "help", "Help", tooltip="Show these keys"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._title_bar = TitleBar()
        self._title_bar.heading = self.HEADING
        self.key_bar = KeyBar()

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield from self.body()
        yield self.key_bar

    def body(self) -> ComposeResult:
        yield from ()

    def set_heading(self, heading: str, status: str = "") -> None:
        """The status stands at the right of the title bar."""
        bar = self._title_bar
        bar.heading, bar.status = printable_line(heading), printable_line(status)
        bar.refresh()

    def action_back(self) -> None:
        if not self.is_active:
            return
        if len(self.app.screen_stack) > 1:
            self.dismiss()
        else:
            self.app.exit()

    def action_help(self) -> None:
        from quizapp.tui.help import HelpDialog

        self.app.push_screen(HelpDialog(self))


class Page(Frame):
    """A frame that works on the library."""

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
