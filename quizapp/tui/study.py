"""The study screen."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.reactive import Reactive
from textual.widget import Widget

from quizapp.phrases import undid, when
from quizapp.scheduling.rating import Rating
from quizapp.study import actions, media, shelf
from quizapp.study.library import Library
from quizapp.study.session import Request, Session
from quizapp.study.turn import Turn
from quizapp.tui.meter import meter
from quizapp.tui.page import Page
from quizapp.tui.rating_bar import RatingBar
from quizapp.tui.turn_view import TurnView

_WHILE_TYPING = {"f2": "edit", "f3": "bury", "f4": "suspend", "f5": "flag", "f6": "history"}


class SessionMeter(Widget):
    share = 0.0

    def render(self) -> Content:
        return meter(self.share, self.size.width)


class StudyScreen(Page):
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    StudyScreen {
        align-vertical: middle;

        SessionMeter { height: 1; }
        TurnView { max-height: 38; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "reveal", "Show answer", tooltip="Show the answer"),
        Binding(
            "enter", "check", "Check", priority=True, tooltip="Check; leave it empty to give up"
        ),
        Binding("enter", "accept", "Accept", tooltip="Accept the suggested rating"),
        Binding("space", "proceed", show=False),
        *(Binding(key, f"rate({key})", "Rate: Again, Hard, Good, Easy", False) for key in "1234"),
        Binding("h,tab", "hint", "Hint", tooltip="Show the hint"),
        Binding("w,ctrl+n", "example", "Example", tooltip="See it worked with other numbers"),
        Binding("o,ctrl+o", "media", "Open media", tooltip="Open the card's images and sounds"),
        Binding("u,ctrl+z", "undo", "Undo", tooltip="Undo, as far back as you like"),
        Binding("l,ctrl+l", "lesson", "Lesson", tooltip="Read the deck's lesson"),
        Binding("e", "edit", "Edit", tooltip="Open the card in your editor"),
        Binding("b", "bury", "Bury", tooltip="Put the card off until tomorrow"),
        Binding("s", "suspend", "Suspend", tooltip="Set the card aside until you want it"),
        Binding("f", "flag", "Flag", False, tooltip="Flag the card, or take the flag off"),
        Binding("i", "history", "History", False, tooltip="Show the card's history"),
        *(
            Binding(key, action, action.title(), show=False)
            for key, action in _WHILE_TYPING.items()
        ),
        Binding("up", "move(-1)", "Up", False, tooltip="Scroll, or move through the options"),
        Binding("down", "move(1)", "Down", False, tooltip="Scroll, or move through the options"),
        Binding("pageup", "turn_page(-1)", show=False),
        Binding("pagedown", "turn_page(1)", show=False),
        Binding("q", "back", show=False),
    ]

    # The focus moves with nearly every key, and by default that repaints the whole screen.
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)

    def __init__(self, library: Library, request: Request) -> None:
        super().__init__(library)
        self._session = Session(library, request)
        self._turn: Turn | None = None
        self._meter, self._view = SessionMeter(classes="column"), TurnView()
        self._ratings = RatingBar(classes="column")

    def body(self) -> ComposeResult:
        yield from (self._meter, self._view, self._ratings)

    def on_mount(self) -> None:
        self._advance()

    def on_screen_suspend(self) -> None:
        if self._turn:
            self._turn.note_activity()

    def on_screen_resume(self) -> None:
        if self._turn:
            self._turn.skip_time()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        turn = self._turn
        if turn is None:
            return action in ("back", "help")
        match action:
            case "reveal":
                return not turn.is_answered and not self._view.is_typing
            case "check":
                return self._view.is_typing
            case "accept":
                return turn.is_answered and turn.suggestion is not None
            case "rate":
                return turn.is_answered
            case "hint":
                return not turn.is_answered and turn.hint is not None
            case "example":
                return not turn.is_answered and turn.is_problem
            case "media":
                return bool(media.shown_in(turn))
            case "lesson":
                return bool(turn.deck.has_lesson)
        return True

    @property
    def turn(self) -> Turn:
        assert self._turn
        return self._turn

    def action_reveal(self) -> None:
        self.turn.submit("")
        self._show()

    def action_check(self) -> None:
        if retry := self.turn.submit(self._view.field.input.value):
            self._view.refuse(retry.message)
        else:
            self._show()

    def action_accept(self) -> None:
        if self.turn.suggestion:
            self.action_rate(self.turn.suggestion)

    def action_proceed(self) -> None:
        (self.action_accept if self.turn.is_answered else self.action_reveal)()

    def action_rate(self, value: int) -> None:
        turn, rating = self.turn, Rating(value)
        days = self._session.rate(turn, rating)
        if days is None:
            note = "Practice leaves the schedule as it is."
        else:
            note = f"That card returns {when(days) if days else 'in this session'}."
        if self._session.is_leech(turn, rating):
            self._point_out_leech(turn)
        else:
            self._advance(f"{rating.name.title()}. {note}")

    def action_hint(self) -> None:
        self.turn.helped = True
        self._view.show_hint()

    def action_example(self) -> None:
        from quizapp.questions.draw import worked_example
        from quizapp.tui.example import ExampleScreen

        if example := worked_example(self.turn.question, self._session.rng):
            self.turn.helped = True
            self.app.push_screen(ExampleScreen(example, self.turn.deck.macros))
        else:
            self._say("This problem has no other numbers to show.")

    def action_media(self) -> None:
        for path in media.shown_in(self.turn):
            media.open_in_viewer(self.turn.deck.folder, path)

    def action_undo(self) -> None:
        if undone := self._session.undo():
            self._advance(undid(undone))
        else:
            self._say(undid(None))

    def action_lesson(self) -> None:
        self._open_lesson(shelf.lesson(self.library, self.turn.deck) or "")

    def action_edit(self) -> None:
        self._edit(self.turn)

    def action_bury(self) -> None:
        self._session.bury(self.turn.stored.key)
        self._advance("Buried until tomorrow.")

    def action_suspend(self) -> None:
        self._suspend(self.turn)

    def action_flag(self) -> None:
        state = self.turn.stored.state
        actions.flag(self.library, [self.turn.stored.key], on=not state.flagged)
        state.flagged = not state.flagged
        self._view.rewrite()

    def action_history(self) -> None:
        from quizapp.tui.history import HistoryDialog

        self.app.push_screen(HistoryDialog(self.library, self.turn.stored.key))

    def action_move(self, rows: int) -> None:
        self.turn.note_activity()
        self._view.move(rows)

    def action_turn_page(self, pages: int) -> None:
        self._view.scroll_relative(y=pages * (self._view.size.height - 2), animate=False)

    def _advance(self, note: str = "") -> None:
        session = self._session
        self._turn = None  # Should the next card fail to load, this one must not be rated twice.
        self._turn = turn = session.next_turn()
        while session.notices:
            self.notify(session.notices.pop(0), severity="warning", timeout=10)
        self._meter.share = session.passed / max(session.passed + session.remaining, 1)
        self._meter.refresh()
        self._ratings.note(note)
        self._show()
        if turn is None:
            self._finish()
            return
        mode = "Practice · " * session.is_practice
        self.set_heading(turn.deck.title, f"{mode}{session.passed} done · {session.remaining} left")
        if lesson := session.unread_lesson(turn):
            self._open_lesson(lesson)

    def _show(self) -> None:
        self._view.show(self._turn)
        if self._turn and self._turn.is_answered:
            self._ratings.offer(self._session.intervals(self._turn), self._turn.suggestion)
        self.key_bar.update()

    def _say(self, note: str) -> None:
        (self.notify if self.turn.is_answered else self._ratings.note)(note)

    def _open_lesson(self, lesson: str) -> None:
        from quizapp.tui.lesson import LessonScreen

        self.app.push_screen(LessonScreen(self.turn.deck, lesson))

    def _suspend(self, turn: Turn) -> None:
        self._session.suspend(turn.stored.key)
        self._advance("Suspended. The browser brings it back.")

    def _edit(self, turn: Turn) -> None:
        from quizapp.tui.editor import edit

        def resume() -> None:
            self._session.reload()
            if turn is self._turn and (same := self._session.retaken(turn)):
                self._turn = same
                self._ratings.note("")
                self._show()
            else:
                self._advance()

        edit(self.app, self.library, turn.deck.path, turn.stored.line, resume)

    def _point_out_leech(self, turn: Turn) -> None:
        from quizapp.tui.leech import LeechDialog

        def decided(choice: str | None) -> None:
            if choice == "suspend":
                self._suspend(turn)
                return
            self._advance()
            if choice == "edit":
                self._edit(turn)

        self._turn = None
        self.app.push_screen(LeechDialog(turn), decided)

    def _finish(self) -> None:
        from quizapp.tui.summary import SummaryScreen

        summary = SummaryScreen(self._session)

        def resume(_: None) -> None:
            if summary.outcome is None:
                self.call_later(self.action_back)
            elif isinstance(summary.outcome, Request):
                self._session = Session(self.library, summary.outcome)
                self._advance()
            else:
                self._advance(summary.outcome)

        self.app.push_screen(summary, resume)
