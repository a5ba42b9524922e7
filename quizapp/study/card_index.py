"""Store the cards of decks that changed, writing only what differs."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from quizapp.decks.cards import Card, cards_of, is_problem
from quizapp.decks.matching import Look, look_of
from quizapp.decks.reader import Reading
from quizapp.store import cards, decks, haystacks, outbox
from quizapp.store.cards import Indexed, Place, Text, encode_entry, packed_tags
from quizapp.study import corrections, identity, journal
from quizapp.study.library import Library

_POSITION_BITS = 26


@dataclass
class Changes:
    """Keys of cards. The `corrected` ones are among the `changed`, and have come due again."""

    added: list[int] = field(default_factory=list)
    changed: list[int] = field(default_factory=list)
    removed: list[int] = field(default_factory=list)
    corrected: list[int] = field(default_factory=list)


class _Written(NamedTuple):
    """A card as its file has it now."""

    card: Card
    look: Look
    position: int
    line: int
    family: int | None

    def place(self, key: int) -> Place:
        entry = self.card.entry
        where = (self.look.deck, self.position, self.line, self.family)
        return Place(key, *where, is_problem(entry), packed_tags(entry.tags))


def index_cards(
    library: Library,
    readings: Mapping[int, Reading],
    gone: Collection[int],
    dormant: Collection[int],
) -> Changes:
    """Index these decks. Their cards may come from decks just `gone`, or `dormant` for longer."""
    new = [each for deck, reading in readings.items() for each in _written(deck, reading)]
    with library.database.write() as connection:
        held = cards.indexed_in(connection, [*readings, *gone])
        keys = identity.keys_for(library, [each.look for each in new], held, dormant)
        written = dict(zip(keys, new, strict=True))
        old = {each.place.key: each for each in held}
        returned = cards.indexed(connection, written.keys() - old.keys())
        old |= {each.place.key: each for each in returned}
        changes = _store(library, written, old)
        _name(library, written, readings, changes)

        removed = [e for e in held if e.place.key not in written and e.place.position is not None]
        changes.removed = [each.place.key for each in removed]
        emptied = [Place(p.key, p.deck, None) for p, _ in removed if p.deck in readings]
        cards.put_places(connection, emptied)

        _summarise(library, readings, ((key, e.card, e.look) for key, e in written.items()))
        disturbed = identity.hand_over(library, removed)
        disturbed |= {
            place.deck for place, _ in returned if place.deck and place.position is not None
        }
        present = [
            e for e in cards.indexed_in(connection, disturbed) if e.place.position is not None
        ]
        _summarise(
            library, disturbed, ((e.place.key, e.card, identity.indexed_look(e)) for e in present)
        )
    return changes


def _written(deck: int, reading: Reading) -> Iterator[_Written]:
    position = 0
    families: dict[str, int] = {}
    for entry, line in zip(reading.deck.cards, reading.lines, strict=True):
        siblings = cards_of(entry)
        own = deck << _POSITION_BITS | position
        if entry.family:
            family: int | None = families.setdefault(entry.family, own)
        else:
            family = own if len(siblings) > 1 else None
        for card in siblings:
            yield _Written(card, look_of(card, deck), position, line, family)
            position += 1


def _store(
    library: Library, written: Mapping[int, _Written], old: Mapping[int, Indexed]
) -> Changes:
    changes = Changes()
    places, texts, moved, edits = [], [], [], {}
    for key, each in written.items():
        place, text = each.place(key), Text(key, each.card.facet, encode_entry(each.card.entry))
        before = old.get(key)
        if before is None or before.place.position is None:
            changes.added.append(key)
        elif before.text != text:
            changes.changed.append(key)
        if before is None or before.place != place:
            places.append(place)
        if before is None or before.place.deck != place.deck:
            moved.append(key)
        if before is None or before.text != text:
            texts.append(text)
            if before:
                edits[key] = (before, each.card)
    with library.database.write() as connection, journal.changing_decks(library, moved):
        cards.put_places(connection, places)
        cards.put_texts(connection, texts)
    changes.corrected = corrections.announce(library, edits)
    return changes


def _name(
    library: Library,
    written: Mapping[int, _Written],
    readings: Mapping[int, Reading],
    changes: Changes,
) -> None:
    """Note what other machines and class reports may call these cards."""
    names = [
        (key, identity.text_alias(written[key].look)) for key in changes.added + changes.changed
    ]
    deck_names = {deck: reading.name for deck, reading in readings.items()}
    names += [
        (key, identity.id_alias(each.look, deck_names[each.look.deck]))
        for key, each in written.items()
        if each.look.id
    ]
    with library.database.write() as connection:
        cards.add_aliases(connection, sorted(names))
        outbox.mark(connection, changes.changed)


def _summarise(
    library: Library, deck_ids: Iterable[int], contents: Iterable[tuple[int, Card, Look]]
) -> None:
    """Store each deck's size and searchable text."""
    by_deck: dict[int, dict[int, str]] = {deck: {} for deck in deck_ids}
    for key, card, look in contents:
        by_deck[look.deck][key] = f"{look.question}\t{look.answer}\t{card.entry.solution or ''}"
    with library.database.write() as connection:
        for deck, lines in by_deck.items():
            haystacks.save(connection, deck, list(lines), list(lines.values()))
            decks.change_decks(connection, [deck], size=len(lines))
