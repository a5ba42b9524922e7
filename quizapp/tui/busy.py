"""Long work in a thread, behind a progress bar."""

from collections.abc import Callable
from typing import Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Static

from quizapp.errors import QuizappError, describe
from quizapp.progress import Progress
from quizapp.study.upkeep import DamagedError
from quizapp.tui.meter import meter
from quizapp.typeset.safe import printable

Result = TypeVar("Result")

_TICK_SECONDS = 0.15
_WIDTH = 44


class Busy(ModalScreen[Result], Generic[Result]):
    """Push it with a callback, which gets the work's result, or None if the work failed.

    Quick work ends before the box appears.
    """

    DEFAULT_CSS = """
    Busy {
        align: center middle;
        background: transparent;

        Static {
            display: none;
            width: auto;
            padding: 1 2;
            background: $surface;
            border: round $primary;
        }
    }
    """

    def __init__(self, work: Callable[[Progress], Result]) -> None:
        super().__init__()
        self._work = work
        self._reached = ("Working", 0, 1)

    def compose(self) -> ComposeResult:
        yield Static()

    def on_mount(self) -> None:
        self.set_interval(_TICK_SECONDS, self._show)
        self.run_worker(self._run, thread=True)

    def on_key(self, event: events.Key) -> None:
        event.stop()

    def _run(self) -> None:
        result = None
        try:
            result = self._work(self._note)
        except DamagedError:
            raise
        except (QuizappError, OSError) as error:
            self.app.notify(describe(error), severity="error", timeout=10)
        self.call_later(self._finish, result)

    def _finish(self, result: Result | None) -> None:
        self.dismiss(result)

    def _note(self, task: str, done: int, total: int) -> None:
        self._reached = task, done, total

    def _show(self) -> None:
        task, done, total = self._reached
        box = self.query_one(Static)
        box.display = True
        box.update(Content(f"{printable(task)}…\n") + meter(done / max(total, 1), _WIDTH))
