"""Take in another machine's parcel. What it says of cards that are not here yet is kept."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial

from quizapp.store import cards, decks, outbox
from quizapp.store.events import Event, Kind
from quizapp.study import journal, parcels
from quizapp.study.identity import is_id_alias
from quizapp.study.library import Library
from quizapp.study.parcels import Parcel, Told, ToldDeck


class Receiver:
    """Use it inside one write transaction. It counts the events that were new here."""

    def __init__(self, library: Library, arrived: Sequence[Parcel]) -> None:
        self._library = library
        self._marks = cache(partial(parcels.marks_of, library))
        self._owners: dict[str, list[int]] = defaultdict(list)
        self.added = self.strays = 0
        names = {
            alias
            for parcel in arrived
            for deck in parcel.decks
            for card in deck.cards
            for alias in card.aliases
        }
        with library.database.read() as connection:
            owned = cards.named(connection, names) if names else []
            self._places = cards.places(connection, {key for key, _ in owned})
            self._decks = {row.id: row for row in decks.all_decks(connection)}
        for key, alias in owned:
            self._owners[alias].append(key)

    def take(self, parcel: Parcel) -> Parcel:
        """Merge what is about known cards, and return the rest."""
        known: dict[int, Told] = {}
        rest = []
        for deck in parcel.decks:
            unknown = []
            for card in deck.cards:
                if key := self._recognised(deck, card, known):
                    known[key] = card
                else:
                    unknown.append(card)
            rest += [ToldDeck(deck.name, deck.marks, unknown)] * bool(unknown)
            self.strays += len(unknown)
        self._merge(known)
        return Parcel(parcel.format, rest)

    def _recognised(self, deck: ToldDeck, card: Told, taken: dict[int, Told]) -> int | None:
        """An id alone counts only in a deck that has some text in common with the other one."""
        by_id = {k for a in card.aliases if is_id_alias(a) for k in self._owners.get(a, ())}
        by_text = {k for a in card.aliases if not is_id_alias(a) for k in self._owners.get(a, ())}
        related = {
            k for k in by_id - by_text if self._marks(self._deck(k)).intersection(deck.marks)
        }

        def likelihood(key: int) -> tuple[object, ...]:
            place, row = self._places[key], self._decks.get(self._deck(key))
            is_namesake = row is not None and row.name == deck.name
            is_listed = place.position is not None and row is not None and row.source is not None
            return key in by_id, is_listed, is_namesake, place.position == card.position, -key

        return max((k for k in by_text | related if k not in taken), key=likelihood, default=None)

    def _deck(self, key: int) -> int:
        return self._places[key].deck or 0

    def _merge(self, known: dict[int, Told]) -> None:
        log = [Event(key, *event) for key, card in known.items() for event in card.events]
        studied = {self._deck(event.card) for event in log if event.kind == Kind.REVIEW}
        names = sorted((key, alias) for key, card in known.items() for alias in card.aliases)
        with self._library.database.write() as connection:
            own_news = outbox.marked(connection)
            added = journal.merge(self._library, log)
            outbox.unmark(connection, known.keys() - own_news)
            cards.add_aliases(connection, names)
            if added:
                decks.change_decks(connection, studied, started=True, lesson_read=True)
        self.added += added


def receive(library: Library, arrived: Sequence[Parcel]) -> Receiver:
    with library.database.write() as connection:
        receiver = Receiver(library, arrived)
        rest = [left for parcel in arrived if (left := receiver.take(parcel)).decks]
        outbox.keep_strays(connection, list(map(parcels.encode, rest)))
    return receiver


def adopt_strays(library: Library) -> None:
    """Try again what was kept, now that there are other cards."""
    with library.database.write() as connection:
        if kept := outbox.all_strays(connection):
            outbox.drop_strays(connection, kept)
            receive(library, list(map(parcels.decode, kept.values())))
