"""Replace a file so that a crash leaves either its old contents or the new."""

import os
import shutil
from pathlib import Path

from quizapp.errors import QuizappError


def write_atomically(path: Path, data: bytes) -> None:
    """A link stays a link, and the file keeps its permissions."""
    path = path.resolve()
    partial = path.with_name(f".{os.urandom(6).hex()}.partial")
    try:
        exists = path.exists()
        if exists:
            path.open("ab").close()  # Renaming would go through even if the file is read-only.
        with partial.open("xb") as file:
            if exists:
                shutil.copymode(path, partial)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        partial.unlink(missing_ok=True)


def refuse_to_replace(path: Path, unless_suffix: str) -> None:
    """A slip in a file's name must not overwrite a deck."""
    if path.exists() and path.suffix.lower() != unless_suffix:
        raise QuizappError(f"{path} exists and is not a {unless_suffix} file. Choose another name.")
