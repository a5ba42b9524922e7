"""Many students' reports, read against today's version of the course."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

from quizapp.decks.course import natural_order
from quizapp.decks.matching import Look, Matcher, is_telling, look_of
from quizapp.errors import QuizappError
from quizapp.exchange.selection import Chosen
from quizapp.scheduling.mastery import Mastery
from quizapp.store import cards
from quizapp.study.identity import text_alias
from quizapp.study.library import Library
from quizapp.study.reports import CardReport, Report, read_report

IDLE_DAYS = 7

_WRONG_CLOCK_DAYS = 180


class Standing(NamedTuple):
    mastery: Mastery
    answers: int
    misses: int

    @property
    def seen(self) -> int:
        return self.mastery.cards - self.mastery.unseen


class Student(NamedTuple):
    """`cards` holds what was reported of each card that they have studied, by its place."""

    name: str
    reported: date
    cards: dict[int, CardReport]

    @property
    def last_studied(self) -> date | None:
        return max(filter(None, (card.last_studied for card in self.cards.values())), default=None)


class Trouble(NamedTuple):
    """A card or a named mistake, with how many students it caught, and how often."""

    what: str
    students: int
    times: int
    answers: int = 0


@dataclass
class Classroom:
    cards: Sequence[Chosen]
    students: list[Student] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    @property
    def topics(self) -> dict[str, list[int]]:
        """The places of each deck's and each tag's cards."""
        by_deck, by_tag = defaultdict(list), defaultdict(list)
        for place, chosen in enumerate(self.cards):
            by_deck[chosen.deck.title].append(place)
            for tag in chosen.card.entry.tags:
                by_tag[f"tag: {tag}"].append(place)
        tags = {tag: own for tag, own in by_tag.items() if own not in by_deck.values()}
        return by_deck | tags

    def standing(
        self, students: Iterable[Student], places: Sequence[int] | None = None
    ) -> Standing:
        places = range(len(self.cards)) if places is None else places
        reports = [student.cards.get(place) for student in students for place in places]
        return Standing(
            Mastery.of(card.stability if card else None for card in reports),
            sum(card.reviews for card in reports if card),
            sum(card.misses for card in reports if card),
        )

    def hardest(self) -> list[Trouble]:
        """By share of answers missed, with a few passes added so that one slip does not top it."""
        troubles = []
        for place, chosen in enumerate(self.cards):
            reports = [s.cards[place] for s in self.students if place in s.cards]
            if misses := sum(card.misses for card in reports):
                caught, answers = (
                    sum(c.misses > 0 for c in reports),
                    sum(c.reviews for c in reports),
                )
                troubles.append(Trouble(look_of(chosen.card, 0).question, caught, misses, answers))
        return sorted(troubles, key=lambda each: -each.times / (each.answers + 3))

    def mistakes(self) -> list[Trouble]:
        caught, times = Counter[str](), Counter[str]()
        for student in self.students:
            own = sum((Counter(card.mistakes) for card in student.cards.values()), Counter[str]())
            caught.update(own.keys())
            times.update(own)
        troubles = (Trouble(name, caught[name], times[name]) for name in times)
        return sorted(troubles, key=lambda each: (-each.students, -each.times, each.what))

    def stopped(self) -> list[Student]:
        """Those who had not studied in the week up to the class's latest report."""
        dates = [student.reported for student in self.students]
        # One wrong clock must not make everyone else look idle.
        latest = max(day for day in dates if (day - median_low(dates)).days < _WRONG_CLOCK_DAYS)
        return [
            student
            for student in self.students
            if not student.last_studied or (latest - student.last_studied).days >= IDLE_DAYS
        ]


def gather(library: Library, course: Sequence[Chosen], paths: Iterable[Path]) -> Classroom:
    """Of several reports from one student, the latest counts."""
    room, finder = Classroom(course), _Finder(library, course)
    latest: dict[tuple[str, str | None], Student] = {}
    files = list(dict.fromkeys(_files(paths)))
    stems = Counter(path.stem for path in files)
    for path in files:
        by_file = path.stem if stems[path.stem] == 1 else f"{path.parent.name}/{path.stem}"
        try:
            report = read_report(path)
            name = " ".join((report.student or "").split()) or by_file
            student = Student(name, report.made, finder.placed(report, path))
        except QuizappError as error:
            room.faults.append(str(error))
            continue
        earlier = latest.setdefault((report.library, report.student), student)
        if _recency(student) > _recency(earlier):
            latest[report.library, report.student] = student
    room.students = sorted(latest.values(), key=lambda student: natural_order(student.name))
    return room


def _recency(student: Student) -> tuple[date, int]:
    return student.reported, sum(card.reviews for card in student.cards.values())


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        yield from sorted(path.rglob("[!.]*.[jJ][sS][oO][nN]")) if path.is_dir() else [path]


class _Finder:
    """Finds a report's cards in the course as an edited file's cards are found."""

    def __init__(self, library: Library, course: Sequence[Chosen]) -> None:
        names = dict.fromkeys(chosen.deck.name for chosen in course)
        self._decks = {name: number for number, name in enumerate(names)}
        self._looks = [look_of(chosen.card, self._decks[chosen.deck.name]) for chosen in course]
        self._texts = {text for look in self._looks for text in _telling_texts(look)}
        places = {chosen.key: place for place, chosen in enumerate(course) if chosen.key}
        with library.database.read() as connection:
            self._former = {a: places[key] for key, a in cards.aliases_of(connection, places)}

    def placed(self, report: Report, path: Path) -> dict[int, CardReport]:
        looks = [
            Look(self._decks.get(card.deck, 0), card.id, card.face, card.question, card.answer)
            for card in report.cards
        ]
        is_this_course = any(
            text_alias(look) in self._former or self._texts.intersection(_telling_texts(look))
            for look in looks
        )
        if not is_this_course:
            raise QuizappError(f"{path} is about another course, '{report.course}'.")
        matcher = Matcher(looks, self._looks)
        matcher.match_exactly()
        for old, look in list(matcher.old_left.items()):
            if (new := self._former.get(text_alias(look))) in matcher.new_left:
                matcher.pair(old, new)
        matcher.match_edits()
        found = {new: report.cards[old] for new, old in matcher.old_for_new.items()}
        return {place: card for place, card in found.items() if card.last_studied}


def _telling_texts(look: Look) -> list[str]:
    return [look.question, *[look.answer] * is_telling(look.answer)]
