"""Decide which file each imported deck goes to, so that importing again updates in place."""

import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import accumulate, count
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from quizapp.decks.cards import Card, cards_of, sides
from quizapp.decks.entries import Deck, Entry
from quizapp.decks.reader import read_deck
from quizapp.decks.typos import is_typo
from quizapp.decks.writer import dump, dump_entries, entry_lines
from quizapp.errors import QuizappError
from quizapp.exchange.haul import FoundDeck, Haul, Origin, excerpt
from quizapp.exchange.media import FOLDER, MISSING
from quizapp.exchange.names import deck_file_stem
from quizapp.progress import Progress
from quizapp.store import cards, decks, facts
from quizapp.study.library import Library
from quizapp.study.staging import Stage

_LEDGER = "imports"
_COPY_NUMBER = re.compile(r" ?\(\d+\)$")
_UNFINISHED = "\n# These had no answer. Fill it in and take away the # signs.\n"


class Record(NamedTuple):
    """An earlier import's deck, with checksums of what was found and of what was written."""

    source: str
    name: str
    found: int
    written: int


class Placed(NamedTuple):
    """`deck` is None if the file stays as the user edited it. `root` is what joins the library."""

    found: FoundDeck
    path: Path
    root: Path
    text: str
    deck: Deck | None

    @property
    def lines(self) -> list[int]:
        return entry_lines(self.text)


class Placement:
    def __init__(
        self,
        library: Library,
        stage: Stage,
        haul: Haul,
        source: Path,
        folder: Path | None,
        overwrite: bool,
    ) -> None:
        self._stage, self._haul, self._source, self._overwrite = stage, haul, source, overwrite
        self._folder = folder.expanduser().resolve() if folder else None
        self._default = self._folder or library.home.decks.resolve()
        self._ids = {e.id for found in haul.decks if found.origins for e in found.deck.cards}
        self._courses = {found.place[0] for found in haul.decks if len(found.place) > 1}
        self._taken: set[str] = set()
        self.deleted: list[Path] = []
        with library.database.read() as connection:
            stored = facts.get(connection, _LEDGER) or {}
            self.ledger = {Path(p): Record(*stored[p]) for p in stored if Path(p).is_file()}
            aliases = (origin.alias for found in haul.decks for origin in found.origins)
            self._keys = {alias: key for key, alias in cards.named(connection, aliases)}
            holders = {p.deck for p in cards.places(connection, self._keys.values()).values()}
            paths = {Path(row.path) for row in decks.all_decks(connection) if row.id in holders}
        self._holders = paths & self.ledger.keys()

    def write_decks(self, progress: Progress) -> list[Placed]:
        placed = []
        for done, found in enumerate(self._haul.decks):
            progress("Writing decks", done, len(self._haul.decks))
            placed.append(self._place(found))
        for path in sorted(self._holders - {each.path for each in placed}):
            self._vacate(path)
        return placed

    def keyed(self, placed: Placed, keys: Sequence[int]) -> Iterator[tuple[int, Origin]]:
        """Each card's key in the library, given the keys of its file in order."""
        origins = placed.found.origins
        if placed.deck is None:
            yield from ((self._keys[o.alias], o) for o in origins if o.alias in self._keys)
        elif origins:
            starts = [0, *accumulate(len(cards_of(entry)) for entry in placed.deck.cards)]
            yield from ((keys[starts[o.entry] + o.facet], o) for o in origins)

    def _place(self, found: FoundDeck) -> Placed:
        is_in_course = found.place[0] in self._courses
        within = found.place[is_in_course:] or found.place
        deck = replace(found.deck, title=" / ".join(within)) if len(within) > 1 else found.deck
        text = _text(deck, found)
        name, checksum = _COPY_NUMBER.sub("", "::".join(found.place)), zlib.crc32(text.encode())
        path = self._earlier(found, name, checksum)
        if path and self._folder and not path.is_relative_to(self._folder):
            self._holders.add(path)
            path = None
        course = self._default / deck_file_stem(found.place[0])
        if path is None:
            path = self._unused(course if is_in_course else self._default, " - ".join(within), text)
        self._taken.add(str(path).casefold())
        root = course if is_in_course and path.parent == course else path
        if record := self.ledger.get(path):
            has_news = record.found != checksum
            if not has_news and not self._overwrite and self._is_edited(path):
                self._haul.notes.add("Left as you edited it, since nothing in it is new", str(path))
                return Placed(found, path, root, text, None)
            self._release(path)
            may_hold_more = found.origins and (has_news or record.written != checksum)
            if may_hold_more and (merged := self._merged(deck, read_deck(path).deck)) != deck:
                deck, text = merged, _text(merged, found)
        self._write(path, text, name, checksum)
        return Placed(found, path, root, text, deck)

    def _merged(self, new: Deck, old: Deck) -> Deck:
        """As in Anki, a package that holds part of a deck takes nothing away."""
        entries = new.cards
        if self._haul.media.missing:
            by_id = {entry.id: entry for entry in old.cards}
            entries = tuple(_with_media_kept(entry, by_id.get(entry.id)) for entry in entries)
            for kept in (e for e, own in zip(entries, new.cards, strict=True) if e is not own):
                reason = "Left as it was, since this file lacks its media"
                self._haul.notes.add(reason, excerpt(sides(Card(kept))[0]))
        return replace(new, cards=entries + self._rest(old).cards, macros=old.macros | new.macros)

    def _earlier(self, found: FoundDeck, name: str, checksum: int) -> Path | None:
        """The file that holds an earlier version of this deck, not just one of the same name."""
        for path, record in self.ledger.items():
            if record.name == name and str(path).casefold() not in self._taken:
                is_same_file = record.source == str(self._source)
                if record.found == checksum or path in self._holders:
                    return path
                old = None if found.origins else read_deck(path).deck
                if old and _is_newer_version(old, found.deck, is_same_file):
                    return path
        return None

    def _unused(self, folder: Path, name: str, text: str) -> Path:
        """A file that holds this very text will do, as when a restore has forgotten its import."""
        stem = deck_file_stem(name)
        paths = (folder / f"{stem}{f' {n}' if n > 1 else ''}.yaml" for n in count(1))
        free = (path for path in paths if str(path).casefold() not in self._taken)
        return next(path for path in free if self._stage.content(path) in (None, text.encode()))

    def _vacate(self, path: Path) -> None:
        """Take out of an earlier import's file the cards that now belong in another."""
        self._release(path)
        rest = self._rest(read_deck(path).deck)
        if self._ids and rest.cards:
            self._write(path, dump(rest), self.ledger[path].name, 0)
        else:
            self._stage.delete(path)
            self.deleted.append(path)
            del self.ledger[path]

    def _rest(self, deck: Deck) -> Deck:
        return replace(deck, cards=tuple(e for e in deck.cards if e.id not in self._ids))

    def _is_edited(self, path: Path) -> bool:
        return zlib.crc32(path.read_bytes()) != self.ledger[path].written

    def _release(self, path: Path) -> None:
        """Make sure that replacing this file loses nothing of the user's."""
        if not self._is_edited(path):
            return
        if not self._overwrite:
            raise QuizappError(
                f"You have edited {path} since it was imported, so nothing was changed. "
                "--overwrite replaces it and keeps your version beside it."
            )
        self._haul.notes.add("Your edited version is kept as", str(self._stage.keep_copy(path)))

    def _write(self, path: Path, text: str, name: str, found: int) -> None:
        data = text.encode()
        self._stage.write(path, data)
        self.ledger[path] = Record(str(self._source), name, found, zlib.crc32(data))


