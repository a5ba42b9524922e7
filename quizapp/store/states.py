"""What the log adds up to: each card's state, and totals per day and deck."""

from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass, fields
from operator import attrgetter

from sqlalchemy import Connection, select

from quizapp.store import bulk
from quizapp.store.tables import cards, totals

NO_DECK = 0


@dataclass(slots=True)
class State:
    """A card is new while it has no `due`. `seconds` is its usual time to answer."""

    due: int | None = None
    last_time: int | None = None
    last_day: int | None = None
    stability: float | None = None
    fast: float | None = None
    difficulty: float | None = None
    reviews: int = 0
    lapses: int = 0
    seconds: float | None = None
    suspended: bool = False
    flagged: bool = False
    buried_until: int = 0
    corrected: bool = False


@dataclass(slots=True)
class Total:
    """`tested` counts each known card's first answer of the day, `forgotten` the missed ones."""

    answers: int = 0
    misses: int = 0
    introduced: int = 0
    tested: int = 0
    forgotten: int = 0
    ms: int = 0
    miss_ms: int = 0

    def __neg__(self) -> "Total":
        return Total(*(-count for count in astuple(self)))


Totals = Mapping[tuple[int, int], Total]
"""By day and deck."""

_STATE_NAMES = [field.name for field in fields(State)]
_TOTAL_NAMES = [field.name for field in fields(Total)]
STATE_COLUMNS = [cards.c[name] for name in _STATE_NAMES]


def load(connection: Connection, keys: Iterable[int]) -> dict[int, State]:
    query = select(cards.c.key, *STATE_COLUMNS).where(bulk.among(cards.c.key, keys))
    return {row[0]: State(*row[1:]) for row in bulk.rows(connection, query)}


def save(connection: Connection, states: Mapping[int, State]) -> None:
    values = attrgetter(*_STATE_NAMES)
    rows = [(key, *values(state)) for key, state in states.items()]
    bulk.put(connection, cards, ("key", *_STATE_NAMES), rows)


def decks_of(connection: Connection, keys: Iterable[int]) -> dict[int, int]:
    """The deck that each card's totals count toward."""
    query = select(cards.c.key, cards.c.deck).where(bulk.among(cards.c.key, keys))
    return {key: deck or NO_DECK for key, deck in bulk.rows(connection, query)}


def add_totals(connection: Connection, changes: Totals, sign: int = 1) -> None:
    values = attrgetter(*_TOTAL_NAMES)
    rows = sorted(
        (*place, *values(total if sign > 0 else -total)) for place, total in changes.items()
    )
    sums = ", ".join(f"{name} = {name} + excluded.{name}" for name in _TOTAL_NAMES)
    bulk.insert(connection, totals, ("day", "deck", *_TOTAL_NAMES), rows, f"DO UPDATE SET {sums}")
    if sign < 0:
        days = {day for day, _ in changes}
        emptied = totals.delete().where(bulk.among(totals.c.day, days), totals.c.answers == 0)
        connection.execute(emptied)


def totals_on(connection: Connection, day: int) -> dict[int, Total]:
    """One day's totals, by deck."""
    query = select(totals).where(totals.c.day == day)
    return {row[1]: Total(*row[2:]) for row in bulk.rows(connection, query)}
