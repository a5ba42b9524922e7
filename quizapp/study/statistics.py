"""The learner's figures, as the statistics screen and `quizapp stats` both show them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from quizapp.scheduling.days import DAY_MS
from quizapp.scheduling.mastery import Mastery
from quizapp.store import figures, queue
from quizapp.store.decks import DeckRow
from quizapp.store.events import Event
from quizapp.store.figures import Day as Day
from quizapp.store.figures import Load as Load
from quizapp.study import habit, replay, shelf
from quizapp.study.habit import Retention, Streak
from quizapp.study.library import Library
from quizapp.typeset.markdown import one_line

FORECAST_DAYS = 30
MISTAKE_DAYS = 90
MOST_MISTAKES = 8
MOST_TAGS = 30


class Mistake(NamedTuple):
    """A named mistake, how often it was made, and on which cards."""

    name: str
    times: int
    keys: list[int]


@dataclass(frozen=True)
class Statistics:
    """`forecast` starts today. It, mastery and mistakes leave out suspended cards."""

    today: int
    cards: int
    days: dict[int, Day]
    streak: Streak
    forecast: list[Load]
    target: float
    retention: list[Retention]
    decks: list[tuple[DeckRow, Mastery]]
    tags: list[tuple[str, Mastery]]
    mistakes: list[Mistake]

    @property
    def reviews(self) -> int:
        return sum(day.answers for day in self.days.values())

    @property
    def seconds(self) -> float:
        return sum(day.ms for day in self.days.values()) / 1000

    @property
    def so_far_today(self) -> Day:
        return self.days.get(self.today, Day())

    @property
    def mastery(self) -> Mastery:
        return Mastery.total(mastery for _, mastery in self.decks)

    @property
    def has_forecast(self) -> bool:
        return any(day.cards for day in self.forecast)

    @property
    def outlook(self) -> dict[str, Load]:
        """The forecast in brief."""
        days = self.forecast
        spans = {"Today": days[:1], "Tomorrow": days[1:2], "7 days": days[:7], "30 days": days}
        return {name: Load(*map(sum, zip(*span, strict=True))) for name, span in spans.items()}

    @property
    def main_tags(self) -> list[tuple[str, Mastery]]:
        """The tags with the most cards, furthest along first."""
        return sorted(self.tags[:MOST_TAGS], key=lambda tag: (-tag[1].share, not tag[1].learning))

    @property
    def keys_to_drill(self) -> list[int]:
        return list(dict.fromkeys(key for mistake in self.mistakes for key in mistake.keys))


def gather(library: Library) -> Statistics:
    today, target = library.today(), library.settings.retention
    with library.database.read() as connection:
        rows = shelf.listed(library)
        started = [row.id for row in rows if row.started]
        days = figures.days(connection)
        pace = queue.measured_pace(connection)
        due = figures.falling_due(connection, started, today, today + FORECAST_DAYS - 1, pace)
        by_deck = figures.mastery_by_deck(connection, started)
        by_tags = figures.mastery_by_tags(connection, started)
        since = library.now() - MISTAKE_DAYS * DAY_MS
        mistaken = figures.mistakes_and_undos(connection, [row.id for row in rows], since)
    return Statistics(
        today=today,
        cards=sum(row.size for row in rows),
        days=days,
        streak=habit.streak(days, today),
        forecast=[due.get(today + ahead, Load()) for ahead in range(FORECAST_DAYS)],
        target=target,
        retention=habit.retention(days, today, target),
        decks=[(row, by_deck[row.id]) for row in rows if row.id in by_deck],
        tags=_by_tag(by_tags),
        mistakes=_commonest(mistaken),
    )


def _by_tag(by_tags: Mapping[str, Mastery]) -> list[tuple[str, Mastery]]:
    """Largest first. A card tagged `stats::centre` counts for `stats` too, as in a search."""
    parts = defaultdict(list)
    for packed, mastery in by_tags.items():
        paths = (tag.split("::") for tag in packed.split("\n"))
        for tag in {tag for path in paths for tag in accumulate(path, "{}::{}".format) if tag}:
            parts[tag].append(mastery)
    tags = [(tag, Mastery.total(own)) for tag, own in parts.items()]
    return sorted(tags, key=lambda tag: (-tag[1].cards, tag[0]))


def _commonest(events: Sequence[Event]) -> list[Mistake]:
    cards: dict[str, Counter[int]] = defaultdict(Counter)
    for key, log in replay.logs(events):
        for event in log:
            cards[event.mistake or ""][key] += 1
    names = sorted(cards, key=lambda name: (-cards[name].total(), name))[:MOST_MISTAKES]
    return [Mistake(one_line(name), cards[name].total(), list(cards[name])) for name in names]
