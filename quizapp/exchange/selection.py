"""Choose the cards for an export."""

from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from quizapp.decks.cards import Card, cards_of
from quizapp.decks.course import deck_files
from quizapp.decks.faults import DeckError, Fault
from quizapp.errors import QuizappError
from quizapp.store import cards
from quizapp.study import shelf
from quizapp.study.library import Library
from quizapp.suggest import did_you_mean


class Origin(NamedTuple):
    """The deck that a card comes from."""

    path: Path
    name: str
    title: str
    macros: Mapping[str, str]

    @property
    def folder(self) -> Path:
        return self.path.parent


class Chosen(NamedTuple):
    """`key` is None for a card that is not in the library."""

    card: Card
    deck: Origin
    line: int
    key: int | None = None

    def error(self, message: str) -> DeckError:
        return DeckError([Fault(self.deck.path, self.line, 1, message)])


class Selection(NamedTuple):
    """At least one card, in file order. The title is the deck's, or the course's name."""

    title: str
    cards: list[Chosen]


def select(
    library: Library, deck: str, tag: str | None = None, limit: int | None = None
) -> Selection:
    """The first cards with the tag. `deck` is a name or a path, which stays out of the library."""
    title, decks = _decks(library, deck)
    everything = (chosen for each in decks for chosen in _cards(library, each))
    others: set[str] = set()

    def wanted(chosen: Chosen) -> bool:
        others.update(chosen.card.entry.tags)
        return not tag or _has_tag(chosen.card, tag)

    picked = list(islice(filter(wanted, everything), limit))
    if not picked:
        lacking = f"with the tag '{tag}'.{did_you_mean(tag, others)}" if tag else "to export."
        raise QuizappError(f"'{deck}' has no cards {lacking}")
    first, last = picked[0].deck, picked[-1].deck
    return Selection(first.title if first == last else title, picked)


def _decks(library: Library, name: str) -> tuple[str, list[shelf.DeckRow | Path]]:
    """The course's name, and each deck as the library has it or else as a file."""
    path = Path(name).expanduser()
    rows = shelf.find(library, name)
    is_name = any(not Path(row.path).is_relative_to(path.resolve()) for row in rows)
    if is_name or not path.exists():
        rows = shelf.resolve(library, name)
        return shelf.sources(library)[rows[0].source or 0].name, list(rows)
    sound = {Path(row.path): row for row in rows if not row.fault}
    return path.resolve().name, [sound.get(file.resolve(), file) for file in deck_files(path)]


def _cards(library: Library, deck: shelf.DeckRow | Path) -> Iterator[Chosen]:
    if isinstance(deck, Path):
        from quizapp.questions.deck_check import vet_deck

        reading = vet_deck(deck).sound()
        origin = Origin(deck, reading.name, reading.title, reading.deck.macros)
        for entry, line in zip(reading.deck.cards, reading.lines, strict=True):
            yield from (Chosen(card, origin, line) for card in cards_of(entry))
        return
    origin = Origin(Path(deck.path), deck.name, deck.title, deck.macros)
    with library.database.read() as connection:
        held = cards.indexed_in(connection, [deck.id])
    for each in held:
        if each.place.position is not None:
            yield Chosen(each.card, origin, each.place.line or 1, each.place.key)


def _has_tag(card: Card, tag: str) -> bool:
    """A tag also stands for those nested under it."""
    return any(f"{own}::".casefold().startswith(f"{tag}::".casefold()) for own in card.entry.tags)
