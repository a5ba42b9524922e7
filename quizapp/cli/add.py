"""`quizapp add`."""

from pathlib import Path

import click

from quizapp.cli.opening import current_library
from quizapp.cli.terminal import progress_bar, tell
from quizapp.phrases import counted


@click.command("add")
@click.argument("places", nargs=-1, required=True, metavar="PATH_OR_GIT_URL...", type=click.Path())
@click.pass_context
def command(ctx: click.Context, places: tuple[str, ...]) -> None:
    """Add a deck, a folder of decks, or a course published with git.

    Files stay where they are, and edits to them show up by themselves. 'quizapp update' fetches
    the changes to a git course.
    """
    from quizapp.study import courses, git, shelf

    broken = False
    with current_library() as library:
        for place in places:
            with progress_bar() as progress:
                url = git.url_of(place)
                path = courses.fetch(library, url, progress).folder if url else Path(place)
                decks = shelf.add(library, path.expanduser(), progress)
            for deck in decks:
                if deck.fault:
                    broken = True
                    tell(f"{shelf.trouble(deck)}\n{deck.fault}")
                else:
                    tell(f"Added {deck.name}: {counted(deck.size, 'card')}.")
    ctx.exit(int(broken))
