"""One card's past, for the learner to read."""

import json
from typing import NamedTuple

from quizapp.scheduling.days import DAY_MS
from quizapp.scheduling.memory import recall
from quizapp.scheduling.rating import Rating
from quizapp.store import events, states
from quizapp.store.events import Event, Kind
from quizapp.store.states import State
from quizapp.study import replay
from quizapp.study.library import Library
from quizapp.study.reviewing import memory_of

_NAMES = {
    Kind.REVIEW: "Review",
    Kind.PRACTICE: "Practice",
    Kind.BURY: "Buried",
    Kind.RESET: "Reset to new",
    Kind.SET_DUE: "Rescheduled",
    Kind.CORRECT: "Corrected by its author",
}
_SWITCHES = {Kind.SUSPEND: ("Unsuspended", "Suspended"), Kind.FLAG: ("Unflagged", "Flagged")}


class Happening(NamedTuple):
    day: int
    what: str
    rating: Rating | None = None
    interval: int | None = None
    seconds: float = 0
    typed: tuple[str, ...] = ()
    mistake: str | None = None


class CardHistory(NamedTuple):
    """What was undone is left out."""

    state: State
    recall: float | None
    happenings: list[Happening]


def history_of(library: Library, key: int) -> CardHistory:
    with library.database.read() as connection:
        state = states.load(connection, [key])[key]
        log = dict(replay.logs(events.of_cards(connection, [key]))).get(key, [])
    chance = None
    if (memory := memory_of(state)) and state.last_time:
        elapsed = max(library.now() - state.last_time, 0) / DAY_MS
        chance = float(recall(library.parameters(), memory, elapsed))
    return CardHistory(state, chance, list(map(_happening, log)))


def _happening(event: Event) -> Happening:
    kind = Kind(event.kind)
    if kind in _SWITCHES:
        return Happening(event.day, _SWITCHES[kind][bool(event.value)])
    if kind not in (Kind.REVIEW, Kind.PRACTICE):
        return Happening(event.day, _NAMES[kind])
    return Happening(
        event.day,
        _NAMES[kind],
        Rating(event.value or Rating.AGAIN),
        None if event.due is None else event.due - event.day,
        (event.duration or 0) / 1000,
        tuple(json.loads(event.detail or "{}").get("typed", ())),
        event.mistake,
    )
