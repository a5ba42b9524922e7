"""Copies of the database: daily, on request, and before anything drastic."""

from datetime import date, datetime
from pathlib import Path

from quizapp.errors import QuizappError
from quizapp.store import copies, schema
from quizapp.store.database import DamagedError, Database
from quizapp.study.home import Home

DAILY_COPIES = 14


def keep(home: Home, reason: str) -> Path:
    """Make a copy that is never rotated away."""
    home.backups.mkdir(exist_ok=True)
    target = _unused(home.backups, reason)
    copies.save_copy(home.database, target)
    return target


def save_as(home: Home, target: Path) -> None:
    """Copy to a file of the learner's choice, which may replace only an earlier backup."""
    if not target.parent.is_dir():
        raise QuizappError(f"There is no folder {target.parent}.")
    if target.exists():
        if target.samefile(home.database):
            raise QuizappError(f"{target} is the library itself. Choose another name.")
        _require_backup(target, f"{target} exists and is not a backup. Choose another name.")
    copies.save_copy(home.database, target)


def daily(home: Home) -> None:
    """Make today's copy unless it is there, and drop the oldest."""
    target = home.backups / f"daily-{date.today()}.db"
    if target.exists():
        return
    home.backups.mkdir(exist_ok=True)
    for leftover in home.backups.glob(".daily-*.partial*"):
        if not leftover.name.startswith(f".{target.name}"):
            leftover.unlink()
    copies.save_copy(home.database, target)
    for old in sorted(home.backups.glob("daily-*.db"))[:-DAILY_COPIES]:
        if old != target:
            old.unlink(missing_ok=True)


def restore(home: Home, backup: Path) -> Path | None:
    """Make the backup the library, and return where the one it replaces was kept."""
    if not backup.is_file():
        raise QuizappError(f"There is no file at {backup}.")
    _require_backup(backup, f"{backup} is damaged or not a quizapp backup. Nothing was changed.")
    home.folder.mkdir(parents=True, exist_ok=True)
    previous = None
    if home.database.exists():
        try:
            previous = keep(home, "before-restore")
        except DamagedError:
            previous = _move_damaged(home)
    copies.load_copy(backup, home.database)
    return previous


def refuse_emptied(home: Home) -> None:
    """SQLite takes a file cut to nothing for a new database, which would hide the loss."""
    if home.database.exists() and home.database.stat().st_size == 0 and _newest(home):
        raise DamagedError(f"The database {home.database} is empty.")


def set_aside(home: Home) -> QuizappError:
    """Move a damaged database out of the way, and word what to do next."""
    newest = _newest(home)
    advice = (
        f'Restore the latest backup with: quizapp restore "{newest}"'
        if newest
        else "Bring back a copy with 'quizapp restore FILE', or start again with an empty library."
    )
    return QuizappError(
        f"The database is damaged. It has been set aside as {_move_damaged(home)}.\n{advice}"
    )


def _move_damaged(home: Home) -> Path:
    target = _unused(home.folder, "damaged")
    copies.move_aside(home.database, target)
    return target


def _newest(home: Home) -> Path | None:
    return max(home.backups.glob("*.db"), key=lambda path: path.stat().st_mtime, default=None)


def _unused(folder: Path, prefix: str) -> Path:
    stem = f"{prefix}-{datetime.now():%Y-%m-%d-%H%M%S}"
    while (folder / f"{stem}.db").exists():
        stem += "+"
    return folder / f"{stem}.db"


def _require_backup(path: Path, refusal: str) -> None:
    if not path.is_file():
        raise QuizappError(refusal)
    database = Database(path)
    try:
        if schema.revision_of(database) is None:
            raise QuizappError(refusal)
        copies.verify(path)
    except DamagedError:
        raise QuizappError(refusal) from None
    finally:
        database.close()
