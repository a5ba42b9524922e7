"""`quizapp decks`."""

import click

from quizapp.cli.opening import current_library
from quizapp.cli.terminal import show, show_json


@click.command("decks")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(as_json: bool) -> None:
    """List the library's decks with today's counts."""
    from quizapp.study.agenda import overview

    with current_library() as library:
        standings = overview(library).decks
    if as_json:
        show_json(
            [
                {
                    "name": deck.name,
                    "title": deck.title,
                    "course": course,
                    "path": deck.path,
                    "cards": deck.size,
                    "due": due,
                    "new": new,
                    "started": bool(deck.started),
                    "error": deck.fault,
                }
                for deck, course, due, new in standings
            ]
        )
        return
    show(f"{'Due':>5} {'New':>4} {'Cards':>7}  Deck", bold=True)
    for deck, course, due, new in standings:
        notes = [course and f"in {course}", not deck.started and "not started"]
        remark = ", ".join(note for note in (*notes, deck.fault and "needs fixing") if note)
        title = "" if deck.title == deck.name else f": {deck.title}"
        show(f"{due:5} {new:4} {deck.size:7}  {deck.name}{title}{remark and f' ({remark})'}")
