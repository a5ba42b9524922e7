"""A card's state, and everything that has happened to it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from quizapp.phrases import counted, duration, span, when
from quizapp.scheduling.days import to_date
from quizapp.study.card_history import CardHistory, Happening, history_of
from quizapp.study.library import Library
from quizapp.tui.dialog import Dialog
from quizapp.tui.document import Document, Passage
from quizapp.tui.rating_bar import COLOURS
from quizapp.typeset.markdown import one_line
from quizapp.typeset.safe import printable_line

_MOST_SHOWN = 200


class HistoryDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("i,q,enter", "back", show=False)]

    def __init__(self, library: Library, key: int) -> None:
        super().__init__("History")
        self._history, self._today = history_of(library, key), library.today()

    def body(self) -> ComposeResult:
        latest = self._history.happenings[::-1][:_MOST_SHOWN]
        rows = [_row(happening)._replace(tight=index > 0) for index, happening in enumerate(latest)]
        yield Document([Passage(_standing(self._history, self._today)), *rows])


def _standing(history: CardHistory, today: int) -> str:
    state = history.state
    if state.due is None:
        sentences = ["This card is **new**."]
    else:
        counts = f"{counted(state.reviews, 'review')}, {counted(state.lapses, 'lapse')}"
        sentences = [f"Due **{when(state.due - today)}**, on {to_date(state.due)}. {counts}."]
    if history.recall is not None:
        sentences.append(f"The chance that you recall it now is about **{history.recall:.0%}**.")
    return " ".join(sentences + ["It is suspended."] * state.suspended)


def _row(happening: Happening) -> Passage:
    day, what, rating, days, seconds, typed, mistake = happening
    lead = Content.assemble(
        (f"{to_date(day)}  ", "$text-muted"),
        (f"{rating.name.title():<6}", f"bold $text-{COLOURS[rating]}") if rating else "",
        f"{'' if days is None else '→ ' + span(days):<9}" if what == "Review" else f"{what:<9}",
        (f"{duration(seconds):>6}  ", "$text-muted") if seconds else "",
    )
    answer = Content(printable_line("; ".join(typed)))
    if mistake:
        answer += Content.styled(f"  ({one_line(mistake)})", "$text-muted")
    return Passage(answer or Content(" "), lead=lead)
