"""A labelled line of a form."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from quizapp.typeset.safe import printable


class Field(Horizontal):
    DEFAULT_CSS = """
    Field {
        height: auto;
        margin-bottom: 1;

        .field-label { width: 22; color: $text-muted; }
        &:focus-within .field-label { color: $text-primary; text-style: bold; }
        .field-note { width: 1fr; padding-left: 2; color: $text-muted; }
        Input, Select, TextArea { width: 1fr; min-width: 8; }
        &.noted Input { width: 14; }
    }
    """

    def __init__(self, label: str, control: Widget, note: str = "") -> None:
        super().__init__(classes="noted" if note else None)
        self.control = control
        self.label = Static(Content(printable(label)), classes="field-label")
        self._note = note

    def compose(self) -> ComposeResult:
        yield self.label
        yield self.control
        if self._note:
            yield Static(Content(self._note), classes="field-note")
