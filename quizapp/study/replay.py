"""What a card's log adds up to."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter

from quizapp.scheduling.rating import Rating
from quizapp.store.events import Event, Kind
from quizapp.store.states import State, Total

Tally = defaultdict[tuple[int, int], Total]

_PACE_WEIGHT = 0.3
# Plain numbers, since looking up an enum's member a million times is slow.
_REVIEW, _UNDO, _AGAIN = Kind.REVIEW.value, Kind.UNDO.value, Rating.AGAIN.value
_kind_of = itemgetter(Event._fields.index("kind"))


def undo_detail(target: Event) -> str:
    return json.dumps([target.time, target.device])


def logs(events: Sequence[Event]) -> Iterator[tuple[int, list[Event]]]:
    """Each card's events that still count, from events sorted by card and time."""
    for key, group in groupby(events, itemgetter(0)):
        log = list(group)
        yield key, (_in_force(log) if max(map(_kind_of, log)) >= _UNDO else log)


def _in_force(log: list[Event]) -> list[Event]:
    """Without what was undone, and with a correction once, however many machines noticed it."""
    undone = {event.detail for event in log if event.kind == Kind.UNDO}
    first_notice = {e.detail: e for e in reversed(log) if e.kind == Kind.CORRECT}
    return [
        event
        for event in log
        if event.kind != Kind.UNDO
        and not (undone and undo_detail(event) in undone)
        and (event.kind != Kind.CORRECT or first_notice[event.detail] is event)
    ]


def fold(
    events: Sequence[Event], decks: Mapping[int, int]
) -> tuple[dict[int, State], Tally, list[Event]]:
    """States without their memory, totals, and the reviews that memory is to be replayed from."""
    states: dict[int, State] = {}
    tally: Tally = defaultdict(Total)
    remembered: list[Event] = []
    for key, log in logs(events):
        state = states[key] = State()
        deck, start = decks[key], len(remembered)
        for event in log:
            if event.kind == _REVIEW:
                count_review(state, event, tally[event.day, deck])
                remembered.append(event)
            else:
                _apply(state, event)
                if event.kind == Kind.RESET:
                    del remembered[start:]
    return states, tally, remembered


def add_memory(
    states: Mapping[int, State], reviews: Sequence[Event], parameters: Sequence[float]
) -> None:
    if not reviews:
        return
    from quizapp.scheduling.memory import replay

    keys = [event.card for event in reviews]
    times, ratings = [event.time for event in reviews], [event.value or 0 for event in reviews]
    memory = [values.tolist() for values in replay(parameters, keys, times, ratings)]
    for key, stability, fast, difficulty in zip(dict.fromkeys(keys), *memory, strict=True):
        state = states[key]
        state.stability, state.fast, state.difficulty = stability, fast, difficulty


def count_review(state: State, review: Event, total: Total) -> None:
    """Bring a card's state and its day's total past one review, all but the memory."""
    missed = review.value == _AGAIN
    if state.last_day is None:
        total.introduced += 1
    elif review.day > state.last_day:
        total.tested += 1
        total.forgotten += missed
        state.lapses += missed
    total.answers += 1
    total.misses += missed
    if review.duration:
        total.ms += review.duration
        total.miss_ms += review.duration * missed
        seconds = review.duration / 1000
        usual = state.seconds or seconds
        state.seconds = usual + _PACE_WEIGHT * (seconds - usual)
    state.reviews += 1
    state.last_time, state.last_day = review.time, review.day
    state.due = review.day + 1 if review.due is None else review.due
    state.corrected = False


def _apply(state: State, event: Event) -> None:
    match event.kind:
        case Kind.SUSPEND:
            state.suspended = bool(event.value)
        case Kind.FLAG:
            state.flagged = bool(event.value)
        case Kind.BURY:
            state.buried_until = event.due or 0
        case Kind.SET_DUE:
            state.due = event.due
        case Kind.CORRECT if state.due is not None and event.due is not None:
            state.due, state.corrected = min(state.due, event.due), True
        case Kind.RESET:
            state.due = state.last_time = state.last_day = None
            state.lapses, state.corrected = 0, False
