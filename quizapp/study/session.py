"""One sitting, as the full-screen and the line-by-line interfaces both drive it."""

import json
import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from quizapp.errors import QuizappError
from quizapp.questions.draw import draw_fresh
from quizapp.scheduling.queue import SessionQueue
from quizapp.scheduling.rating import Rating
from quizapp.store import cards, events, queue
from quizapp.store.cards import StoredCard
from quizapp.store.decks import DeckRow
from quizapp.store.events import Kind
from quizapp.study import actions, agenda, journal, search, shelf
from quizapp.study.library import Library
from quizapp.study.turn import Turn

MORE_NEW_CARDS = 10


@dataclass(frozen=True)
class Request:
    """What to study. No `decks` means every started one; `keys` are cards to practise."""

    decks: Sequence[int] = ()
    tag: str | None = None
    limit: int | None = None
    minutes: float | None = None
    practice: bool = False
    keys: Sequence[int] = ()
    extra_new: int = 0


class Answer(NamedTuple):
    key: int
    rating: Rating
    seconds: float
    was_new: bool
    mistake: str | None


@dataclass
class Session:
    """`notices` gathers what the learner should be told about cards that were passed over."""

    library: Library
    request: Request = field(default_factory=Request)
    rng: random.Random = field(default_factory=random.Random)
    answers: list[Answer] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.decks = {row.id: row for row in shelf.listed(self.library)}
        self._planned_at = self.library.now()
        self._queue = SessionQueue(self._plan()[: self.request.limit])
        self._intervals: tuple[Turn, int, dict[Rating, int]] | None = None

    @property
    def is_practice(self) -> bool:
        return self.request.practice or bool(self.request.keys)

    @property
    def chosen(self) -> list[DeckRow]:
        wanted = self.request.decks
        return [row for row in self.decks.values() if (row.id in wanted if wanted else row.started)]

    @property
    def remaining(self) -> int:
        return len(self._queue)

    @property
    def passed(self) -> int:
        return sum(answer.rating is not Rating.AGAIN for answer in self.answers)

    @property
    def seconds(self) -> float:
        return sum(answer.seconds for answer in self.answers)

    @property
    def is_out_of_time(self) -> bool:
        return self.request.minutes is not None and self.seconds >= self.request.minutes * 60

    def next_turn(self) -> Turn | None:
        """Draw the card at the front of the queue, or None when the session is over."""
        while (key := self._queue.current) is not None and not self.is_out_of_time:
            with self.library.database.read() as connection:
                stored = next(iter(cards.load(connection, [key])), None)
                detail = events.latest_detail(connection, key)
            if stored and self._is_still_wanted(stored) and (turn := self._draw(stored, detail)):
                return turn
            self._queue.drop(key)
        return None

    def unread_lesson(self, turn: Turn) -> str | None:
        """The deck's lesson, the first time that one of its new cards comes up."""
        deck = self.decks[turn.deck.id]
        if deck.lesson_read or not deck.has_lesson or not turn.is_new:
            return None
        shelf.mark_lesson_offered(self.library, deck)
        self.decks[deck.id] = deck._replace(lesson_read=True)
        return shelf.lesson(self.library, deck)

    def intervals(self, turn: Turn) -> dict[Rating, int]:
        """Days for each rating, or {} in practice. What was shown is what `rate` stores."""
        if self.is_practice:
            return {}
        from quizapp.study import reviewing

        today = self.library.today()
        if not self._intervals or self._intervals[0] is not turn or self._intervals[1] != today:
            self._intervals = turn, today, reviewing.intervals(self.library, turn.stored.state)
        return self._intervals[2]

    def rate(self, turn: Turn, rating: Rating) -> int | None:
        """Store the answer and return the days until the card is due, or None in practice."""
        from quizapp.study import reviewing

        turn.note_activity()
        days = self.intervals(turn).get(rating)
        reviewing.record(self.library, turn, rating, days)
        self.answers.append(
            Answer(turn.stored.key, rating, turn.seconds, turn.is_new, turn.mistake)
        )
        self._queue.answer(passed=rating is not Rating.AGAIN)
        return days

    def is_leech(self, turn: Turn, rating: Rating) -> bool:
        """Whether this rating is the lapse at which to point the card out, or a few more on."""
        state, threshold = turn.stored.state, self.library.settings.leech_lapses
        is_lapse = rating is Rating.AGAIN and (state.last_day or 1e9) < self.library.today()
        beyond = state.lapses + 1 - threshold
        return is_lapse and not self.is_practice and beyond >= 0 and beyond % (threshold // 2) == 0

    def bury(self, key: int) -> None:
        actions.bury(self.library, [key])
        self._queue.drop(key)

    def suspend(self, key: int) -> None:
        actions.suspend(self.library, [key])
        self._queue.drop(key)

    def undo(self) -> str | None:
        """Take back the last action, even one from before this session, and return its name."""
        undone = journal.undo(self.library)
        if undone is None:
            return None
        event, *others = undone.events
        if event.kind <= Kind.PRACTICE and self.answers and self.answers[-1].key == event.card:
            self.answers.pop()
        from_the_other_mode = event.kind == (Kind.REVIEW if self.is_practice else Kind.PRACTICE)
        if not others and not from_the_other_mode and event.kind not in (Kind.FLAG, Kind.RESET):
            self._queue.put_back(event.card)
        return undone.label

    def reload(self) -> None:
        """List the decks again, after a refresh has taken in edits."""
        self.decks = {row.id: row for row in shelf.listed(self.library)}

    def retaken(self, turn: Turn) -> Turn | None:
        """The same card as its file has it now, unless it has gone."""
        stored = next(iter(search.load(self.library, [turn.stored.key])), None)
        if stored is None or stored.deck not in self.decks:
            return None
        if stored.card == turn.stored.card:
            return replace(turn, stored=stored)
        again = self._draw(stored, None)
        if again:
            again.seconds, again.revealed = turn.seconds, turn.revealed
        return again

    def next_due(self) -> tuple[int, int] | None:
        """In how many days cards next fall due in these decks, and how many."""
        today = self.library.today()
        with self.library.database.read() as connection:
            found = queue.next_due(connection, [deck.id for deck in self.chosen], today)
        return (found[0] - today, found[1]) if found else None

    def has_more_new(self) -> bool:
        return bool(agenda.plan(self.library, self.chosen, self.request.tag, extra_new=1))

    def _plan(self) -> list[int]:
        request = self.request
        if self.is_practice:
            query = search.Query(tags=[request.tag] if request.tag else [], without=["suspended"])
            keys = list(request.keys) or search.find(self.library, query, self.chosen)
            self.rng.shuffle(keys)
            return keys
        planned = agenda.plan(
            self.library, self.chosen, request.tag, request.minutes, request.extra_new
        )
        return [card.key for card in planned]

    def _is_still_wanted(self, stored: StoredCard) -> bool:
        """False if, since the plan was made, the card was put away or passed somewhere else."""
        state, today = stored.state, self.library.today()
        if stored.deck not in self.decks:
            return False
        if self.is_practice:
            return True
        passed_since = (state.last_time or 0) >= self._planned_at and (state.due or 0) > today
        return not (passed_since or state.suspended or state.buried_until > today)

    def _draw(self, stored: StoredCard, last_detail: str | None) -> Turn | None:
        deck = self.decks[stored.deck]
        try:
            avoid = json.loads(last_detail or "{}").get("given")
            return Turn(stored, deck, draw_fresh(stored.card, self.rng, avoid))
        except QuizappError as error:
            self.notices.append(f"Skipped the card at {deck.path}:{stored.line}: {error}")
            return None
