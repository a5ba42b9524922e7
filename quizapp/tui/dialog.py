"""A box over the screen, with a heading and keys of its own."""

from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen

from quizapp.tui.key_bar import KeyBar
from quizapp.typeset.safe import printable

Result = TypeVar("Result")


class Dialog(ModalScreen[Result]):
    """Subclasses yield their widgets from `body`. Escape dismisses it with None."""

    DEFAULT_CSS = """
    Dialog {
        align: center middle;
        background: $background 70%;

        & > #dialog {
            width: 76;
            max-width: 96%;
            height: auto;
            padding: 1 2 0 2;
            background: $surface;
            border: round $primary;
            border-title-color: $text-primary;
            border-title-style: bold;
        }

        #dialog-body {
            height: auto;
            max-height: 72vh;
            scrollbar-background: $surface;
        }

        KeyBar {
            dock: none;
            margin-top: 1;
            padding: 0;
        }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Close")]

    def __init__(self, heading: str) -> None:
        super().__init__()
        self._heading = heading

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog") as box:
            box.border_title = Content(printable(self._heading))
            with VerticalScroll(id="dialog-body"):
                yield from self.body()
            yield KeyBar()

    def body(self) -> ComposeResult:
        yield from ()

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss(None)
