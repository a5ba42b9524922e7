"""`quizapp study`."""

import click

from quizapp.cli.fullscreen import has_terminal, open_app
from quizapp.cli.opening import as_minutes, complete_deck, current_library
from quizapp.cli.terminal import progress_bar


@click.command("study")
@click.argument("decks", nargs=-1, metavar="[DECK]...", shell_complete=complete_deck)
@click.option("--tag", help="Only cards with this tag.")
@click.option("--limit", type=click.IntRange(min=1), help="At most this many cards.")
@click.option(
    "--minutes",
    type=as_minutes,
    help="Stop after this long, taking the most valuable cards first.",
)
@click.option("--practice", is_flag=True, help="Drill any cards without changing their schedule.")
@click.option("--plain", is_flag=True, help="Line by line, for screen readers and pipes.")
def command(
    decks: tuple[str, ...],
    tag: str | None,
    limit: int | None,
    minutes: float | None,
    practice: bool,
    plain: bool,
) -> None:
    """Study what is due.

    A DECK is the name of a deck or course, or a path, which is added to the library.
    """
    from quizapp.study import shelf
    from quizapp.study.session import Request

    with current_library() as library:
        with progress_bar() as progress:
            chosen = [deck.id for deck in shelf.resolve_adding(library, decks, progress)]
        request = Request(chosen, tag, limit, minutes, practice)
        if plain or not has_terminal():
            from quizapp.cli.line_mode import study_by_line

            study_by_line(library, request)
        else:
            open_app(library, request)
