"""Add decks to the library, take them out, and find them by name."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from quizapp.decks.course import SUFFIXES, deck_files
from quizapp.decks.faults import DeckError
from quizapp.errors import QuizappError
from quizapp.progress import Progress, silent
from quizapp.store import decks, facts
from quizapp.store.decks import DeckRow as DeckRow
from quizapp.store.decks import Source
from quizapp.study import staging
from quizapp.study.library import Library
from quizapp.study.scanning import LEFT_OUT, scan
from quizapp.suggest import did_you_mean


def refresh(library: Library, progress: Progress = silent) -> bool:
    """Take in any edits to the deck files, and say whether there were some."""
    staging.settle(library)
    if scan(library).is_current:
        return False
    from quizapp.study.indexing import reindex

    reindex(library, progress)
    return True


def listed(library: Library) -> list[DeckRow]:
    """The library's decks, in the order of study."""
    with library.database.read() as connection:
        return [row for row in decks.all_decks(connection) if row.source is not None]


def sources(library: Library) -> dict[int, Source]:
    with library.database.read() as connection:
        return {source.id: source for source in decks.all_sources(connection)}


def add(library: Library, path: Path, progress: Progress = silent) -> list[DeckRow]:
    """Add a deck or a course, unless nothing in it can be read, and return its decks."""
    from quizapp.study.indexing import read_stamped, reindex

    files = deck_files(path)
    path = path.resolve()
    known = {row.path for row in listed(library)}
    unknown = [file for file in deck_files(path) if str(file) not in known]
    readings = {}
    for done, file in enumerate(unknown):
        progress("Reading decks", done, len(unknown))
        stamp, reading = read_stamped(file)
        readings[stamp] = reading
    if len(unknown) == len(files) and all(reading.errors for reading in readings.values()):
        raise DeckError(fault for reading in readings.values() for fault in reading.errors)
    with library.database.write():
        register(library, path)
        reindex(library, progress, readings)
    return _under(listed(library), path)


def register(library: Library, path: Path, url: str | None = None) -> None:
    """Make a resolved path a source, to be read at the next `reindex`."""
    with library.database.write() as connection:
        left_out = facts.get(connection, LEFT_OUT) or []
        facts.put(connection, LEFT_OUT, [p for p in left_out if not Path(p).is_relative_to(path)])
        existing = decks.all_sources(connection)
        if any(path.is_relative_to(source.path) for source in existing):
            return
        new = decks.add_source(connection, path, path.name if path.is_dir() else path.stem, url)
        for source in existing:
            if Path(source.path).is_relative_to(path) and not source.bundled:
                rows = [row.id for row in decks.all_decks(connection) if row.source == source.id]
                decks.change_decks(connection, rows, source=new)
                decks.drop_source(connection, source.id)


def remove(library: Library, rows: Sequence[DeckRow]) -> None:
    """Take decks out of the library, keeping their files and history. Bundled ones only stop."""
    ids = {row.id for row in rows}
    with library.database.write() as connection:
        for source in decks.all_sources(connection):
            own = [row for row in listed(library) if row.source == source.id]
            leaving = [row for row in own if row.id in ids]
            leaving_ids = [row.id for row in leaving]
            decks.change_decks(connection, leaving_ids, exam_day=None, exam_minutes=None)
            if source.bundled:
                decks.change_decks(connection, leaving_ids, started=False)
            elif leaving and leaving == own:
                decks.drop_source(connection, source.id)
            elif leaving:
                left_out = facts.get(connection, LEFT_OUT) or []
                facts.put(connection, LEFT_OUT, left_out + [row.path for row in leaving])
                decks.change_decks(connection, leaving_ids, source=None)


def forget_files(library: Library, deleted: Iterable[Path]) -> None:
    """Stop following lone files that were deleted on purpose."""
    paths = set(map(str, deleted))
    with library.database.write() as connection:
        for source in decks.all_sources(connection):
            if source.path in paths:
                decks.drop_source(connection, source.id)


def find(library: Library, name: str) -> list[DeckRow]:
    """The decks that a deck's or course's name, title or path stands for; [] if none."""
    rows, wanted = listed(library), name.casefold()
    courses = sources(library)
    # The learner's own decks come before bundled ones of the same name.
    for bundled in (False, True):
        own = [row for row in rows if courses[row.source or 0].bundled == bundled]
        groups = {
            source.path: [row for row in own if row.source == source.id]
            for source in courses.values()
            if source.name.casefold() == wanted and source.bundled == bundled
        }
        for attribute in ("name", "title"):
            groups = groups or {
                row.path: [row] for row in own if getattr(row, attribute).casefold() == wanted
            }
        if len(groups) > 1:
            raise QuizappError(
                f"Several decks are called '{name}'. Give the path of one:\n" + "\n".join(groups)
            )
        if groups:
            return next(iter(groups.values()))
    return _under(rows, Path(name).expanduser().resolve())


def resolve(library: Library, name: str) -> list[DeckRow]:
    """As `find`, but it is an error to find nothing."""
    if found := find(library, name):
        return found
    if name.lower().endswith(SUFFIXES) and not Path(name).exists():
        raise QuizappError(f"There is no file at {name}.")
    names = [row.name for row in listed(library)] + [s.name for s in sources(library).values()]
    guess = did_you_mean(name, names) or " 'quizapp decks' lists them."
    raise QuizappError(f"There is no deck called '{name}' in the library.{guess}")


def resolve_adding(
    library: Library, names: Iterable[str], progress: Progress = silent
) -> list[DeckRow]:
    """The decks for some names, adding those that are paths."""
    rows: dict[int, DeckRow] = {}
    for name in names:
        path = Path(name).expanduser()
        is_name = find(library, name) not in ([], _under(listed(library), path.resolve()))
        found = add(library, path, progress) if path.exists() and not is_name else None
        rows |= {row.id: row for row in found or resolve(library, name)}
    return list(rows.values())


def lesson(library: Library, deck: DeckRow) -> str | None:
    with library.database.read() as connection:
        return decks.lesson(connection, deck.id)


def mark_lesson_offered(library: Library, deck: DeckRow) -> None:
    with library.database.write() as connection:
        decks.change_decks(connection, [deck.id], lesson_read=True)


def _under(rows: Iterable[DeckRow], path: Path) -> list[DeckRow]:
    return [row for row in rows if Path(row.path).is_relative_to(path)]


def trouble(deck: DeckRow) -> str:
    """What a deck's fault means for the learner."""
    outcome = "its last good version stays in use" if deck.size else "it has no cards until then"
    return f"'{deck.title}' needs fixing; {outcome}."


def fault_line(deck: DeckRow) -> int:
    """The line of the deck's first fault, or else its first line."""
    line = (deck.fault or "").removeprefix(f"{deck.path}:").partition(":")[0]
    return int(line) if line.isdecimal() else 1
