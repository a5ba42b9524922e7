"""Import a file: write its decks and media, add them to the library, and record their history."""

from dataclasses import dataclass, field
from pathlib import Path

from quizapp.decks.reader import Reading
from quizapp.errors import QuizappError
from quizapp.exchange import media
from quizapp.exchange.formats import read_any
from quizapp.exchange.haul import Haul, Remarks
from quizapp.exchange.imported_history import record_history, set_aside_own_cards
from quizapp.exchange.placement import Placed, Placement, remember
from quizapp.exchange.tables import TableOptions
from quizapp.progress import Progress, silent
from quizapp.store import cards
from quizapp.study import shelf
from quizapp.study.indexing import reindex
from quizapp.study.library import Library
from quizapp.study.scanning import stamp_of
from quizapp.study.staging import Stage, staged


@dataclass(frozen=True)
class Options:
    folder: Path | None = None
    table: TableOptions = field(default_factory=TableOptions)
    encoding: str | None = None
    overwrite: bool = False


@dataclass
class Account:
    """`decks` gives each file's number of cards."""

    skipped: Remarks
    notes: Remarks
    decks: dict[Path, int] = field(default_factory=dict)
    added: int = 0
    changed: int = 0
    removed: int = 0
    reviews: int = 0
    new_reviews: int = 0
    media: int = 0


def import_file(
    library: Library, path: Path, options: Options, progress: Progress = silent
) -> Account:
    """All of it happens, or none."""
    if options.folder and options.folder.exists() and not options.folder.is_dir():
        raise QuizappError(f"{options.folder} is a file. --to takes a folder.")
    with read_any(path, options.table, options.encoding, progress) as haul:
        if not haul.decks:
            raise QuizappError(
                "\n".join([f"{path} holds no cards.", *haul.skipped.lines("Skipped")])
            )
        with staged(library) as stage:
            return _take_in(library, stage, haul, path.resolve(), options, progress)


def _take_in(
    library: Library, stage: Stage, haul: Haul, source: Path, options: Options, progress: Progress
) -> Account:
    account = Account(haul.skipped, haul.notes)
    pasts = set_aside_own_cards(library, haul)
    placement = Placement(library, stage, haul, source, options.folder, options.overwrite)
    placed = placement.write_decks(progress)
    account.media = _write_media(stage, haul, placed, progress)
    stage.swap_in()
    remember(library, placement)
    for root in dict.fromkeys(each.root for each in placed):
        shelf.register(library, root)
    shelf.forget_files(library, placement.deleted)
    # What has just been written need not be parsed again.
    readings = {
        (each.path, stamp_of(each.path)): Reading(each.path, each.deck, each.lines)
        for each in placed
        if each.deck and not each.deck.tags
    }
    changes = reindex(library, progress, readings)
    account.added, account.changed = len(changes.added), len(changes.changed)
    account.removed = len(changes.removed)

    rows = {Path(row.path): row for row in shelf.listed(library)}
    names: list[tuple[int, str]] = []
    with library.database.write() as connection:
        for each in placed:
            row = rows[each.path]
            if row.fault and each.deck:
                raise QuizappError(f"{source} makes a deck that cannot be used:\n{row.fault}")
            account.decks[each.path] = row.size
            for key, origin in placement.keyed(each, cards.keys_in(connection, row.id)):
                names.append((key, origin.alias))
                pasts[key] = origin.past
        cards.add_aliases(connection, sorted(names))
    account.reviews, account.new_reviews = record_history(library, pasts, progress)
    return account


def _write_media(stage: Stage, haul: Haul, placed: list[Placed], progress: Progress) -> int:
    wanted = {
        (each.path.parent / media.FOLDER / name): name
        for each in placed
        if haul.media.needed
        for name in sorted(haul.media.linked_from(each.text))
    }
    for done, (path, name) in enumerate(wanted.items()):
        progress("Copying media", done, len(wanted))
        stage.write(path, haul.media.needed[name]())
    for name in haul.media.missing:
        haul.skipped.add("media files that are not there", name)
    return len(set(wanted.values()))
