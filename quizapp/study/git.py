"""Fetch a course's files with git."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from quizapp.errors import QuizappError

_URL = re.compile(r"(https?|ssh|git|file)://|\w[\w.-]*@[\w.-]+:", re.IGNORECASE)
_CREDENTIALS = re.compile(r"(?<=://)[^/@\s]+@")
# A link in a stranger's repository could lead to any of the learner's files.
_CLONE = ("git", "-c", "core.symlinks=false", "clone", "--quiet", "--single-branch", "--")


def url_of(place: str) -> str | None:
    """The address to clone, if this is one, or a bare repository's path."""
    if _URL.match(place):
        return place
    path = Path(place).expanduser()
    return (
        str(path.resolve()) if (path / "HEAD").is_file() and (path / "objects").is_dir() else None
    )


def public(text: str) -> str:
    """Without the user names and passwords of any addresses in it."""
    return _CREDENTIALS.sub("", text)


def is_same(url: str, other: str) -> bool:
    return _bare(url) == _bare(other)


def _bare(url: str) -> str:
    return url.removeprefix("file://").rstrip("/").removesuffix(".git").rstrip("/")


def course_name(url: str) -> str:
    last = re.split(r"[/\\:]", _bare(url))[-1]
    return re.sub(r"[^\w.-]+", "-", last).strip(".-")[:80] or "course"


@contextmanager
def cloned(url: str) -> Iterator[Path]:
    """A folder with the default branch's files, until the block ends."""
    if shutil.which("git") is None:
        raise QuizappError("Fetching a course needs git. Install it and try again.")
    with TemporaryDirectory(prefix="quizapp-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, "course")
        done = subprocess.run([*_CLONE, url, str(folder)], capture_output=True, check=False)
        if done.returncode:
            reason = done.stderr.decode(errors="replace").strip()
            raise QuizappError(public(f"Cannot fetch {url}. git says:\n{reason}"))
        yield folder
