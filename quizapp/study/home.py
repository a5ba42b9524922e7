"""Where a learner's data lies."""

import os
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Home:
    folder: Path

    @classmethod
    def default(cls) -> "Home":
        if chosen := os.environ.get("QUIZAPP_HOME"):
            return cls(Path(chosen).expanduser().resolve())
        import platformdirs

        return cls(platformdirs.user_data_path("quizapp", appauthor=False))

    @property
    def database(self) -> Path:
        return self.folder / "library.db"

    @property
    def settings(self) -> Path:
        return self.folder / "settings.toml"

    @property
    def backups(self) -> Path:
        return self.folder / "backups"

    @property
    def decks(self) -> Path:
        """Decks that quizapp writes: imports, and cards added while studying."""
        return self.folder / "decks"

    @property
    def courses(self) -> Path:
        """Courses fetched with git."""
        return self.folder / "courses"
