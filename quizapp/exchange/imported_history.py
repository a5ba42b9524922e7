"""Turn what happened to cards elsewhere into events. The same past always gives the same ones."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby, islice
from operator import itemgetter

from msgspec.structs import replace

from quizapp.exchange.haul import RESET, Haul, Past, excerpt
from quizapp.progress import Progress
from quizapp.scheduling.days import from_date, study_day, study_days
from quizapp.store import cards, events
from quizapp.store.events import IMPORTED, Event, Kind
from quizapp.study import journal, shelf
from quizapp.study.library import Library

EXPORTED = "exported:"
"""Before Anki's name for a card, says that the card went there from this library."""

_DAY_SECONDS = 86_400
_REVIEW, _PRACTICE = Kind.REVIEW.value, Kind.PRACTICE.value
_NO_PAST = Past([], None, suspended=False, flagged=False, changed=0)


def set_aside_own_cards(library: Library, haul: Haul) -> dict[int, Past | None]:
    """Take out the cards that this library exported and still has, and return their pasts."""
    names = (EXPORTED + origin.alias for found in haul.decks for origin in found.origins)
    with library.database.read() as connection:
        owners = cards.named(connection, names)
        listed = {row.id for row in shelf.listed(library)}
        places = cards.places(connection, (key for key, _ in owners))
    keys = {
        alias.removeprefix(EXPORTED): key
        for key, alias in owners
        if places[key].position is not None and places[key].deck in listed
    }
    pasts: dict[int, Past | None] = {}
    for found in haul.decks if keys else ():
        own = {origin.entry: origin for origin in found.origins if origin.alias in keys}
        for index, origin in own.items():
            pasts[keys[origin.alias]] = pasts.get(keys[origin.alias]) or origin.past
            entry = found.deck.cards[index]
            reason = "Exported from this library, so only the history was taken"
            haul.notes.add(reason, excerpt(entry.front or entry.question or ""))
        kept = [index for index in range(len(found.deck.cards)) if index not in own]
        moved = {old: new for new, old in enumerate(kept)}
        found.deck = replace(found.deck, cards=tuple(found.deck.cards[index] for index in kept))
        found.origins = [
            o._replace(entry=moved[o.entry]) for o in found.origins if o.entry in moved
        ]
    if keys:
        haul.decks = [found for found in haul.decks if found.deck.cards]
    return pasts


def record_history(
    library: Library, pasts: Mapping[int, Past | None], progress: Progress
) -> tuple[int, int]:
    """Count the reviews read, and those that were not known yet."""
    if not any(pasts.values()):
        return 0, 0  # A file without scheduling says nothing, not that every card is unsuspended.
    start_hour, read, added = library.settings.day_starts_at, 0, 0
    times = (row[0] for _, past in sorted(pasts.items()) if past for row in past.log)
    days = iter(study_days(times, start_hour))
    for keys in journal.batches(sorted(pasts), "Recording history", progress):
        with library.database.read() as connection:
            logs = groupby(events.of_cards(connection, keys), itemgetter(0))
            known = {key: list(log) for key, log in logs}
        new: list[Event] = []
        for key in keys:
            past = pasts[key] or _NO_PAST
            log = _logged(key, past, days)
            read += sum([event.kind == _REVIEW for event in log])
            before = known.get(key, ())
            states = list(_states(key, past, log, before, start_hour))
            if before:
                logged = {event.time for event in before}
                log = [event for event in log if event.time not in logged]
            added += sum([event.kind == _REVIEW for event in log])
            new += log + states
        journal.merge(library, new)
    return read, added


def _logged(key: int, past: Past, days: Iterator[int]) -> list[Event]:
    log = []
    for (time, rating, taken, wait, is_practice), day in zip(
        past.log, islice(days, len(past.log)), strict=True
    ):
        if rating == RESET:
            log.append(Event(key, time, IMPORTED, Kind.RESET.value, day))
        elif is_practice:
            log.append(Event(key, time, IMPORTED, _PRACTICE, day, rating, None, taken))
        else:
            due = day + wait // _DAY_SECONDS
            log.append(Event(key, time, IMPORTED, _REVIEW, day, rating, due, taken))
    return log


def _states(
    key: int, past: Past, log: Sequence[Event], before: Sequence[Event], start_hour: int
) -> Iterator[Event]:
    """The due date, suspension and flag, where the log and earlier imports do not give them."""
    last = log[-1].time if log else 0
    imported = {e.kind: e for e in before if e.device == IMPORTED}
    moment = max(past.changed, last + 1, *(event.time + 1 for event in imported.values()))

    def event(offset: int, kind: Kind, value: int | None, due: int | None) -> Event:
        return Event(key, moment + offset, IMPORTED, kind.value, study_day(moment), value, due)

    is_studied_since = any(e.kind == _REVIEW and e.time > last for e in before)
    if past.due is not None and not is_studied_since:
        due = from_date(past.due) if isinstance(past.due, date) else study_day(past.due, start_hour)
        deciding = [e for e in (*log, *imported.values()) if e.kind in (_REVIEW, Kind.SET_DUE)]
        if not deciding or max(deciding, key=itemgetter(1)).due != due:
            yield event(0, Kind.SET_DUE, None, due)
    for offset, (kind, is_on) in enumerate(
        ((Kind.SUSPEND, past.suspended), (Kind.FLAG, past.flagged)), start=1
    ):
        if is_on != (kind in imported and bool(imported[kind].value)):
            yield event(offset, kind, int(is_on), None)
