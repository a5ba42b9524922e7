"""Points out a card that keeps being forgotten."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from quizapp.study.turn import Turn
from quizapp.tui.dialog import Dialog
from quizapp.tui.document import Document, Passage

_ADVICE = (
    "You have forgotten this card {lapses} times. Such a card is often vague, or asks two things "
    "at once. Reword it, or set it aside for now."
)


class LeechDialog(Dialog[str]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("e", "choose('edit')", "Edit"),
        Binding("s", "choose('suspend')", "Suspend"),
        Binding("enter", "choose('keep')", "Keep it as it is"),
    ]

    def __init__(self, turn: Turn) -> None:
        super().__init__("A leech")
        self._turn = turn

    def body(self) -> ComposeResult:
        turn = self._turn
        advice = Passage(_ADVICE.format(lapses=turn.stored.state.lapses + 1))
        card = Passage(turn.question.intro or turn.step.prompt, gutter=Content("▎ "))
        yield Document([advice, card], turn.deck.macros)

    def action_choose(self, choice: str) -> None:
        self.dismiss(choice)
