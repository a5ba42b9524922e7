"""The lesson reader."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll

from quizapp.study import media
from quizapp.study.shelf import DeckRow
from quizapp.tui.document import Document
from quizapp.tui.page import Frame
from quizapp.typeset import markdown


class LessonScreen(Frame):
    DEFAULT_CSS = "LessonScreen Document { margin: 1 1 1 0; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "close", "Done reading"),
        Binding("space", "page_down", "Page down"),
        Binding("o", "media", "Open media", tooltip="Open the lesson's images and sounds"),
        Binding("m", "lab", "Lab", tooltip="Move the data and the prior, and watch the estimates"),
        Binding("q,l", "back", show=False),
    ]

    def __init__(self, deck: DeckRow, lesson: str) -> None:
        super().__init__()
        self._deck, self._lesson = deck, lesson
        self._scroll = VerticalScroll(Document(lesson, deck.macros), classes="column")

    def body(self) -> ComposeResult:
        yield self._scroll

    def on_mount(self) -> None:
        self.set_heading(self._deck.title, "Lesson")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "media":
            return bool(markdown.media(self._lesson))
        return action != "lab" or "prior" in self._lesson

    def action_close(self) -> None:
        self.dismiss()

    def action_page_down(self) -> None:
        self._scroll.scroll_relative(y=self._scroll.size.height - 2, animate=False)

    def action_media(self) -> None:
        for path in markdown.media(self._lesson):
            media.open_in_viewer(self._deck.folder, path)

    def action_lab(self) -> None:
        from quizapp.tui.lab import LabScreen

        self.app.push_screen(LabScreen())
