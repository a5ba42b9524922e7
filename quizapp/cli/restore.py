"""`quizapp restore`."""

from pathlib import Path

import click

from quizapp.cli.terminal import tell


@click.command("restore")
@click.argument("file", type=click.Path(path_type=Path))
def command(file: Path) -> None:
    """Go back to the progress in a backup.

    What it replaces is kept, so this can be taken back.
    """
    from quizapp.study import backups
    from quizapp.study.home import Home

    previous = backups.restore(Home.default(), file)
    tell(
        f"Restored {file}." + (f" The library as it was is kept at {previous}." if previous else "")
    )
