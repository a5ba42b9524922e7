"""`quizapp remove`."""

import click

from quizapp.cli.opening import complete_deck, current_library
from quizapp.cli.terminal import tell


@click.command("remove")
@click.argument("deck", shell_complete=complete_deck)
def command(deck: str) -> None:
    """Take a deck or course out of the library.

    Its files and your history stay, so adding it again carries on where you left off.
    """
    from quizapp.study import shelf

    with current_library() as library:
        rows = shelf.resolve(library, deck)
        shelf.remove(library, rows)
        still_listed = {row.id for row in shelf.listed(library)}
    for row in rows:
        if row.id in still_listed:
            tell(f"{row.name} comes with quizapp. It stays out of the queue until you study it.")
        else:
            tell(f"Removed {row.name}. Its file and your history are kept.")
