"""Read a deck file with the checks that need its questions drawn."""

from collections.abc import Iterator
from pathlib import Path

from quizapp.decks.entries import Deck
from quizapp.decks.faults import Finding
from quizapp.decks.reader import Reading, read_deck
from quizapp.questions.check import prove, vet
from quizapp.typeset.markdown import problems


def vet_deck(path: Path) -> Reading:
    """With the quick checks, which a deck must pass to be studied."""
    return read_deck(path, lambda entry, _: vet(entry))


def check_deck(path: Path) -> Reading:
    """With every check."""
    return read_deck(path, lambda entry, deck: prove(entry, deck.macros), _lesson_findings)


def _lesson_findings(deck: Deck) -> Iterator[Finding]:
    for message in problems(deck.lesson or "", deck.macros):
        yield Finding(("lesson",), message, "warning")
