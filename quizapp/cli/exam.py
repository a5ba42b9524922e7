"""`quizapp exam`."""

from typing import TYPE_CHECKING

import click

from quizapp.cli.opening import as_minutes, complete_deck, current_library
from quizapp.cli.terminal import show

if TYPE_CHECKING:
    from quizapp.study.exams import Booking
    from quizapp.study.library import Library
    from quizapp.study.shelf import DeckRow


@click.command("exam")
@click.argument("deck", required=False, shell_complete=complete_deck)
@click.argument("date", required=False, metavar="[YYYY-MM-DD]")
@click.option(
    "--minutes",
    type=as_minutes,
    help="Study time a day. By default, enough to learn the deck, from 20 to 180.",
)
@click.option("--cancel", is_flag=True, help="Go back to normal scheduling.")
def command(deck: str | None, date: str | None, minutes: float | None, cancel: bool) -> None:
    """Plan a deck or course toward an exam date.

    Until then the plan overrules the daily limits for these cards. Without a date, shows how the
    exam stands; without a DECK, how every exam does.
    """
    if cancel and (date or minutes):
        raise click.UsageError("--cancel takes neither a date nor --minutes.")
    if deck is None and (cancel or minutes):
        raise click.UsageError("Name the deck or course that the exam is on.")
    from quizapp.study import exams, shelf

    with current_library() as library:
        if deck is None:
            rows = shelf.listed(library)
        else:
            rows = shelf.resolve_adding(library, [deck]) if date else shelf.resolve(library, deck)
        if date or minutes:
            _book(library, rows, exams.read_day(library, date) if date else None, minutes)
        bookings = exams.involving(library, rows)
        if not bookings:
            show(f"No exam is set{f' for {deck}' if deck else ''}.")
        elif cancel:
            exams.cancel(library, rows)
            show(f"Cancelled the exam on {exams.subject(library, rows)}.")
        else:
            for booking in bookings:
                _report(library, booking)


def _book(
    library: "Library", rows: "list[DeckRow]", day: int | None, minutes: float | None
) -> None:
    """Whichever of the date and the minutes is not given stays as it was."""
    from quizapp.study import exams
    from quizapp.study.exam_forecast import suggested_minutes

    if day is None:
        days = {row.exam_day for row in rows}
        if len(days) > 1 or not exams.involving(library, rows):
            raise click.UsageError("Give the exam's date, as YYYY-MM-DD.")
        day = days.pop() or 0
    minutes = minutes or exams.booked_minutes(library, rows)
    exams.book(library, exams.Booking(rows, day, minutes or suggested_minutes(library, rows, day)))


def _report(library: "Library", booking: "Booking") -> None:
    from quizapp.study.exam_forecast import forecast, percent
    from quizapp.study.exams import subject

    ahead = forecast(library, booking)
    show(f"Exam on {subject(library, booking.decks)}: {ahead.date}", bold=True)
    show(f"{ahead.material}. Today: {ahead.today}.")
    show("Expected recall on the day:")
    for label, recall in ahead.choices:
        show(f"  {label:24}{percent(recall):>6}")
    if ahead.warning:
        show(ahead.warning)
