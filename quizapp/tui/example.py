"""The problem at hand, worked with other numbers."""

from collections.abc import Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from quizapp.questions.question import Question
from quizapp.tui.card_view import CardView
from quizapp.tui.page import Frame


class ExampleScreen(Frame):
    HEADING = "Worked example, with other numbers"
    DEFAULT_CSS = "ExampleScreen CardView { margin-top: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "close", "Try yours")]

    def __init__(self, example: Question, macros: Mapping[str, str]) -> None:
        super().__init__()
        self._example, self._macros = example, macros

    def body(self) -> ComposeResult:
        yield CardView(classes="column")

    def on_mount(self) -> None:
        self.query_one(CardView).show(self._example, self._macros)

    def action_close(self) -> None:
        self.dismiss()
