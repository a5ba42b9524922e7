"""Compare the library's sources with the disk, without opening any deck."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from quizapp.decks.course import decks_in
from quizapp.shipped import CONTENT
from quizapp.store import decks, facts
from quizapp.store.decks import DeckRow, Source
from quizapp.study.library import Library

MISSING = "missing"
"""The stamp of a deck whose file or folder cannot be found."""

LEFT_OUT = "left out"
"""The fact that lists files removed from the library while their course stays."""


class DeckFile(NamedTuple):
    source: Source
    position: int
    path: Path
    stamp: str
    row: DeckRow | None

    @property
    def is_stale(self) -> bool:
        return self.row is None or self.row.stamp != self.stamp or self.row.source is None

    @property
    def is_misplaced(self) -> bool:
        row = self.row
        return row is None or (row.source, row.position) != (self.source.id, self.position)


@dataclass
class Scan:
    """`gone` decks left a folder that is still there; `missing` ones lost their whole source."""

    files: list[DeckFile] = field(default_factory=list)
    gone: list[DeckRow] = field(default_factory=list)
    missing: list[DeckRow] = field(default_factory=list)
    has_bundled: bool = False

    @property
    def is_current(self) -> bool:
        return (
            self.has_bundled
            and not self.gone
            and all(row.stamp and row.stamp.endswith(MISSING) for row in self.missing)
            and not any(file.is_stale or file.is_misplaced for file in self.files)
        )


def scan(library: Library) -> Scan:
    with library.database.read() as connection:
        sources, rows = decks.all_sources(connection), decks.all_decks(connection)
        seen = set(facts.get(connection, LEFT_OUT) or ())
    by_path = {row.path: row for row in rows}
    result = Scan(has_bundled=any(s.bundled and s.path == str(CONTENT) for s in sources))
    unreachable = set()
    for source in sources:
        try:
            stamps = {path: stamp_of(path) for path in _files(Path(source.path))}
        except OSError:
            unreachable.add(source.id)
            continue
        for position, (path, stamp) in enumerate(stamps.items()):
            if (name := str(path)) not in seen:
                seen.add(name)
                result.files.append(DeckFile(source, position, path, stamp, by_path.get(name)))
    found = {file.row.id for file in result.files if file.row}
    for row in rows:
        if row.source is not None and row.id not in found:
            (result.missing if row.source in unreachable else result.gone).append(row)
    return result


def stamp_of(path: Path) -> str:
    """Changes whenever the file does. A rename keeps all but its last word."""
    status = path.stat()
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ino} {status.st_ctime_ns}"


def renamed_to(row: DeckRow) -> Path | None:
    """The file in the same folder that a missing deck was renamed to, if it was."""
    if row.stamp and os.access(row.folder, os.R_OK):
        for path in row.folder.glob("*.[yY]*[mM][lL]"):
            if path.is_file() and stamp_of(path).split()[:3] == row.stamp.split()[:3]:
                return path
    return None


def _files(path: Path) -> list[Path]:
    return list(decks_in(path)) if path.is_dir() else [path]
