"""Turn a rating into a stored review and a due date."""

import json
from dataclasses import replace

from quizapp.scheduling.days import DAY_MS
from quizapp.scheduling.intervals import Policy, next_intervals
from quizapp.scheduling.memory import Memory, after, first
from quizapp.scheduling.rating import Rating
from quizapp.store import decks, queue, states
from quizapp.store.events import Kind
from quizapp.store.states import State
from quizapp.study import journal
from quizapp.study.library import Library
from quizapp.study.turn import Turn


def intervals(library: Library, state: State) -> dict[Rating, int]:
    """The days that each rating would give a card now."""
    settings, today = library.settings, library.today()
    with library.database.read() as connection:

        def load(earliest: int, latest: int) -> dict[int, int]:
            due = queue.load(connection, today + earliest, today + latest)
            return {day - today: count for day, count in due.items()}

        policy = Policy(library.parameters(), settings.retention, settings.longest_interval)
        return next_intervals(policy, memory_of(state), _elapsed(state, library.now()), load)


def record(library: Library, turn: Turn, rating: Rating, days: int | None) -> None:
    """Store an answer durably. Without `days` it is practice, which changes no schedule."""
    key, kind = turn.stored.key, Kind.PRACTICE if days is None else Kind.REVIEW
    with library.database.write() as connection:
        # Read again under the lock, in case another quizapp has answered this card meanwhile.
        state = states.load(connection, [key])[key]
        (event,) = journal.stamped(library, [key], kind)
        event = event._replace(
            value=rating.value,
            due=None if days is None else event.day + days,
            duration=round(turn.seconds * 1000),
            mistake=turn.mistake,
            detail=_detail(turn),
        )
        if days is not None:
            state = _remembering(library, state, event.time, rating)
            if not turn.deck.started:
                decks.change_decks(connection, [turn.deck.id], started=True)
        journal.append_answer(library, "answer", event, state)


def memory_of(state: State) -> Memory | None:
    if state.stability is None or state.fast is None or state.difficulty is None:
        return None
    return Memory(state.stability, state.fast, state.difficulty)


def _remembering(library: Library, state: State, time: int, rating: Rating) -> State:
    before, w = memory_of(state), library.parameters()
    memory = after(w, before, _elapsed(state, time), rating) if before else first(w, rating)
    stability, fast, difficulty = map(float, memory)
    return replace(state, stability=stability, fast=fast, difficulty=difficulty)


def _elapsed(state: State, time: int) -> float:
    return max(time - (state.last_time or time), 0) / DAY_MS


def _detail(turn: Turn) -> str | None:
    detail: dict[str, object] = {}
    if turn.verdicts or turn.question.given:
        detail["seed"] = turn.question.seed
        detail["typed"] = [verdict.typed for verdict in turn.verdicts]
    if turn.question.given:
        detail["given"] = turn.question.given
    if turn.helped:
        detail["hinted"] = True
    return json.dumps(detail) if detail else None
