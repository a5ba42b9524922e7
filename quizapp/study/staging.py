"""Change files and the database together, so that even a kill leaves both as they were.

Each step is noted before it is taken. The database's commit decides whether the steps stand,
and whoever next holds its write lock acts on that.
"""

import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TextIO

from quizapp.decks.course import SUFFIXES
from quizapp.store import facts
from quizapp.study.library import Library

_NOTES = "staging"
_COMMITTED = "staged"
"""The fact that holds the token of the last change that went through."""


class Stage:
    """Files wait under hidden names until `swap_in`."""

    def __init__(self, notes: TextIO) -> None:
        self._notes = notes
        self._waiting: dict[Path, bool] = {}

    def write(self, path: Path, data: bytes) -> None:
        if self.content(path) == data:
            return
        if not path.parent.is_dir():
            for folder in reversed([each for each in path.parents if not each.exists()]):
                self._note("folder", folder)
                folder.mkdir()
        self._note("file", path, zlib.crc32(data))
        self._waiting[path] = True
        with _hidden(path, "new").open("wb") as file:
            file.write(data)
            if path.suffix in SUFFIXES:  # Waiting on the disk for every picture would take minutes.
                file.flush()
                os.fsync(file.fileno())

    def delete(self, path: Path) -> None:
        self._note("file", path)
        self._waiting[path] = False

    def keep_copy(self, path: Path) -> Path:
        """Save a file that is about to be replaced, under a name that is no deck's."""
        names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
        copy = next(name for name in names if not name.exists())
        self.write(copy, path.read_bytes())
        return copy

    def content(self, path: Path) -> bytes | None:
        """What the file will hold, if there will be one."""
        path = _hidden(path, "new") if path in self._waiting else path
        return path.read_bytes() if path.exists() else None

    def swap_in(self) -> None:
        os.fsync(self._notes.fileno())
        for path, is_written in self._waiting.items():
            if path.exists():
                path.replace(_hidden(path, "old"))
            if is_written:
                _hidden(path, "new").replace(path)
        self._waiting.clear()

    def _note(self, kind: str, path: Path, checksum: int | None = None) -> None:
        print(json.dumps([kind, str(path), checksum]), file=self._notes, flush=True)


@contextmanager
def staged(library: Library) -> Iterator[Stage]:
    """A write transaction that covers files too. It must not be inside another."""
    token = os.urandom(8).hex()
    try:
        with library.database.write() as connection:
            settle(library)
            with (library.home.folder / _NOTES).open("w") as notes:
                print(token, file=notes, flush=True)
                yield Stage(notes)
            facts.put(connection, _COMMITTED, token)
    finally:
        settle(library)


def settle(library: Library) -> None:
    """Tidy up after a change that went through, or take back one that did not."""
    notes = library.home.folder / _NOTES
    if not notes.exists():
        return
    with library.database.write() as connection:
        if not notes.exists():  # Its owner was still at work, and has finished.
            return
        token, *lines = notes.read_text().split("\n")
        stands = token == facts.get(connection, _COMMITTED)
        for kind, name, checksum in map(json.loads, reversed(lines[:-1])):
            with suppress(OSError):  # What cannot be undone must not lock the learner out.
                if kind == "file":
                    _settle_file(Path(name), checksum, stands)
                elif not stands:
                    Path(name).rmdir()
        notes.unlink()


def _settle_file(path: Path, checksum: int | None, stands: bool) -> None:
    old = _hidden(path, "old")
    if not stands:
        if path.exists() and zlib.crc32(path.read_bytes()) == checksum:
            path.unlink()
        if old.exists() and not path.exists():
            old.replace(path)
    old.unlink(missing_ok=True)
    _hidden(path, "new").unlink(missing_ok=True)


def _hidden(path: Path, suffix: str) -> Path:
    return path.with_name(f".{path.name}.quizapp-{suffix}")
