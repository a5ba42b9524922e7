"""Chores around a study session. None may stop it, so a failure comes back as a warning."""

import os
import subprocess
import sys
from collections.abc import Callable

from quizapp.errors import QuizappError, describe
from quizapp.progress import Progress, silent
from quizapp.store.database import DamagedError as DamagedError
from quizapp.study import backups, fitting
from quizapp.study.library import Library


def before_study(library: Library, progress: Progress = silent) -> list[str]:
    return _sync(library, progress)


def after_study(library: Library, progress: Progress = silent) -> list[str]:
    warnings = _sync(library, progress)
    progress("Backing up", 0, 1)
    warnings += _attempt("Today's backup failed", lambda: backups.daily(library.home))
    return warnings + _attempt("The memory model was not refitted", lambda: _start_fit(library))


def _start_fit(library: Library) -> None:
    """If the log has grown enough, refit in a process of its own, so that nobody waits for it."""
    if not fitting.is_due(library):
        return
    subprocess.Popen(
        [sys.executable, "-P", "-m", "quizapp", "fit"],
        env={**os.environ, "QUIZAPP_HOME": str(library.home.folder)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


def _sync(library: Library, progress: Progress) -> list[str]:
    if not (folder := library.sync_folder()):
        return []
    from quizapp.study.sync import sync

    return _attempt("Not synced", lambda: sync(library, folder, progress))


def _attempt(failure: str, chore: Callable[[], object]) -> list[str]:
    try:
        chore()
    except DamagedError:
        raise
    except (QuizappError, OSError) as error:
        return [f"{failure}: {describe(error)}"]
    return []
