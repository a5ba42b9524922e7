"""A card's reviews, due date, suspension and flag, as Anki recorded them."""

from datetime import UTC, date, datetime, timedelta

from quizapp.exchange.anki.collection import CardRow, Collection
from quizapp.exchange.haul import RESET, Past

_NEW = 0
_SUSPENDED = -1
_FIRST_TIMESTAMP = 1_000_000_000  # A smaller `due` counts days since the collection was made.
_MOST_DAYS = 100 * 365


class History:
    def __init__(self, collection: Collection) -> None:
        settings = collection.settings()
        self._logs = collection.review_log(old_buttons=settings.get("schedVer", 1) == 1)
        self._first_day = _first_day(collection.created(), settings.get("creationOffset"))

    def of(self, card: CardRow) -> Past | None:
        log = self._logs.get(card.id, [])
        suspended, flagged = card.queue == _SUSPENDED, bool(card.flags & 7)
        if card.type != _NEW:
            return Past(log, self._due(card.due), suspended, flagged, card.modified * 1000)
        graded = [rating for _, rating, _, _, is_practice in log if not is_practice]
        if graded and graded[-1] != RESET:  # Older versions of Anki did not log a reset.
            log = [*log, (log[-1][0] + 1, RESET, 0, 0, False)]
        if log or suspended or flagged:
            return Past(log, None, suspended, flagged, card.modified * 1000)
        return None

    def _due(self, due: int) -> date | int:
        if due >= _FIRST_TIMESTAMP:
            return min(due, 4 * _FIRST_TIMESTAMP) * 1000
        return self._first_day + timedelta(max(-_MOST_DAYS, min(due, _MOST_DAYS)))


def _first_day(created: int, minutes_west: int | None) -> date:
    if minutes_west is None:
        return date.fromtimestamp(created)
    return datetime.fromtimestamp(created - 60 * minutes_west, UTC).date()
