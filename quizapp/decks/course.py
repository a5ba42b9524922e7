"""Find the deck files that a path stands for."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from quizapp.errors import QuizappError

SUFFIXES = (".yaml", ".yml")


def deck_files(path: Path) -> list[Path]:
    """The file itself, or a folder's decks in natural order. Raises if there are none."""
    if path.is_dir():
        if files := list(decks_in(path)):
            return files
        raise QuizappError(f"{path} holds no decks (files that end in .yaml or .yml).")
    if not path.is_file():
        raise QuizappError(f"There is no file or folder at {path}.")
    if path.suffix.lower() not in SUFFIXES:
        raise QuizappError(
            f"{path} is not a deck: decks end in .yaml or .yml. "
            "'quizapp import' converts Anki packages, tables and notes."
        )
    return [path]


def decks_in(folder: Path) -> Iterator[Path]:
    """A course's decks. Linked folders are skipped, since they can loop."""
    with os.scandir(folder) as listing:
        found = sorted(listing, key=lambda entry: natural_order(entry.name))
    for entry in found:
        path = folder / entry.name
        if entry.name.startswith("."):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from decks_in(path)
        elif entry.name.lower().endswith(SUFFIXES) and entry.is_file():
            yield path


def natural_order(name: str) -> list[str | int]:
    """A sort key that puts week2 before week10."""
    pieces = re.split(r"(\d+)", name.casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]
