"""Add a card to one of the learner's own deck files."""

import codecs
import json
from pathlib import Path

from quizapp.decks.appending import with_entry
from quizapp.decks.entries import Entry
from quizapp.decks.reader import deck_text
from quizapp.errors import QuizappError
from quizapp.files import write_atomically
from quizapp.shipped import CONTENT
from quizapp.store.decks import DeckRow
from quizapp.study import shelf
from quizapp.study.library import Library
from quizapp.study.scanning import stamp_of

PERSONAL_TITLE = "My cards"


def personal_deck(library: Library) -> Path:
    """The file for cards that have no other deck to go to. It is made with its first card."""
    return library.home.decks.resolve() / "my-cards.yaml"


def destinations(library: Library) -> dict[Path, str]:
    """The files that cards may be added to, with their titles. The personal deck is first."""
    own = {Path(row.path): row.title for row in _own_decks(library)}
    return {personal_deck(library): PERSONAL_TITLE} | own


def add_card(library: Library, path: Path, entry: Entry) -> None:
    """Append an entry to the file. It joins the library at the next `shelf.refresh`."""
    # Holding the database keeps another quizapp from adding to the same file meanwhile.
    with library.database.write():
        if path not in destinations(library):
            raise QuizappError(f"{path} is not a deck of your own, so cards cannot be added to it.")
        if path == personal_deck(library) and not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, f"title: {PERSONAL_TITLE}\ncards:\n".encode())
        stamp = stamp_of(path)
        data = _encoded_like(path, with_entry(path, deck_text(path), entry))
        if stamp_of(path) != stamp:
            raise QuizappError(f"Another program has just saved {path}. Add the card again.")
        shelf.register(library, path)
        write_atomically(path, data)


def _own_decks(library: Library) -> list[DeckRow]:
    """An upgrade or a course's update would overwrite anything added to the others."""
    sources = shelf.sources(library)
    managed = (CONTENT, library.home.courses.resolve())
    return [
        row
        for row in shelf.listed(library)
        if not sources[row.source or 0].url and not any(map(Path(row.path).is_relative_to, managed))
    ]


def _encoded_like(path: Path, text: str) -> bytes:
    with path.open("rb") as file:
        start = file.read(4)
    if start.startswith(codecs.BOM_UTF16_BE):
        return f"\ufeff{text}".encode("utf-16-be")
    return text.encode(json.detect_encoding(start))
