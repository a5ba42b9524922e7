"""The end of a session: how it went, and what else there is to do."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content

from quizapp.phrases import counted, duration, undid, when
from quizapp.scheduling.rating import Rating
from quizapp.study.session import MORE_NEW_CARDS, Request, Session
from quizapp.tui.document import Document, Passage
from quizapp.tui.meter import meter
from quizapp.tui.page import Frame
from quizapp.tui.rating_bar import COLOURS

_MISTAKES_SHOWN = 3


class SummaryScreen(Frame):
    """`outcome` is what to study next, a note on what was undone, or None to stop."""

    HEADING = "Summary"
    DEFAULT_CSS = """
    SummaryScreen VerticalScroll { align: center middle; }
    SummaryScreen Document { width: 56; max-width: 100%; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "close", "Finish"),
        Binding("c", "carry_on", "Carry on", tooltip="Study the rest of today's cards"),
        Binding("n", "more", f"{MORE_NEW_CARDS} more new", tooltip="Go past the daily limit"),
        Binding("p", "practise", "Practise", tooltip="Drill these decks; no schedule changes"),
        Binding("u,ctrl+z", "undo", "Undo", tooltip="Take back the last answer"),
        Binding("q", "back", show=False),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.outcome: Request | str | None = None
        self._session = session
        self._rest = replace(session.request, limit=None, minutes=None, extra_new=0)
        self._waiting = 0 if session.is_practice else Session(session.library, self._rest).remaining
        self._offered = {
            "carry_on": bool(self._waiting),
            "more": not self._waiting and not session.request.keys and session.has_more_new(),
            "practise": bool(session.request.keys or any(deck.size for deck in session.chosen)),
            "undo": bool(session.answers),
        }

    def body(self) -> ComposeResult:
        yield VerticalScroll(Document(list(self._passages())))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._offered.get(action, True)

    def action_close(self) -> None:
        self.dismiss()

    def action_carry_on(self) -> None:
        self._end_with(self._rest)

    def action_more(self) -> None:
        self._end_with(replace(self._rest, practice=False, extra_new=MORE_NEW_CARDS))

    def action_practise(self) -> None:
        self._end_with(replace(self._rest, practice=True))

    def action_undo(self) -> None:
        self._end_with(undid(self._session.undo()))

    def _end_with(self, outcome: Request | str) -> None:
        self.outcome = outcome
        self.dismiss()

    def _passages(self) -> Iterator[Passage]:
        session = self._session
        yield Passage(self._headline(), "bold $text-success" if session.answers else "bold")
        if session.answers:
            yield from _results(session)
        if self._waiting:
            yield Passage(f"{counted(self._waiting, 'card')} still to do today.")
        elif not session.is_practice and (upcoming := session.next_due()):
            yield Passage(f"Next up: {counted(upcoming[1], 'card')} {when(upcoming[0])}.")
        offers = {
            "carry_on": ("c", "carries on with them"),
            "more": ("n", f"brings {MORE_NEW_CARDS} more new cards"),
            "practise": ("p", "practises without changing any schedule"),
        }
        shown = [offer for action, offer in offers.items() if self._offered[action]]
        for index, (key, text) in enumerate(shown):
            lead = Content.styled(f"{key} ", "bold $text-primary")
            yield Passage(text, "$text-muted", lead, tight=index > 0)

    def _headline(self) -> str:
        session = self._session
        if not session.answers:
            return "There is nothing to practise here" if session.is_practice else "Nothing is due"
        if session.is_practice:
            return "✓ Practice done"
        return "✓ Session done" if self._waiting else "✓ Done for today"


def _results(session: Session) -> Iterator[Passage]:
    answers = session.answers
    cards, new = len({a.key for a in answers}), len({a.key for a in answers if a.was_new})
    of_which = f", {new} of them new," if new and not session.is_practice else ""
    yield Passage(f"{counted(cards, 'card')}{of_which} in {duration(session.seconds)}.")
    counts = Counter(answer.rating for answer in answers)
    for rating in Rating:
        bar = meter(counts[rating] / len(answers), 36, f"$text-{COLOURS[rating]}")
        row = Content.assemble(f"{rating.name.title():<7}", bar, f"{counts[rating]:>5}")
        yield Passage(row, tight=rating is not Rating.AGAIN)
    mistakes = Counter(answer.mistake for answer in answers if answer.mistake)
    if mistakes:
        yield Passage("Watch out for", "bold")
    for name, count in mistakes.most_common(_MISTAKES_SHOWN):
        yield Passage(name, lead=Content.styled(f"{count}× ", "$text-muted"), tight=True)
