"""The index of cards: where each lies, what it says, and every name it has had."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, func, select

from quizapp.decks.cards import Card
from quizapp.decks.entries import Entry
from quizapp.store import bulk
from quizapp.store.states import STATE_COLUMNS, State
from quizapp.store.tables import aliases, cards, texts

encode_entry = msgspec.json.Encoder().encode
decode_entry = msgspec.json.Decoder(Entry).decode


class Place(NamedTuple):
    """Where a card lies. Cards of one `family` are siblings; `tags` is from `packed_tags`."""

    key: int
    deck: int | None
    position: int | None
    line: int | None = None
    family: int | None = None
    problem: bool = False
    tags: str = ""


class Text(NamedTuple):
    card: int
    facet: int
    entry: bytes


class Indexed(NamedTuple):
    place: Place
    text: Text

    @property
    def card(self) -> Card:
        return Card(decode_entry(self.text.entry), self.text.facet)


class StoredCard(NamedTuple):
    key: int
    deck: int
    line: int
    card: Card
    state: State


def packed_tags(tags: Sequence[str]) -> str:
    """Tags in lower case, each between line breaks, so that SQL can look for one."""
    return "\n".join(("", *tags, "")).casefold() if tags else ""


def has_tag(tag: str) -> ColumnElement[bool]:
    """A tag also stands for those nested under it, as `stats` does for `stats::centre`."""
    start = f"\n{tag.casefold()}"
    return (func.instr(cards.c.tags, f"{start}\n") > 0) | (
        func.instr(cards.c.tags, f"{start}::") > 0
    )


def next_key(connection: Connection) -> int:
    return int(connection.scalar(select(func.max(cards.c.key))) or 0) + 1


def indexed(connection: Connection, keys: Iterable[int]) -> list[Indexed]:
    return _indexed(connection, bulk.among(cards.c.key, keys))


def indexed_in(connection: Connection, decks: Iterable[int]) -> list[Indexed]:
    """Cards in file order; those that are in no file come last, latest first."""
    return _indexed(connection, bulk.among(cards.c.deck, decks))


def _indexed(connection: Connection, where: ColumnElement[bool]) -> list[Indexed]:
    query = (
        select(*(cards.c[name] for name in Place._fields), texts)
        .join(texts, texts.c.card == cards.c.key)
        .where(where)
        .order_by(cards.c.deck, cards.c.position)
    )
    split = len(Place._fields)
    found = [
        Indexed(Place._make(row[:split]), Text._make(row[split:]))
        for row in bulk.rows(connection, query)
    ]
    absent = [each for each in found if each.place.position is None]
    return [each for each in found if each.place.position is not None] + absent[::-1]


def idle_keys(connection: Connection, dormant: Iterable[int]) -> set[int]:
    """Cards that are in no file, or in one of these decks."""
    query = select(cards.c.key).where(
        cards.c.position.is_(None) | bulk.among(cards.c.deck, dormant)
    )
    return {key for (key,) in bulk.rows(connection, query)}


def places(connection: Connection, keys: Iterable[int]) -> dict[int, Place]:
    columns = (cards.c[name] for name in Place._fields)
    query = select(*columns).where(bulk.among(cards.c.key, keys))
    return {row[0]: Place(*row) for row in bulk.rows(connection, query)}


def put_places(connection: Connection, changed: Sequence[Place]) -> None:
    bulk.put(connection, cards, Place._fields, changed)


def put_texts(connection: Connection, changed: Sequence[Text]) -> None:
    bulk.put(connection, texts, Text._fields, changed)


def load(connection: Connection, keys: Sequence[int]) -> list[StoredCard]:
    """These cards in the order given, leaving out any that are in no file now."""
    query = (
        select(cards.c.key, cards.c.deck, cards.c.line, texts.c.facet, texts.c.entry)
        .add_columns(*STATE_COLUMNS)
        .join(texts, texts.c.card == cards.c.key)
        .where(bulk.among(cards.c.key, keys), cards.c.position.is_not(None))
    )
    found = {
        key: StoredCard(key, deck, line, Card(decode_entry(entry), facet), State(*state))
        for key, deck, line, facet, entry, *state in bulk.rows(connection, query)
    }
    return [found[key] for key in keys if key in found]


def keys_in(connection: Connection, deck: int, limit: int | None = None) -> list[int]:
    """A deck's cards in file order."""
    query = (
        select(cards.c.key)
        .where(cards.c.deck == deck, cards.c.position.is_not(None))
        .order_by(cards.c.position)
        .limit(limit)
    )
    return [key for (key,) in bulk.rows(connection, query)]


def add_aliases(connection: Connection, named: Sequence[tuple[int, str]]) -> None:
    bulk.insert(connection, aliases, ("card", "alias"), named)


def named(connection: Connection, names: Iterable[str]) -> list[tuple[int, str]]:
    """Each card that has had one of these aliases, with the alias. It reads the whole table."""
    query = select(aliases).where(bulk.among(aliases.c.alias, names))
    return [(key, alias) for key, alias in bulk.rows(connection, query)]


def aliases_of(connection: Connection, keys: Iterable[int]) -> list[tuple[int, str]]:
    query = select(aliases).where(bulk.among(aliases.c.card, keys))
    return [(key, alias) for key, alias in bulk.rows(connection, query)]


def move_aliases(connection: Connection, source: int, target: int) -> None:
    add_aliases(connection, [(target, alias) for _, alias in aliases_of(connection, [source])])
    connection.execute(aliases.delete().where(aliases.c.card == source))
