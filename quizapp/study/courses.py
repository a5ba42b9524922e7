"""Courses that an instructor publishes with git. An update happens whole or not at all."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from quizapp.decks.course import SUFFIXES
from quizapp.decks.reader import Reading
from quizapp.errors import QuizappError
from quizapp.progress import Progress, silent
from quizapp.questions.deck_check import vet_deck
from quizapp.store import facts
from quizapp.study import git, shelf
from quizapp.study.card_index import Changes
from quizapp.study.indexing import reindex
from quizapp.study.library import Library
from quizapp.study.scanning import stamp_of
from quizapp.study.staging import Stage, staged

_FETCHED = "courses"
"""The fact that holds, for each course's address, its folder and its files' checksums."""

_DECK_KEY = re.compile(rb"(?im)^\W*(cards|lesson|front|question|cloze)\W*:")


@dataclass
class Fetched:
    """`kept` are copies of the files that the learner had edited."""

    folder: Path
    changes: Changes = field(default_factory=Changes)
    kept: list[Path] = field(default_factory=list)


def followed(library: Library) -> list[str]:
    return [source.url for source in shelf.sources(library).values() if source.url]


def fetch(library: Library, url: str, progress: Progress = silent) -> Fetched:
    """Add the course, or bring it up to date."""
    progress("Fetching", 0, 1)
    with git.cloned(url) as clone, staged(library) as stage:
        with library.database.read() as connection:
            courses: dict[str, tuple[str, dict[str, int]]] = facts.get(connection, _FETCHED) or {}
        url = next((known for known in courses if git.is_same(known, url)), url)
        name, before = courses.get(url) or (_unused_name(library, url), {})
        fetched = Fetched(library.home.courses.resolve() / name)
        files = dict(_files(clone, before))
        if not any(file.lower().endswith(SUFFIXES) for file in files):
            raise QuizappError(f"{git.public(url)} holds no decks.")
        changed = [
            f for f in files if files[f] != before.get(f) or not (fetched.folder / f).exists()
        ]
        readings = _vetted(clone, changed, url, is_update=bool(before))
        # What goes, goes first, since a folder may come in a file's place.
        for batch in (before.keys() - files.keys(), changed):
            for file in batch:
                new = clone / file if file in files else None
                _replace(stage, fetched, file, new, before.get(file))
            stage.swap_in()
        shelf.register(library, fetched.folder, url)
        moved = {fetched.folder / file: reading for file, reading in readings.items()}
        known = {(path, stamp_of(path)): replace(r, path=path) for path, r in moved.items()}
        fetched.changes = reindex(library, progress, known)
        with library.database.write() as connection:
            facts.put(connection, _FETCHED, courses | {url: (name, files)})
    return fetched


def _unused_name(library: Library, url: str) -> str:
    names = (git.course_name(url) + f"-{number}" * (number > 1) for number in count(1))
    return next(name for name in names if not (library.home.courses / name).exists())


def _files(clone: Path, known: dict[str, int]) -> Iterator[tuple[str, int]]:
    """Each file's checksum. Hidden files are left out, and so is other tools' YAML."""
    for path in sorted(clone.rglob("*")):
        name = path.relative_to(clone).as_posix()
        if path.is_file() and "/." not in f"/{name}":
            data = path.read_bytes()
            is_yaml = name.lower().endswith(SUFFIXES)
            if not is_yaml or name in known or _DECK_KEY.search(data.replace(b"\0", b"")):
                yield name, zlib.crc32(data)


def _vetted(clone: Path, files: list[str], url: str, is_update: bool) -> dict[Path, Reading]:
    """The sound decks among these files. A first fetch puts up with some that are not."""
    readings = {Path(f): vet_deck(clone / f) for f in files if f.lower().endswith(SUFFIXES)}
    faults = [str(e._replace(path=file)) for file, each in readings.items() for e in each.errors]
    sound = {file: reading for file, reading in readings.items() if not reading.errors}
    if faults and (is_update or not sound):
        advice = f"{git.public(url)} has errors, so nothing was changed. Tell its author:"
        raise QuizappError("\n".join([advice, *faults]))
    return sound


def _replace(stage: Stage, fetched: Fetched, file: str, new: Path | None, sent: int | None) -> None:
    path = fetched.folder / file
    if path.is_file() and zlib.crc32(path.read_bytes()) != sent:
        fetched.kept.append(stage.keep_copy(path))
    if path.is_dir():
        return  # It may hold files of the learner's.
    if new:
        stage.write(path, new.read_bytes())
    elif path.exists():
        stage.delete(path)
