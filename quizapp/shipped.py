"""Where the folders that ship with quizapp lie."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "content").is_dir() else _PACKAGE.parent

CONTENT = _ROOT / "content"
MIGRATIONS = _ROOT / "migrations"
