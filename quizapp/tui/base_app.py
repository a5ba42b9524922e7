"""What every full-screen program of ours shares: its look, and how it fails."""

from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.command import CommandPalette
from textual.worker import WorkerFailed

from quizapp.errors import QuizappError, describe
from quizapp.study.upkeep import DamagedError
from quizapp.tui.ordered_keys import OrderedKeysApp
from quizapp.tui.themes import DARK, LIGHT
from quizapp.typeset.safe import printable


class BaseApp(OrderedKeysApp):
    """`failure` is what ended the program, if that was not a bug, for the caller to report."""

    TITLE = "quizapp"
    CSS_PATH = "app.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", "Quit", show=False),
        Binding("ctrl+q", "quit", "Quit", show=False, priority=True),
        Binding("pageup,pagedown", "stay", show=False, priority=True),
    ]

    def __init__(self, theme: str = DARK.name) -> None:
        super().__init__()
        self.failure: BaseException | None = None
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = theme if theme in self.available_themes else DARK.name

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "stay" or isinstance(self.screen, CommandPalette)

    def action_stay(self) -> None:
        """Paging through Textual's palette fails while its list is being refilled."""

    def notify(self, message: str, **options: Any) -> None:
        """A message is never markup, since it may quote a card."""
        super().notify(printable(message), **{**options, "markup": False})

    async def run_action(self, *args: Any, **options: Any) -> bool:
        """An action that fails, on a full disk say, leaves the screen as it was and says why."""
        try:
            return await super().run_action(*args, **options)
        except DamagedError:
            raise
        except (QuizappError, OSError) as error:
            self.notify(describe(error), severity="error", timeout=10)
            return True

    def _handle_exception(self, error: Exception) -> None:
        cause = error.error if isinstance(error, WorkerFailed) else error
        if isinstance(cause, (QuizappError, OSError)):
            self.failure = cause
            self.exit()
        elif self.return_code is None:  # Once quitting, late callbacks find their screens gone.
            super()._handle_exception(error)
