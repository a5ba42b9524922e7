"""What a learner can do to cards besides answering them. Each can be undone."""

from collections.abc import Collection

from quizapp.store.events import Kind
from quizapp.study.journal import act
from quizapp.study.library import Library


def suspend(library: Library, keys: Collection[int], on: bool = True) -> None:
    act(library, "suspend" if on else "unsuspend", keys, Kind.SUSPEND, value=int(on))


def flag(library: Library, keys: Collection[int], on: bool = True) -> None:
    act(library, "flag" if on else "unflag", keys, Kind.FLAG, value=int(on))


def bury(library: Library, keys: Collection[int]) -> None:
    """Hide cards until tomorrow."""
    act(library, "bury", keys, Kind.BURY, due=library.today() + 1)


def reset(library: Library, keys: Collection[int]) -> None:
    """Make cards new again. Their past answers stay in the statistics."""
    act(library, "reset", keys, Kind.RESET)
