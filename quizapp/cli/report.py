"""`quizapp report`."""

from pathlib import Path

import click

from quizapp.cli.opening import complete_deck, current_library
from quizapp.cli.terminal import tell
from quizapp.files import refuse_to_replace, write_atomically
from quizapp.phrases import counted


@click.command("report")
@click.argument("deck", shell_complete=complete_deck)
@click.option(
    "--to", "target", required=True, type=click.Path(path_type=Path), help="The JSON file to write."
)
@click.option("--name", help="Your name. Without it, the instructor sees the file's name.")
def command(deck: str, target: Path, name: str | None) -> None:
    """Write your progress on one course, to send to its instructor."""
    from quizapp.study import reports, shelf

    refuse_to_replace(target, unless_suffix=".json")
    with current_library() as library:
        report = reports.report_on(library, shelf.resolve(library, deck), name)
    write_atomically(target, reports.encode(report))
    tell(
        f"Wrote {target}. It holds {f'the name {name} and ' if name else ''}today's date, and for "
        f"each of {counted(len(report.cards), 'card')} in {report.course}: its text, your reviews "
        "and misses, how long you should remember it, the day you last studied it and which named "
        "mistakes you made.\nIt holds nothing that you typed, no times of day and no other deck."
    )
