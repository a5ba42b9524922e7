"""Hand the terminal to the full-screen interface."""

import sys
from typing import TYPE_CHECKING

from quizapp.cli.terminal import progress_bar, tell
from quizapp.errors import QuizappError

if TYPE_CHECKING:
    from quizapp.study.library import Library
    from quizapp.study.session import Request


def has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def require_terminal() -> None:
    if not has_terminal():
        raise QuizappError("This needs a terminal. In a pipe, use 'quizapp study --plain'.")


def open_app(library: "Library", request: "Request | None" = None) -> None:
    """Open the home screen, or go straight to studying."""
    from quizapp.study import upkeep
    from quizapp.tui.app import QuizApp

    with progress_bar() as progress:
        warnings = upkeep.before_study(library, progress)
    app = QuizApp(library, request, warnings)
    app.run()
    if app.failure:
        raise app.failure
    with progress_bar() as progress:
        warnings = upkeep.after_study(library, progress)
    for warning in warnings:
        tell(warning)
    sys.exit(app.return_code)
