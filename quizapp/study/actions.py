"""What a learner can do to cards besides answering them. Each can be undone."""

from collections.abc import Callable, Collection

from quizapp.store import states
from quizapp.store.events import Kind
from quizapp.study.journal import act
from quizapp.study.library import Library

OnCards = Callable[[Library, Collection[int]], str]
"""Does something to cards and says what, such as "Suspended"."""


def suspend(library: Library, keys: Collection[int], on: bool = True) -> str:
    act(library, "suspend" if on else "unsuspend", keys, Kind.SUSPEND, value=int(on))
    return "Suspended" if on else "Brought back"


def flag(library: Library, keys: Collection[int], on: bool = True) -> str:
    act(library, "flag" if on else "unflag", keys, Kind.FLAG, value=int(on))
    return "Flagged" if on else "Unflagged"


def toggle_suspended(library: Library, keys: Collection[int]) -> str:
    return suspend(library, keys, on=not _all_are(library, keys, "suspended"))


def toggle_flagged(library: Library, keys: Collection[int]) -> str:
    return flag(library, keys, on=not _all_are(library, keys, "flagged"))


def bury(library: Library, keys: Collection[int]) -> None:
    """Hide cards until tomorrow."""
    act(library, "bury", keys, Kind.BURY, due=library.today() + 1)


def reset(library: Library, keys: Collection[int]) -> str:
    """Make cards new again. Their past answers stay in the statistics."""
    act(library, "reset", keys, Kind.RESET)
    return "Reset"


def _all_are(library: Library, keys: Collection[int], quality: str) -> bool:
    with library.database.read() as connection:
        return all(getattr(state, quality) for state in states.load(connection, keys).values())
