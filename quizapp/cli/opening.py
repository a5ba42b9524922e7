"""What commands that use the library share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click
from click.shell_completion import CompletionItem

from quizapp.cli.terminal import progress_bar, tell
from quizapp.errors import QuizappError

if TYPE_CHECKING:
    from quizapp.study.library import Library


@contextmanager
def current_library() -> Iterator["Library"]:
    """The library, with any edits to its deck files taken in."""
    from quizapp.study import shelf
    from quizapp.study.library import Library

    with Library.open() as library:
        with progress_bar() as progress:
            shelf.refresh(library, progress)
        for deck in shelf.listed(library):
            if deck.fault:
                tell(f"{shelf.trouble(deck)}\n  {deck.fault.splitlines()[0]}")
        yield library


def complete_deck(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    """Shell completion for a DECK argument: names in the library, or else paths."""
    from quizapp.study import shelf
    from quizapp.study.library import Library
    from quizapp.typeset.safe import printable

    try:
        with Library.open() as library:
            names = {each.name for each in shelf.listed(library)}
            names |= {each.name for each in shelf.sources(library).values()}
    except (QuizappError, OSError):
        names = set()
    items = [CompletionItem(printable(name)) for name in sorted(names) if name.startswith(typed)]
    return items or [CompletionItem(typed, type="file")]


def as_minutes(typed: str) -> float:
    """The type of a --minutes option."""
    from quizapp.study.exams import read_minutes

    try:
        return read_minutes(typed)
    except QuizappError as error:
        raise ValueError(error) from None
