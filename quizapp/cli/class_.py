"""`quizapp class`."""

from pathlib import Path

import click

from quizapp.cli.opening import complete_deck, current_library
from quizapp.cli.terminal import show, tell
from quizapp.errors import QuizappError
from quizapp.files import refuse_to_replace, write_atomically


@click.command("class")
@click.argument("deck", shell_complete=complete_deck)
@click.argument(
    "reports", nargs=-1, required=True, metavar="REPORT...", type=click.Path(path_type=Path)
)
@click.option(
    "--csv", "table", type=click.Path(path_type=Path), help="Also write every figure to this file."
)
def command(deck: str, reports: tuple[Path, ...], table: Path | None) -> None:
    """Show how a class is doing, from its students' reports.

    A REPORT may be a folder of them. A damaged one is named, and the rest are used.
    """
    from quizapp.cli import class_text
    from quizapp.exchange.classroom import gather
    from quizapp.exchange.selection import select
    from quizapp.exchange.spreadsheet import as_csv

    if table:
        refuse_to_replace(table, unless_suffix=".csv")
    with current_library() as library:
        course = select(library, deck)
        room = gather(library, course.cards, reports)
    for fault in room.faults:
        tell(f"Left out: {fault}")
    if not room.students:
        raise QuizappError("There is no report to show.")
    for index, (heading, lines) in enumerate(class_text.sections(course.title, room)):
        show("\n" * bool(index) + heading, bold=True)
        show("\n".join(f"  {line}" for line in lines or ["None."]))
    if table:
        write_atomically(table, as_csv(class_text.table(room)))
        tell(f"Wrote {table}.")
