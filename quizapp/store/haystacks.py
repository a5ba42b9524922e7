"""Text search. A block of folded text for many cards scans faster than a row per card."""

import re
import unicodedata
from array import array
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from sqlalchemy import Connection, literal, select

from quizapp.store import bulk
from quizapp.store.tables import haystacks

_CARDS_PER_PART = 500  # Small enough to stay in the processor's cache.
_ACCENT = re.compile("[\u0300-\u036f]")
_UNACCENTED = str.maketrans("øłđħı’", "oldhi'")


def folded(text: str) -> bytes:
    """Text on one line, without case or accents."""
    text = text.casefold().replace("\n", " ")
    if not text.isascii():
        plain = _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold())
        text = unicodedata.normalize("NFC", plain).translate(_UNACCENTED)
    return text.encode(errors="replace")


class Haystack(NamedTuple):
    keys: Sequence[int]
    lines: bytes

    def find(self, wanted: Sequence[bytes], unwanted: Sequence[bytes] = ()) -> list[int]:
        """The cards that hold every wanted text and no unwanted one, in file order."""
        if not wanted and not unwanted:
            return list(self.keys)
        hits = self._lines_with(max(wanted, key=len, default=b""))
        if len(wanted) == 1 and not unwanted:
            return [key for key, _, _ in hits]
        find = self.lines.find
        return [
            key
            for key, start, end in hits
            if all(find(text, start, end) >= 0 for text in wanted)
            and not any(find(text, start, end) >= 0 for text in unwanted)
        ]

    def _lines_with(self, text: bytes) -> Iterator[tuple[int, int, int]]:
        lines, start, index = self.lines, 0, 0
        while 0 <= (hit := lines.find(text, start)) < len(lines):
            index += lines.count(b"\n", start, hit)
            start = lines.find(b"\n", hit) + 1
            yield self.keys[index], lines.rfind(b"\n", 0, hit) + 1, start
            index += 1


def save(connection: Connection, deck: int, keys: Sequence[int], texts: Sequence[str]) -> None:
    parts = [
        (
            deck,
            start,
            array("q", keys[start : start + _CARDS_PER_PART]).tobytes(),
            b"\n".join([*map(folded, texts[start : start + _CARDS_PER_PART]), b""]),
        )
        for start in range(0, len(keys), _CARDS_PER_PART)
    ]
    connection.execute(haystacks.delete().where(haystacks.c.deck == deck))
    bulk.insert(connection, haystacks, ("deck", "part", "keys", "lines"), parts)


def search(
    connection: Connection, decks: Sequence[int], wanted: Sequence[bytes], unwanted: Sequence[bytes]
) -> list[int]:
    """The matching cards of these decks, deck after deck."""
    found: dict[int, list[int]] = {deck: [] for deck in decks}
    text = haystacks.c.lines if wanted or unwanted else literal(b"")
    query = select(haystacks.c.deck, haystacks.c["keys"], text)
    query = query.where(bulk.among(haystacks.c.deck, decks)).order_by(*haystacks.primary_key)
    for deck, keys, lines in connection.execute(query):
        found[deck] += Haystack(array("q", keys), lines).find(wanted, unwanted)
    return list(chain.from_iterable(found.values()))
