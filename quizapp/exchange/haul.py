"""What an import finds in a file, whatever its format, before anything is written."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from quizapp.decks.entries import Deck, Entry
from quizapp.exchange.media import Media

_MOST_LISTED = 50

RESET = 0
"""The rating of a `Logged` row that says the card was made new again."""

Logged = tuple[int, int, int, int, bool]
"""Time in ms, rating, ms taken, seconds until next due, and whether it was mere practice."""


class Past(NamedTuple):
    """What happened to a card elsewhere. `due` is a study day, or a time in ms within one."""

    log: list[Logged]
    due: date | int | None
    suspended: bool
    flagged: bool
    changed: int


class Origin(NamedTuple):
    """One card of an imported deck, and the name that it has where it came from."""

    entry: int
    facet: int
    alias: str
    past: Past | None


@dataclass
class FoundDeck:
    """`place` is the deck's name after those of the decks that hold it."""

    place: tuple[str, ...]
    deck: Deck
    origins: list[Origin] = field(default_factory=list)
    unfinished: list[Entry] = field(default_factory=list)


class Remarks:
    """Things that the user should hear about, gathered under their reasons."""

    def __init__(self) -> None:
        self.by_reason: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, reason: str, thing: str) -> None:
        self.by_reason[reason].append(thing)

    def lines(self, verb: str = "") -> Iterator[str]:
        for reason, things in self.by_reason.items():
            yield f"{verb} {reason} ({len(things):,}):" if verb else f"{reason}:"
            distinct = list(dict.fromkeys(things))
            yield from (f"  {thing}" for thing in distinct[:_MOST_LISTED])
            if len(distinct) > _MOST_LISTED:
                yield f"  and {len(distinct) - _MOST_LISTED:,} more"


@dataclass
class Haul:
    media: Media
    decks: list[FoundDeck] = field(default_factory=list)
    skipped: Remarks = field(default_factory=Remarks)
    notes: Remarks = field(default_factory=Remarks)


def excerpt(text: str, width: int = 60) -> str:
    """Enough of a text, on one line, to recognise it by."""
    line = " ".join(text[: 4 * width].split())
    return line if len(line) <= width else f"{line[: width - 1]}…"
