"""Print results and messages. Everything passes through here, so no text can steer the terminal."""

import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import click

from quizapp.progress import Progress, silent
from quizapp.typeset.safe import printable

_QUIET_SECONDS = 0.3


def show(text: str = "", *, bold: bool = False, dim: bool = False) -> None:
    """A result, on standard output."""
    text = printable(text)
    if (bold or dim) and not os.environ.get("NO_COLOR"):
        text = click.style(text, bold=bold or None, dim=dim or None)
    click.echo(text)


def show_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def tell(message: str) -> None:
    """A message, on standard error."""
    click.echo(printable(message), err=True)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar on standard error, which appears only once the work has taken a noticeable time."""
    if not sys.stderr.isatty():
        yield silent
        return
    start = time.monotonic()
    bar = None

    def report(task: str, done: int, total: int) -> None:
        nonlocal bar
        if bar is None:
            if time.monotonic() - start < _QUIET_SECONDS:
                return
            from rich import progress
            from rich.console import Console

            label = progress.TextColumn("{task.description}", markup=False)
            columns = (label, progress.BarColumn(), progress.TaskProgressColumn())
            bar = progress.Progress(*columns, console=Console(stderr=True), transient=True)
            stack.enter_context(bar).add_task(task)
        bar.update(bar.task_ids[0], description=printable(task), completed=done, total=total)

    with ExitStack() as stack:
        yield report
