"""Asks how long a time-boxed session should last."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, Static

from quizapp.study.exams import read_minutes
from quizapp.tui.dialog import Dialog


class MinutesDialog(Dialog[float]):
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "start", "Start", priority=True)]

    def __init__(self) -> None:
        super().__init__("How many minutes do you have?")

    def body(self) -> ComposeResult:
        yield Static(
            "The cards that save the most memory per second come first.\n", classes="muted"
        )
        yield Input("15", compact=True)

    def action_start(self) -> None:
        self.dismiss(read_minutes(self.query_one(Input).value))
