"""A learner's progress on one course, as a file for their instructor."""

import json
from collections import Counter
from collections.abc import Sequence
from datetime import date
from hashlib import blake2b
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from quizapp.decks.matching import look_of
from quizapp.errors import QuizappError
from quizapp.scheduling.days import to_date
from quizapp.scheduling.rating import Rating
from quizapp.store import cards, events
from quizapp.store.events import Event, Kind
from quizapp.study import exams, journal, replay
from quizapp.study.library import Library
from quizapp.study.shelf import DeckRow

FORMAT = 1
MAX_MB = 100

_Count = Annotated[int, Meta(ge=0, le=1_000_000)]


class CardReport(Struct, omit_defaults=True, kw_only=True):
    """`stability` is how many days the memory lasts. Mistakes count practice too."""

    deck: str
    id: str | None = None
    face: str = ""
    question: str
    answer: str
    reviews: _Count = 0
    misses: _Count = 0
    stability: float | None = None
    last_studied: date | None = None
    mistakes: dict[str, _Count] = {}

    def __post_init__(self) -> None:
        if self.misses > self.reviews:
            raise ValueError("A card has more misses than reviews")


class _Header(Struct):
    format: int


class Report(_Header):
    """`library` tells two students of one name apart, and one student's reports together."""

    student: str | None
    library: str
    course: str
    made: date
    cards: list[CardReport]


def report_on(library: Library, rows: Sequence[DeckRow], student: str | None) -> Report:
    reported = []
    with library.database.read() as connection:
        for row in rows:
            for keys in journal.batches(cards.keys_in(connection, row.id)):
                logs = dict(replay.logs(events.of_cards(connection, keys)))
                for stored in cards.load(connection, keys):
                    reported.append(_card(row.name, stored, logs.get(stored.key, [])))
    course = exams.subject(library, rows)
    token = blake2b(f"{library.device} {course}".encode(), digest_size=6).hexdigest()
    return Report(FORMAT, student, token, course, to_date(library.today()), reported)


def encode(report: Report) -> bytes:
    return msgspec.json.format(msgspec.json.encode(report)) + b"\n"


def read_report(path: Path) -> Report:
    try:
        if not path.is_file() or path.stat().st_size > MAX_MB * 1_000_000:
            raise QuizappError(f"{path} is not a file of at most {MAX_MB} MB.")
        data = path.read_bytes()
        text = data.decode(json.detect_encoding(data))
        if msgspec.json.decode(text, type=_Header).format > FORMAT:
            raise QuizappError(f"{path} was written by a newer quizapp. Upgrade to read it.")
        return msgspec.json.decode(text, type=Report)
    except (ValueError, msgspec.DecodeError, RecursionError, OSError) as error:
        raise QuizappError(f"{path} is damaged or not a report ({error}).") from None


def _card(deck: str, stored: cards.StoredCard, log: list[Event]) -> CardReport:
    look, stability = look_of(stored.card, 0), stored.state.stability
    answers = [event for event in log if event.kind <= Kind.PRACTICE]
    return CardReport(
        deck=deck,
        id=look.id,
        face=look.face,
        question=look.question,
        answer=look.answer,
        reviews=stored.state.reviews,
        misses=sum(e.kind == Kind.REVIEW and e.value == Rating.AGAIN for e in answers),
        stability=None if stability is None else round(stability, 2),
        last_studied=to_date(answers[-1].day) if answers else None,
        mistakes=dict(Counter(event.mistake for event in answers if event.mistake)),
    )
