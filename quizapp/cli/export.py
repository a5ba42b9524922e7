"""`quizapp export`."""

from pathlib import Path

import click

from quizapp.cli.opening import complete_deck, current_library
from quizapp.cli.terminal import progress_bar, tell


@click.command("export")
@click.argument("deck", shell_complete=complete_deck)
@click.option(
    "--to",
    "target",
    required=True,
    type=click.Path(path_type=Path),
    help="A file ending in .apkg (Anki), .csv, .gift (Moodle) or .html (paper).",
)
@click.option(
    "--versions", type=click.IntRange(1, 10_000), default=1, help="Draws of each problem."
)
@click.option("--seed", type=int, help="The same seed gives the same numbers.")
@click.option("--tag", help="Only cards with this tag.")
@click.option("--limit", type=click.IntRange(1, 10**9), help="Only the first so many cards.")
def command(
    deck: str, target: Path, versions: int, seed: int | None, tag: str | None, limit: int | None
) -> None:
    """Write a deck or course for Anki, a spreadsheet, Moodle or paper."""
    from quizapp.exchange.exporting import check_target, export
    from quizapp.exchange.selection import select
    from quizapp.exchange.shipment import Order
    from quizapp.questions.draw import short_seed

    check_target(target)
    seed = short_seed() if seed is None else seed
    with current_library() as library, progress_bar() as progress:
        selection = select(library, deck, tag, limit)
        shipment = export(Order(library, selection, versions, seed, progress), target)
    tell("\n".join([*shipment.remarks.lines(), f"Wrote {target}: {shipment.summary}."]))
