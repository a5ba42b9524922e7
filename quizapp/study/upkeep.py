"""Chores around a study session. None may stop it, so a failure comes back as a warning."""

from collections.abc import Callable

from quizapp.errors import QuizappError, describe
from quizapp.store.database import DamagedError as DamagedError
from quizapp.study import backups
from quizapp.study.library import Library


def before_study(library: Library) -> list[str]:
    return []


def after_study(library: Library) -> list[str]:
    return _attempt("Today's backup failed", lambda: backups.daily(library.home))


def _attempt(failure: str, chore: Callable[[], object]) -> list[str]:
    try:
        chore()
    except DamagedError:
        raise
    except (QuizappError, OSError) as error:
        return [f"{failure}: {describe(error)}"]
    return []
