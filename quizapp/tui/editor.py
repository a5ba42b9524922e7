"""Open a deck in the learner's own editor."""

import os
import shlex
import subprocess
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from textual.app import App

from quizapp.errors import QuizappError
from quizapp.study import shelf
from quizapp.study.library import Library
from quizapp.tui.busy import Busy

_AT_LINE = {
    **dict.fromkeys(["code", "code-insiders", "codium", "cursor"], "--wait --goto {path}:{line}"),
    **dict.fromkeys(["subl", "zed"], "--wait {path}:{line}"),
    **dict.fromkeys(["hx", "helix"], "{path}:{line}"),
    **dict.fromkeys(["notepad", "open"], "{path}"),
    "notepad++": "-n{line} {path}",
}


def edit(app: App[Any], library: Library, path: str, line: int, then: Callable[[], object]) -> None:
    """Wait for the editor, take in what was saved, and call `then`."""
    command = editor_command(path, line)
    failure = None
    with nullcontext() if app.is_headless else app.suspend():
        try:
            subprocess.run(command, check=False)
        except OSError as error:
            failure = error  # Raised here, it would leave the terminal suspended.
    if failure:
        raise QuizappError(
            f"Cannot run '{command[0]}': {failure.strerror}. Set EDITOR to your editor."
        )

    def finish(_: object) -> None:
        for deck in shelf.listed(library):
            if deck.path == path and deck.fault:
                message = f"{shelf.trouble(deck)}\n{deck.fault.splitlines()[0]}"
                app.notify(message, severity="warning", timeout=15)
        then()

    app.push_screen(Busy(lambda progress: shelf.refresh(library, progress)), finish)


def editor_command(path: str, line: int) -> list[str]:
    windows = os.name == "nt"
    chosen = (os.environ.get("VISUAL") or os.environ.get("EDITOR") or "").strip()
    try:
        words = shlex.split(chosen or ("notepad" if windows else "vi"), posix=not windows)
    except ValueError as error:
        raise QuizappError(f"EDITOR cannot be read: {error}.") from None
    program = words[0].strip('"')
    arguments = _AT_LINE.get(Path(program).stem.lower(), "+{line} {path}").split()
    return [program, *words[1:], *(word.format(path=path, line=line) for word in arguments)]
