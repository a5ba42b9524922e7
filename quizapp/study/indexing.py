"""Bring the index up to date with the deck files."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from quizapp.decks.cards import cards_of
from quizapp.decks.matching import look_of
from quizapp.decks.reader import Reading, read_deck
from quizapp.progress import Progress, silent
from quizapp.questions.deck_check import vet_deck
from quizapp.shipped import CONTENT
from quizapp.store import cards, decks
from quizapp.store.decks import DeckRow
from quizapp.study.arrivals import adopt_strays
from quizapp.study.card_index import Changes, index_cards
from quizapp.study.identity import text_alias
from quizapp.study.library import Library
from quizapp.study.scanning import MISSING, DeckFile, Scan, renamed_to, scan, stamp_of

BUNDLED_COURSE = "statistics"

Readings = Mapping[tuple[Path, str], Reading]
"""Decks already read, by their path and its stamp, to spare reading them again."""


def read_stamped(path: Path) -> tuple[tuple[Path, str], Reading]:
    """An item for `Readings`. The stamp is taken first, so that a later save is noticed."""
    stamp = stamp_of(path)
    return (path, stamp), vet_deck(path)


def reindex(
    library: Library, progress: Progress = silent, readings: Readings | None = None
) -> Changes:
    """Index what changed. A deck with errors keeps its last good version."""
    known = dict(readings or {})
    _follow_sources(library)
    # Reading is the slow part, so it is done before other writers are locked out.
    stale = [file for file in scan(library).files if file.is_stale]
    for done, file in enumerate(stale):
        progress("Reading decks", done, len(stale))
        known[file.path, file.stamp] = _reading(file, known)
    with library.database.write():
        progress("Indexing cards", 0, 1)
        changes = _apply(library, scan(library), known)
        if changes.added or changes.changed:
            adopt_strays(library)
        progress("Indexing cards", 1, 1)
    return changes


def _reading(file: DeckFile, known: Readings) -> Reading:
    # The bundled decks are proved by the tests, and vetting them would slow the first start.
    read = read_deck if file.source.bundled else vet_deck
    return known.get((file.path, file.stamp)) or read(file.path)


def _follow_sources(library: Library) -> None:
    """Point at the bundled course, wherever it is installed now, and at renamed files."""
    with library.database.write() as connection:
        sources = {source.id: source for source in decks.all_sources(connection)}
        bundled = next((source for source in sources.values() if source.bundled), None)
        if bundled is None:
            decks.add_source(connection, CONTENT, BUNDLED_COURSE, bundled=True)
        elif bundled.path != str(CONTENT):
            decks.change_source(connection, bundled.id, path=str(CONTENT))
        taken = {source.path for source in sources.values()}
        for row in scan(library).missing:
            source = sources.get(row.source or 0)
            path = renamed_to(row) if source and source.path == row.path else None
            if source and path and str(path) not in taken:
                decks.change_source(connection, source.id, path=str(path), name=path.stem)
                decks.change_decks(connection, [row.id], path=str(path), stamp=None)


def _apply(library: Library, found: Scan, known: Readings) -> Changes:
    with library.database.write() as connection:
        decks.change_decks(connection, [row.id for row in found.gone], source=None)
        for row in found.missing:
            stamp = f"{(row.stamp or '').removesuffix(f' {MISSING}')} {MISSING}"
            fault = f"{row.path} cannot be found."
            decks.change_decks(connection, [row.id], stamp=stamp, fault=fault)
        in_use = {file.row.id for file in found.files if file.row}
        dormant = {row.id: row for row in decks.all_decks(connection) if row.id not in in_use}
        good: dict[int, Reading] = {}
        # A deck whose file remains may be added again, so it yields cards only to its copies.
        donors = {deck for deck, row in dormant.items() if not Path(row.path).exists()}
        exam_days = _exams_on_whole_courses(file.row for file in found.files if file.row)
        for file in found.files:
            if file.is_stale:
                reading = _reading(file, known)
                shared = _shared_cards(library, reading, dormant) if not file.row else {}
                deck = _save_deck(library, file, reading, dormant, shared)
                if not file.row and (day := exam_days.get(file.source.id)):
                    decks.change_decks(connection, [deck], exam_day=day, exam_minutes=0)
                if not reading.errors:
                    good[deck] = reading
                    donors.update(shared)
            elif file.row and file.is_misplaced:
                place = {"source": file.source.id, "position": file.position}
                decks.change_decks(connection, [file.row.id], **place)
        gone = [row.id for row in found.gone if row.id in dormant]
        return index_cards(library, good, gone, donors & dormant.keys())


def _exams_on_whole_courses(rows: Iterable[DeckRow]) -> dict[int | None, int | None]:
    """The day, by source. A deck that is added to such a course joins the exam."""
    days = defaultdict(set)
    for row in rows:
        days[row.source].add(row.exam_day)
    return {source: own.pop() for source, own in days.items() if len(own) == 1}


def _save_deck(
    library: Library,
    file: DeckFile,
    reading: Reading,
    dormant: dict[int, DeckRow],
    shared: Mapping[int, int],
) -> int:
    values: dict[str, object] = {
        "source": file.source.id,
        "position": file.position,
        "path": str(file.path),
        "stamp": file.stamp,
        "fault": "\n".join(map(str, reading.errors)) or None,
    }
    header = {
        "name": reading.name,
        "title": reading.title,
        "description": reading.deck.description,
        "macros": json.dumps(reading.deck.macros),
        "lesson": reading.deck.lesson,
    }
    with library.database.write() as connection:
        row = file.row or _former_self(dormant, shared)
        if row is None:
            return decks.add_deck(connection, **values, **header, started=not file.source.bundled)
        if not file.row:
            del dormant[row.id]
            for source in decks.all_sources(connection):
                if source.id == row.source and source.path == row.path:
                    decks.drop_source(connection, source.id)
        decks.change_decks(connection, [row.id], **values, **({} if reading.errors else header))
        return row.id


def _former_self(dormant: Mapping[int, DeckRow], shared: Mapping[int, int]) -> DeckRow | None:
    """The deck that this file was under another name: it holds half of that deck's cards too."""
    return next((dormant[deck] for deck in shared if 2 * shared[deck] >= dormant[deck].size), None)


def _shared_cards(
    library: Library, reading: Reading, dormant: Mapping[int, DeckRow]
) -> dict[int, int]:
    """The dormant decks that hold at least half of the file's cards, and how many, most first."""
    if not dormant:
        return {}
    names = [text_alias(look_of(card, 0)) for e in reading.deck.cards for card in cards_of(e)]
    with library.database.read() as connection:
        keys = {key for key, _ in cards.named(connection, names)}
        held = Counter(place.deck or 0 for place in cards.places(connection, keys).values())
    return {deck: n for deck, n in held.most_common() if deck in dormant and 2 * n >= len(names)}
