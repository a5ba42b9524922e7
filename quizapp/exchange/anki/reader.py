"""Read an Anki package: `.apkg` or `.colpkg`, of any generation."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from quizapp.errors import QuizappError
from quizapp.exchange import plain
from quizapp.exchange.anki.archive import Archive
from quizapp.exchange.anki.collection import CardRow, Collection, NoteRow
from quizapp.exchange.anki.gather import Gatherer
from quizapp.exchange.anki.history import History
from quizapp.exchange.anki.notes import Note, NoteConverter
from quizapp.exchange.haul import Haul, excerpt
from quizapp.exchange.media import Media
from quizapp.progress import Progress, silent

_DEFAULT_DECK = ("Default",)
_DECOY = "Please update to the latest Anki version"
_MALFORMED = (sqlite3.DatabaseError, ValueError, TypeError, LookupError, AttributeError)


@contextmanager
def read_package(path: Path, progress: Progress = silent) -> Iterator[Haul]:
    """The package's contents. Its media can be loaded until the block ends."""
    try:
        package = ZipFile(path)
    except (BadZipFile, NotImplementedError, ValueError):
        raise QuizappError(
            f"{path} is cut short, as by a download that stopped. Download or export it again."
        ) from None
    with package:
        archive = Archive(path, package)
        with TemporaryDirectory(prefix="quizapp-") as scratch:
            database = Path(scratch, "collection")
            archive.unpack_collection(database)
            haul = Haul(Media(archive.media().get))
            try:
                with closing(Collection(database)) as collection:
                    _read(collection, path.stem, haul, progress)
            except (*_MALFORMED, OverflowError) as error:
                raise archive.damaged(f"its collection cannot be read ({error})") from error
        yield haul


def _read(collection: Collection, title: str, haul: Haul, progress: Progress) -> None:
    collection.check()
    converters = {key: NoteConverter(kind, haul) for key, kind in collection.note_types().items()}
    places = {key: name for key, name in collection.deck_names().items() if name != _DEFAULT_DECK}
    total, gatherer = collection.note_count(), Gatherer(haul)
    progress("Reading history", 0, total)
    history = History(collection)
    for done, row in enumerate(collection.notes()):
        if not done % 1000:
            progress("Reading notes", done, total)
        if reason := _why_skipped(row, row.type in converters):
            haul.skipped.add(reason, excerpt(row.fields[0]))
            continue
        by_place: dict[tuple[str, ...], dict[int, CardRow]] = {}
        for card in row.cards:
            by_place.setdefault(places.get(card.deck) or (title,), {})[card.ordinal] = card
        tags = tuple(plain.CONTROL.sub("", " ".join(row.tags)).split())
        for place, cards in by_place.items():
            pasts = {ordinal: history.of(card) for ordinal, card in cards.items()}
            note = Note(row.guid, row.fields, tags, place)
            gatherer.add(converters[row.type], note, list(cards), pasts.get)
    gatherer.finish()


def _why_skipped(row: NoteRow, has_type: bool) -> str | None:
    if row.fields[0].startswith(_DECOY):
        return "Anki's placeholder for a collection that is missing from the package"
    if not has_type:
        return "notes whose type is missing"
    return None if row.cards else "notes that have no cards in Anki"
