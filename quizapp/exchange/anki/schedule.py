"""Our cards' states and logs, as the rows in which Anki keeps them."""

from collections.abc import Sequence
from datetime import datetime, time
from operator import itemgetter

from quizapp.progress import Progress
from quizapp.scheduling.days import to_date
from quizapp.store import events, states
from quizapp.store.events import Event, Kind
from quizapp.store.states import State
from quizapp.study import journal, replay
from quizapp.study.library import Library

Row = tuple[int, ...]

_NEW, _IN_REVIEW, _SUSPENDED = 0, 2, -1
_LEARNING_ROW, _REVIEW_ROW, _RELEARNING_ROW, _MANUAL_ROW = 0, 1, 2, 4
_EASE = 2500
_TEN_MINUTES = -600
_DAYS_BACK = 7_300  # Due dates count from the collection's creation, and must be positive.
_REVIEW, _RESET = Kind.REVIEW.value, Kind.RESET.value


class Schedules:
    """Given each card's id and deck in Anki and its key here, if it has history to take along."""

    def __init__(
        self, library: Library, cards: Sequence[tuple[int, int, int | None]], progress: Progress
    ) -> None:
        self._first_day = library.today() - _DAYS_BACK
        self._stamp = library.now() // 1000
        self.created = datetime.combine(to_date(self._first_day), time(12)).astimezone()
        self.log: list[Row] = []
        self.reviews = 0
        ids = {key: number for number, _, key in cards if key}
        known: dict[int, State] = {}
        with library.database.read() as connection:
            for keys in journal.batches(sorted(ids), "Writing history", progress):
                known |= states.load(connection, keys)
                for key, log in replay.logs(events.of_cards(connection, keys)):
                    self._add_log(ids[key], log)
        self._separate_times()
        self.cards = [
            self._card(number, deck, position, known.get(key or 0) or State())
            for position, (number, deck, key) in enumerate(cards)
        ]

    def _card(self, number: int, deck: int, position: int, state: State) -> tuple[int | str, ...]:
        kind, due, interval, ease = _NEW, position, 0, 0
        if state.due is not None:
            kind, due, ease = _IN_REVIEW, max(state.due - self._first_day, 0), _EASE
            interval = max(state.due - (state.last_day or state.due), 1)
        queue = _SUSPENDED if state.suspended else kind
        counts = state.reviews, state.lapses, int(state.flagged)
        data = f'{{"lrt":{state.last_time // 1000}}}' if state.last_time else ""
        return number, number, deck, self._stamp, kind, queue, due, interval, ease, *counts, data

    def _add_log(self, card: int, log: list[Event]) -> None:
        last, stage, add = 0, _LEARNING_ROW, self.log.append
        for _, moment, _, kind, day, rating, due, taken, _, _ in log:
            if kind == _REVIEW:
                interval = max((due or day + 1) - day, 0) or _TEN_MINUTES
                add((moment, card, rating or 0, interval, last, _EASE, taken or 0, stage))
                self.reviews += 1
                if interval > 0:
                    stage = _REVIEW_ROW
                elif stage == _REVIEW_ROW:
                    stage = _RELEARNING_ROW
                last = interval
            elif kind == _RESET:
                add((moment, card, 0, 0, last, 0, 0, _MANUAL_ROW))
                last, stage = 0, _LEARNING_ROW

    def _separate_times(self) -> None:
        """Anki keys its log by time alone, so two cards cannot share a millisecond."""
        self.log.sort(key=itemgetter(0))
        latest = 0
        for index, row in enumerate(self.log):
            if row[0] > latest:
                latest = row[0]
            else:
                latest += 1
                self.log[index] = (latest, *row[1:])
