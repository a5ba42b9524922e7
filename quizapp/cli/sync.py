"""`quizapp sync`."""

from pathlib import Path

import click

from quizapp.cli.opening import current_library
from quizapp.cli.terminal import progress_bar, tell
from quizapp.phrases import counted


@click.command("sync")
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@click.option("--off", is_flag=True, help="Stop syncing at start and exit.")
def command(folder: Path | None, off: bool) -> None:
    """Merge progress with your other machines through a shared folder.

    From then on it also runs whenever studying starts and ends. Deck files are not copied.
    """
    from quizapp.study import sync

    with current_library() as library:
        if off:
            sync.turn_off(library)
            tell("Sync is off.")
            return
        if folder and not folder.exists():
            folder.mkdir()
        if not (folder := folder or library.sync_folder()):
            raise click.UsageError("Name the shared FOLDER.")
        with progress_bar() as progress:
            outcome = sync.sync(library, folder, progress)
    for file in outcome.waiting:
        tell(f"Left for next time: {file}")
    tell(f"Sent {counted(outcome.sent, 'card')}; received {counted(outcome.received, 'event')}.")
    if outcome.strays:
        tell(f"Progress on {counted(outcome.strays, 'card')} is kept until you add their decks.")
