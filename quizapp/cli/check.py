"""`quizapp check`."""

from pathlib import Path

import click

from quizapp.cli.terminal import progress_bar, show, tell
from quizapp.errors import QuizappError
from quizapp.phrases import counted


@click.command("check")
@click.argument(
    "paths", nargs=-1, required=True, metavar="PATH...", type=click.Path(path_type=Path)
)
@click.pass_context
def command(ctx: click.Context, paths: tuple[Path, ...]) -> None:
    """Find every fault in decks, with its line and column.

    Each problem is drawn and graded 200 times. Exits with 1 if there is an error.
    """
    from quizapp.decks.cards import cards_of
    from quizapp.decks.course import deck_files
    from quizapp.decks.faults import Fault
    from quizapp.questions.deck_check import check_deck

    files: list[Path] = []
    faults: list[Fault] = []
    for path in paths:
        try:
            files += deck_files(path)
        except QuizappError as error:
            faults.append(Fault(path, 1, 1, str(error)))
    cards = 0
    with progress_bar() as progress:
        for done, file in enumerate(files):
            progress(f"Checking {file.name}", done, len(files))
            reading = check_deck(file)
            faults += reading.faults
            cards += 0 if reading.errors else sum(len(cards_of(e)) for e in reading.deck.cards)
    for fault in faults:
        show(str(fault))
    errors = sum(fault.severity == "error" for fault in faults)
    found = f"{counted(errors, 'error')}, {counted(len(faults) - errors, 'warning')}"
    checked = counted(len(files), "deck") + ("" if errors else f", {counted(cards, 'card')}")
    tell(f"{checked}: {found if faults else 'no faults'}.")
    ctx.exit(1 if errors else 0)
