"""`quizapp new`."""

import click

from quizapp.cli.terminal import tell


@click.command("new")
@click.argument("path", type=click.Path())
def command(path: str) -> None:
    """Write a starter deck with an example of each kind of card.

    A PATH that does not end in .yaml starts a course: a folder of decks.
    """
    from quizapp.decks.starter import start

    written = start(path)
    tell("\n".join(f"Wrote {file}" for file in written))
    tell(f'Edit it, then: quizapp check "{path}" and quizapp study "{path}"')
