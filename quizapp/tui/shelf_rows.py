"""The home screen's rows and words: everything due, then each course and deck."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from textual.content import Content

from quizapp.phrases import counted, when
from quizapp.study import shelf
from quizapp.study.agenda import Offer, Overview
from quizapp.study.shelf import DeckRow
from quizapp.tui.document import Passage
from quizapp.typeset.markdown import one_line
from quizapp.typeset.safe import printable, printable_line

_COLUMNS = 22
_BACKLOG = (
    "New cards wait until the backlog clears, and the reviews that save the most come first. "
    "Press t to study for as long as you have."
)


class Shelved(NamedTuple):
    """A row. With no `ids` it stands for every started deck; `deck` is set if it is just one."""

    title: str
    decks: Sequence[DeckRow]
    ids: Sequence[int]
    offer: Offer
    deck: DeckRow | None = None
    indent: int = 0


def rows(overview: Overview) -> list[Shelved]:
    """Courses that are under way come before those that are not."""
    offer = overview.supply.offer
    groups = []
    for (_, course), standings in groupby(overview.decks, lambda s: (s.deck.source, s.course)):
        decks = [standing.deck for standing in standings]
        ids = [deck.id for deck in decks]
        is_course = course is not None and len(decks) > 1
        own = [Shelved(d.title, [d], [d.id], offer([d.id]), d, 2 * is_course) for d in decks]
        groups.append([Shelved(course or "", decks, ids, offer(ids))] * is_course + own)
    groups.sort(key=lambda group: not any(deck.started for deck in group[0].decks))
    started = [standing.deck for standing in overview.decks if standing.deck.started]
    everything = Shelved("Everything due", started, (), offer(deck.id for deck in started))
    return [everything] * bool(started) + [row for group in groups for row in group]


def first_choice(shelved: Sequence[Shelved]) -> int:
    """Everything due or, for a newcomer, the first deck."""
    return next((at for at, row in enumerate(shelved) if row.deck or not row.ids), 0)


def heading(width: int) -> Content:
    return Content(f"{'Due':>7}{'New':>6}{'Cards':>9}".rjust(width))


def line(row: Shelved, width: int) -> Content:
    is_started = any(deck.started for deck in row.decks)
    title = Content.styled(" " * row.indent + printable_line(row.title), "" if row.deck else "bold")
    if any(deck.fault for deck in row.decks):
        title = title.truncate(max(width - _COLUMNS - 16, 1), ellipsis=True)
        title += Content.styled("  ! needs fixing", "bold $text-warning")
    return Content.assemble(
        title.truncate(max(width - _COLUMNS, 1), ellipsis=True, pad=True),
        _count(row.offer.due, 7, "bold $text-success"),
        _count(row.offer.new, 6, "bold $text-primary" if is_started else "$text-muted"),
        _count(sum(deck.size for deck in row.decks), 9, "$text-muted"),
    )


def greeting(overview: Overview) -> list[Passage]:
    if not any(standing.deck.started for standing in overview.decks):
        return _opening("Welcome.", "Choose a deck and press Enter: its lesson comes first.")
    if overview.backlog:
        return _opening("Welcome back.", _BACKLOG)
    waiting = [counted(overview.due, "review")] * bool(overview.due)
    waiting += [counted(overview.new, "new card")] * bool(overview.new)
    if waiting:
        return _opening("Today:", f"{' and '.join(waiting)}.")
    return [Passage("✓ Nothing more is due today.", "bold $text-success")]


def details(row: Shelved, overview: Overview, today: int) -> list[Passage]:
    if row.deck is None:
        about = (
            f"A course of {len(row.decks)} decks." if row.ids else "Every deck you have started."
        )
        passages = [Passage(about, "$text-muted")]
    else:
        description = one_line(row.deck.description or "", row.deck.macros)
        passages = [Passage(Content(description))] * bool(description)
    for deck in [deck for deck in row.decks if deck.fault][:1]:
        remedy = " e opens it." * bool(row.deck)
        fault = f"{shelf.trouble(deck)}{remedy}\n{(deck.fault or '').splitlines()[0]}"
        passages.append(Passage(Content(printable(fault)), "$text-warning"))
    bookings = {b.day: b for deck in row.decks if (b := overview.exams.get(deck.id))}
    for day, booking in sorted(bookings.items())[:2]:
        exam = f"Exam {when(day - today)}, on {booking.minutes:g} min a day."
        passages.append(Passage(exam, "$text-secondary"))
    if row.deck and not row.deck.started:
        passages.append(Passage("It joins your daily queue once you start it.", "$text-muted"))
    elif row.deck and not row.deck.fault:
        passages.append(Passage(Content(printable(row.deck.path)), "$text-muted"))
    return [passage._replace(tight=True) for passage in passages]


def _opening(strong: str, rest: str) -> list[Passage]:
    """Not Markdown, whose parser the first frame should not wait for."""
    return [Passage(Content.assemble((strong, "bold"), f" {rest}"))]


def _count(count: int, width: int, style: str) -> tuple[str, str]:
    return (f"{count:>{width},}", style) if count else ("·".rjust(width), "$text-muted")
