"""What one machine tells another: cards by their aliases, each with its whole log."""

import gzip
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from quizapp.decks.cards import sides
from quizapp.decks.matching import is_telling
from quizapp.errors import QuizappError
from quizapp.store import cards, decks, events
from quizapp.study.library import Library

FORMAT = 1
MAX_MB = 200

_MARKED_CARDS = 20

_Time = Annotated[int, Meta(ge=0, le=32_000_000_000_000)]
_Day = Annotated[int, Meta(ge=-1, le=1_000_000)]
_Count = Annotated[int, Meta(ge=0, lt=2**32)]
_Kind = Annotated[int, Meta(ge=min(events.Kind).value, le=max(events.Kind).value)]
Logged = tuple[
    _Time,
    _Count,
    _Kind,
    _Day,
    Literal[0, 1, 2, 3, 4] | None,
    _Day | None,
    _Count | None,
    str | None,
    str | None,
]
"""An event without its card."""


class Told(Struct):
    position: int | None
    aliases: list[str]
    events: list[Logged]


class ToldDeck(Struct):
    """`marks` are checksums of some of the deck's texts, to tell it from a namesake."""

    name: str
    marks: list[int]
    cards: list[Told]


class _Header(Struct):
    format: int


class Parcel(_Header):
    decks: list[ToldDeck]


class Incomplete(Exception):
    """The bytes are not a whole parcel, perhaps because they are still being copied."""


def pack(library: Library, keys: Sequence[int]) -> Parcel:
    logs: dict[int, list[Logged]] = defaultdict(list)
    names: dict[int, list[str]] = defaultdict(list)
    by_deck: dict[int, list[Told]] = defaultdict(list)
    with library.database.read() as connection:
        for event in events.of_cards(connection, keys):
            logs[event.card].append(event[1:])  # type: ignore[arg-type]
        for key, alias in cards.aliases_of(connection, logs):
            names[key].append(alias)
        for key, place in cards.places(connection, logs).items():
            by_deck[place.deck or 0].append(Told(place.position, names[key], logs[key]))
        titles = {row.id: row.name for row in decks.all_decks(connection)}
        told = [
            ToldDeck(titles.get(deck, ""), sorted(marks_of(library, deck, _MARKED_CARDS)), own)
            for deck, own in by_deck.items()
        ]
    return Parcel(FORMAT, told)


def marks_of(library: Library, deck: int, limit: int | None = None) -> set[int]:
    with library.database.read() as connection:
        held = cards.load(connection, cards.keys_in(connection, deck, limit))
    texts: Iterable[str] = (
        text
        for each in held
        for at, text in enumerate(sides(each.card))
        if not at or is_telling(text)
    )
    return {zlib.crc32(text.encode()) for text in texts}


def encode(parcel: Parcel) -> bytes:
    return gzip.compress(msgspec.json.encode(parcel), compresslevel=3)


def decode(data: bytes) -> Parcel:
    try:
        unpacker = zlib.decompressobj(wbits=31)
        text = unpacker.decompress(data, MAX_MB * 1_000_000)
        if not unpacker.eof:
            raise Incomplete
        if msgspec.json.decode(text, type=_Header).format > FORMAT:
            raise QuizappError("It was written by a newer quizapp. Upgrade to read it.")
        return msgspec.json.decode(text, type=Parcel)
    except (zlib.error, msgspec.DecodeError, RecursionError):
        raise Incomplete from None
