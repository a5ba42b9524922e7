"""What can be wrong with a deck, and where."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from quizapp.errors import QuizappError

KeyPath = tuple[str | int, ...]
Severity = Literal["error", "warning"]


class Finding(NamedTuple):
    """A fault located by the keys that lead to it, such as ("mistakes", 0, "number")."""

    keys: KeyPath
    message: str
    severity: Severity = "error"

    def under(self, *keys: str | int) -> "Finding":
        return self._replace(keys=(*keys, *self.keys))


class Fault(NamedTuple):
    """A fault located in its file."""

    path: Path
    line: int
    column: int
    message: str
    severity: Severity = "error"

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}: {self.severity}: {self.message}"


class DeckError(QuizappError):
    """A deck cannot be used until these faults are fixed."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(faults)
        super().__init__("\n".join(map(str, self.faults)))
