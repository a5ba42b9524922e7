"""Set an exam's date and budget, and see what they should achieve."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.timer import Timer
from textual.widgets import Input

from quizapp.errors import QuizappError
from quizapp.scheduling.days import to_date
from quizapp.study import exams
from quizapp.study.exam_forecast import Forecast, forecast, percent, suggested_minutes
from quizapp.study.exams import Booking
from quizapp.study.library import Library
from quizapp.study.shelf import DeckRow
from quizapp.tui.document import RULE, Document, Passage
from quizapp.tui.form import Field
from quizapp.tui.meter import meter
from quizapp.tui.page import Page
from quizapp.typeset.safe import printable

_PAUSE_SECONDS = 0.2
_INTRODUCTION = (
    "Until the date, each day's minutes go to the cards that raise your recall in the exam the "
    "most. Other decks carry on as usual."
)


class ExamScreen(Page):
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = "ExamScreen VerticalScroll { margin-top: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "book", "Set exam", priority=True, tooltip="Follow this plan"),
        Binding("down", "app.focus_next", "Next field", key_display="↑↓"),
        Binding("up", "app.focus_previous", show=False),
        Binding("ctrl+r", "cancel", "Remove exam", tooltip="Go back to normal scheduling"),
    ]

    def __init__(self, library: Library, decks: Sequence[DeckRow]) -> None:
        super().__init__(library)
        self._decks = decks
        self._booked = exams.involving(library, decks)
        day = str(to_date(self._booked[0].day)) if self._booked else ""
        minutes = f"{exams.booked_minutes(library, decks):g}" if self._booked else ""
        self._date = Input(day, placeholder="YYYY-MM-DD", compact=True)
        self._minutes = Input(minutes, compact=True)
        self._report = Document([RULE, Passage(_INTRODUCTION, "$text-muted")])
        self._pause: Timer | None = None

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="column", can_focus=False):
            yield Field("Date", self._date, "or the number of days from today")
            yield Field("Minutes a day", self._minutes, "empty for a suggestion")
            yield self._report

    def on_mount(self) -> None:
        self.set_heading(f"Exam on {exams.subject(self.library, self._decks)}")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "cancel" or bool(self._booked)

    def on_input_changed(self) -> None:
        if self._pause:
            self._pause.stop()
        if self._date.value:
            self._pause = self.set_timer(_PAUSE_SECONDS, self._look_ahead)

    def action_book(self) -> None:
        exams.book(self.library, self._booking(*self._typed))
        self.dismiss()

    def action_cancel(self) -> None:
        exams.cancel(self.library, self._decks)
        self.dismiss()

    @property
    def _typed(self) -> tuple[str, str]:
        return self._date.value.strip(), self._minutes.value.strip()

    def _booking(self, date: str, minutes: str) -> Booking:
        day = exams.read_day(self.library, date)
        if minutes:
            return Booking(self._decks, day, exams.read_minutes(minutes))
        return Booking(self._decks, day, suggested_minutes(self.library, self._decks, day))

    @work(thread=True)
    def _look_ahead(self) -> None:
        typed = self._typed
        try:
            passages = list(_passages(forecast(self.library, self._booking(*typed))))
        except QuizappError as error:
            passages = [Passage(Content(printable(str(error))), "$text-warning")]
        if typed == self._typed:
            self.call_later(self._report.show, [RULE, *passages])


def _passages(ahead: Forecast) -> Iterator[Passage]:
    yield Passage(ahead.date, "bold")
    yield Passage(f"{ahead.material}. Today: {ahead.today}.", tight=True)
    yield Passage("Expected recall on the day", "bold")
    for index, (label, recall) in enumerate(ahead.choices):
        bar = meter(recall, 34, "$text-muted" if index else "$text-success")
        yield Passage(Content.assemble(f"{label:24}", bar, f"{percent(recall):>7}"), tight=True)
    if ahead.warning:
        yield Passage(ahead.warning, "$text-warning", Content.styled("! ", "bold $text-warning"))