def remember(library: Library, placement: Placement) -> None:
    with library.database.write() as connection:
        facts.put(connection, _LEDGER, {str(p): each for p, each in placement.ledger.items()})


def _text(deck: Deck, found: FoundDeck) -> str:
    if not found.unfinished:
        return dump(deck)
    lines = dump_entries(found.unfinished, 0).splitlines()
    comments = "".join(f"  # {line}\n" if line else "\n" for line in lines)
    return dump(deck).replace("cards: []\n", "cards:\n") + _UNFINISHED + comments


def _is_newer_version(old: Deck, new: Deck, is_same_file: bool) -> bool:
    """Whether half the cards of the smaller are in both. One side alone may be a translation's."""
    before, after = ({sides(c) for e in deck.cards for c in cards_of(e)} for deck in (old, new))
    if not before or not after:
        return is_same_file
    backs, fronts = dict(before), {back: front for front, back in before}
    is_lone_card = is_same_file and len(before) == 1

    def is_edit(was: str | None, text: str) -> bool:
        return was is not None and (
            is_lone_card or is_typo(was, text) or bool(_words(was) & _words(text))
        )

    kept = sum(is_edit(backs.get(f), b) or is_edit(fronts.get(b), f) for f, b in after)
    return 2 * kept >= min(len(before), len(after))


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{3,}", text.casefold()))


def _with_media_kept(new: Entry, old: Entry | None) -> Entry:
    """A file without its media must not take the pictures off a card that has them."""
    is_loss = old and MISSING in repr(new) and f"]({FOLDER}/" in repr(old)
    return old if old and is_loss and len(cards_of(old)) == len(cards_of(new)) else new
