"""A card with its answer, solution and plot, as authors and the browser see it."""

from collections.abc import Mapping
from typing import Any

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from quizapp.decks.cards import Card
from quizapp.errors import QuizappError
from quizapp.questions.draw import draw
from quizapp.questions.figure import figure
from quizapp.questions.question import Question
from quizapp.tui.document import Document, Passage
from quizapp.tui.passages import worked
from quizapp.tui.plot import FigureView
from quizapp.typeset.safe import printable


class CardView(VerticalScroll):
    DEFAULT_CSS = "CardView FigureView { margin-top: 1; }"

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._document, self._figure = Document(), FigureView()
        self._figure.show(None)

    def compose(self) -> ComposeResult:
        yield self._document
        yield self._figure

    def show_card(self, card: Card, macros: Mapping[str, str] | None = None, seed: int = 0) -> None:
        """Draw the card and show it, or else why it cannot be drawn."""
        try:
            self.show(draw(card, seed), macros)
        except QuizappError as error:
            self.show_message(str(error))

    def show(self, question: Question, macros: Mapping[str, str] | None = None) -> None:
        self._document.show(list(worked(question)), macros)
        self._figure.show(figure(question))
        self.scroll_home(animate=False)

    def show_message(self, message: str) -> None:
        self._document.show([Passage(Content(printable(message)), "$text-muted")])
        self._figure.show(None)
