"""An open library: its folder, database, settings and clock. The use cases take one."""

import os
import time
import zlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import TracebackType

from quizapp.errors import QuizappError
from quizapp.scheduling.days import study_day
from quizapp.scheduling.parameters import DEFAULTS
from quizapp.store import facts, schema
from quizapp.store.database import DamagedError, Database
from quizapp.study import backups
from quizapp.study.home import Home
from quizapp.study.settings import Settings, load_settings

PARAMETERS = "parameters"
"""The fact that holds the fitted memory model."""

SYNC_FOLDER = "sync folder"


@dataclass
class Library:
    """As a context manager it closes itself, and sets the database aside if it proves damaged."""

    home: Home
    database: Database
    settings: Settings

    @classmethod
    def open(cls, home: Home | None = None) -> "Library":
        home = home or Home.default()
        try:
            home.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        except OSError as error:
            raise QuizappError(
                f"Cannot create the data folder {home.folder}: {error.strerror}. "
                "Set QUIZAPP_HOME to a folder that you can write to."
            ) from None
        library = cls(home, Database(home.database), load_settings(home.settings))
        with library:
            backups.refuse_emptied(home)
            schema.make_current(library.database, lambda old: backups.keep(home, f"revision-{old}"))
        return library

    def __enter__(self) -> "Library":
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.database.close()
        if isinstance(error, DamagedError):
            raise backups.set_aside(self.home) from error

    def now(self) -> int:
        """Epoch milliseconds."""
        return time.time_ns() // 1_000_000

    def today(self) -> int:
        return study_day(self.now(), self.settings.day_starts_at)

    def parameters(self) -> tuple[float, ...]:
        with self.database.read() as connection:
            return tuple(facts.get(connection, PARAMETERS) or DEFAULTS)

    def sync_folder(self) -> Path | None:
        with self.database.read() as connection:
            name = facts.get(connection, SYNC_FOLDER)
        return Path(name) if name else None

    @cached_property
    def device(self) -> int:
        """Names this library on this machine. A copy of the folder gets another."""
        import socket

        path = self.home.folder / "device"
        if not path.exists():
            path.write_text(os.urandom(8).hex())
        return zlib.crc32(f"{path.read_text()} {socket.gethostname()} {path}".encode()) or 1
