"""`quizapp backup`."""

from pathlib import Path

import click

from quizapp.cli.terminal import show


@click.command("backup")
@click.argument("file", required=False, type=click.Path(path_type=Path))
def command(file: Path | None) -> None:
    """Copy your progress to FILE, or into the backups folder.

    Decks are your own files and are not part of the copy.
    """
    from quizapp.study import backups
    from quizapp.study.library import Library

    with Library.open() as library:
        if file is None:
            file = backups.keep(library.home, "manual")
        else:
            backups.save_as(library.home, file)
    show(str(file))
