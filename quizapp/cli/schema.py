"""`quizapp schema`."""

import click

from quizapp.cli.terminal import show_json


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of deck files, for editors."""
    from quizapp.decks.schema import deck_schema

    show_json(deck_schema())
