"""Write to the log, keeping the caches true to it. Every change to progress goes through here."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from quizapp.progress import Progress, silent
from quizapp.store import events, states
from quizapp.store.events import Event, Kind
from quizapp.store.states import State, Total
from quizapp.study import replay
from quizapp.study.library import Library

CARDS_PER_BATCH = 5_000


class Undone(NamedTuple):
    label: str
    events: list[Event]


def stamped(library: Library, keys: Collection[int], kind: Kind) -> list[Event]:
    """Events for now, each after its card's latest, whatever the clock says."""
    with library.database.read() as connection:
        latest = events.latest_times(connection, keys)
    now, today = library.now(), library.today()
    return [
        Event(key, max(now, latest.get(key, 0) + 1), library.device, kind.value, today)
        for key in sorted(keys)
    ]


def act(
    library: Library,
    label: str,
    keys: Collection[int],
    kind: Kind,
    value: int | None = None,
    due: int | None = None,
) -> None:
    """Do one thing to some cards, so that one undo takes it back."""
    with library.database.write() as connection:
        new = [event._replace(value=value, due=due) for event in stamped(library, keys, kind)]
        if new:
            merge(library, new)
            events.push_action(connection, label, [event.id for event in new])


def append_answer(library: Library, label: str, answer: Event, state: State) -> None:
    """Log a card's latest event, given its state with the memory already brought past it."""
    with library.database.write() as connection:
        events.append(connection, [answer])
        events.push_action(connection, label, [answer.id])
        if answer.kind == Kind.REVIEW:
            total = Total()
            replay.count_review(state, answer, total)
            deck = states.decks_of(connection, [answer.card])[answer.card]
            states.save(connection, {answer.card: state})
            states.add_totals(connection, {(answer.day, deck): total})


def undo(library: Library) -> Undone | None:
    """Take back the latest thing done on this machine, if there is one."""
    with library.database.write() as connection:
        action = events.pop_action(connection)
        if action is None:
            return None
        label, ids = action[0], set(action[1])
        keys = {card for card, _, _ in ids}
        targets = [event for event in events.of_cards(connection, keys) if event.id in ids]
        undos = zip(stamped(library, keys, Kind.UNDO), targets, strict=True)
        merge(library, [event._replace(detail=replay.undo_detail(old)) for event, old in undos])
        return Undone(label, targets)


def merge(library: Library, new: Iterable[Event], progress: Progress = silent) -> int:
    """Add events from any time, in any order, and count those that were not known."""
    by_card: dict[int, list[Event]] = defaultdict(list)
    for event in new:
        by_card[event.card].append(event)
    added = 0
    with library.database.write() as connection:
        for keys in batches(sorted(by_card), "Recording history", progress):
            before = events.of_cards(connection, keys)
            known = {event.id for event in before}
            fresh = [event for key in keys for event in sorted(by_card[key], key=_event_id)]
            fresh = [event for event in fresh if event.id not in known] if known else fresh
            appended = events.append(connection, fresh)
            if not appended:
                continue
            added += appended
            decks = states.decks_of(connection, keys)
            states.add_totals(connection, replay.fold(before, decks)[1], sign=-1)
            is_whole_log = not before and appended == len(fresh)
            after = fresh if is_whole_log else events.of_cards(connection, keys)
            states.add_totals(connection, _restate(library, after))
    return added


@contextmanager
def changing_decks(library: Library, keys: Collection[int]) -> Iterator[None]:
    """Let these cards' totals follow them to the decks that they are given inside the block."""
    with library.database.write() as connection:
        log = events.of_cards(connection, keys)
        states.add_totals(connection, replay.fold(log, states.decks_of(connection, keys))[1], -1)
        yield
        states.add_totals(connection, replay.fold(log, states.decks_of(connection, keys))[1])


def _restate(library: Library, log: Sequence[Event]) -> replay.Tally:
    """Store the states that whole logs add up to, and return their totals."""
    with library.database.write() as connection:
        decks = states.decks_of(connection, {event.card for event in log})
        card_states, tally, reviews = replay.fold(log, decks)
        replay.add_memory(card_states, reviews, library.parameters())
        states.save(connection, card_states)
    return tally


def _event_id(event: Event) -> tuple[int, int]:
    return event.time, event.device


def batches(
    keys: Sequence[int], task: str = "", progress: Progress = silent
) -> Iterator[Sequence[int]]:
    """Keys in lots whose logs fit in memory."""
    for start in range(0, len(keys), CARDS_PER_BATCH):
        yield keys[start : start + CARDS_PER_BATCH]
        progress(task, min(start + CARDS_PER_BATCH, len(keys)), len(keys))
