"""A card outlives its text: find the permanent key for each card that a file holds."""

from collections.abc import Collection, Mapping, Sequence
from itertools import count

from quizapp.decks.matching import Look, Matcher, look_of
from quizapp.store import cards, events
from quizapp.store.cards import Indexed, Place
from quizapp.study import journal
from quizapp.study.library import Library


def text_alias(look: Look) -> str:
    return f"text:{look.fingerprint}"


def id_alias(look: Look, deck_name: str) -> str:
    return f"id:{deck_name}/{look.id}/{look.face}"


def is_id_alias(alias: str) -> bool:
    return alias.startswith("id:")


def indexed_look(indexed: Indexed) -> Look:
    return look_of(indexed.card, indexed.place.deck or 0)


def keys_for(
    library: Library, new: Sequence[Look], old: Sequence[Indexed], dormant: Collection[int]
) -> list[int]:
    """For each new look, the key of the card it was, or an unused one.

    `old` is what the same files held before. Cards may also return from `dormant` decks.
    """
    matcher = Matcher(list(map(indexed_look, old)), new)
    matcher.match_exactly()
    unclaimed = {old[index].place.key: index for index in matcher.old_left}
    with library.database.read() as connection:
        unused = count(cards.next_key(connection))
        idle = cards.idle_keys(connection, dormant) if matcher.new_left else set()
    idle = idle.difference(each.place.key for each in old).union(unclaimed)
    keys = _returning(library, matcher.new_left, idle)
    for index in keys:
        del matcher.new_left[index]
    for key, index in unclaimed.items():
        # An edit is one card going as another comes. Likeness to one that left earlier is chance.
        if key not in idle or old[index].place.position is None:
            del matcher.old_left[index]
    matcher.match_edits()
    keys |= {index: old[match].place.key for index, match in matcher.old_for_new.items()}
    return [keys.get(index) or next(unused) for index in range(len(new))]


def _returning(library: Library, looks: Mapping[int, Look], idle: set[int]) -> dict[int, int]:
    """Take out of `idle` the cards that once had the text of one of these looks."""
    owners: dict[str, list[int]] = {}
    with library.database.read() as connection:
        for key, alias in cards.aliases_of(connection, idle if looks else ()):
            owners.setdefault(alias, []).append(key)
    keys: dict[int, int] = {}
    for index, look in looks.items() if owners else ():
        for key in owners.get(text_alias(look), ()):
            if key in idle:
                keys[index] = key
                idle.remove(key)
                break
    return keys


def hand_over(library: Library, removed: Sequence[Indexed]) -> set[int]:
    """Finish moves that were made in two saves: pasted first, deleted later.

    A removed card with history takes the place of an identical one without. Returns the decks
    in which that happened.
    """
    with library.database.write() as connection:
        logged = set(events.logged_cards(connection, [each.place.key for each in removed]))
        heirs = {text_alias(indexed_look(e)): e.place.key for e in removed if e.place.key in logged}
        twins = {key for key, _ in cards.named(connection, heirs)} if heirs else set()
        twins.difference_update(events.logged_cards(connection, twins))
        swaps = [
            (key, twin)
            for twin in cards.indexed(connection, twins)
            if twin.place.position is not None
            and (key := heirs.pop(text_alias(indexed_look(twin)), None))
        ]
        with journal.changing_decks(library, [key for key, _ in swaps]):
            for key, (place, text) in swaps:
                cards.put_places(
                    connection, [place._replace(key=key), Place(place.key, None, None)]
                )
                cards.put_texts(connection, [text._replace(card=key)])
                cards.move_aliases(connection, place.key, key)
    return {twin.place.deck for _, twin in swaps if twin.place.deck}
