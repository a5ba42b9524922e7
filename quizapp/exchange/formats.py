"""Tell what kind of file is to be imported, and hand it to the reader for that kind."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from quizapp.decks.course import SUFFIXES
from quizapp.decks.reader import MAX_FILE_MB
from quizapp.errors import QuizappError
from quizapp.exchange import delimited, notes, plain
from quizapp.exchange.haul import Haul
from quizapp.exchange.tables import TableOptions, read_table
from quizapp.progress import Progress, silent

MAX_BYTES = MAX_FILE_MB * 1_000_000

_PACKAGES = (".apkg", ".colpkg")
_TABLES = (".csv", ".tsv", ".tab")
_NOTES = (".md", ".markdown")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_ZIP = b"PK\x03\x04"
_SAVE_AS_CSV = "Save the sheet as CSV and import that."
_READS = "quizapp imports .apkg, .colpkg, .csv, .tsv, .md and .txt files."
_SIGNATURES = {
    rb"(?i)(\xef\xbb\xbf)?\s*(<!--.*?-->\s*)?<(!doctype html|html|head)\b": (
        "a web page. The download probably needed a login or another click; fetch it again."
    ),
    rb"version https://git-lfs": "a Git LFS pointer. Fetch the file itself with 'git lfs pull'.",
    rb"SQLite format 3\0": "a bare database. In Anki, use File > Export to make a package.",
    rb"\xd0\xcf\x11\xe0": f"an old Excel or Word file. {_SAVE_AS_CSV}",
    rb"%PDF-": f"a PDF. {_READS}",
    rb"\{\\rtf": "rich text (RTF). Save it as plain text and import that.",
    rb"\x1f\x8b|\x28\xb5\x2f\xfd|7z\xbc\xaf|Rar!\x1a": "a compressed file. Unpack it first.",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": f"a picture. {_READS}",
}
_ZIP_MEMBERS = {
    r"xl/|content\.xml$|Index/": f"a spreadsheet or other office file. {_SAVE_AS_CSV}",
    r"word/": "a Word document. Save it as plain text and import that.",
    r".*\.(apkg|colpkg)$": "a zip archive with an Anki package inside. Unpack it first.",
}


@contextmanager
def read_any(
    path: Path, table: TableOptions, encoding: str | None = None, progress: Progress = silent
) -> Iterator[Haul]:
    """What the file holds. Its media can be loaded until the block ends."""
    head = _head(path)
    if head.startswith(_ZIP):
        from quizapp.exchange.anki.reader import read_package

        _refuse_other_zips(path)
        with read_package(path, progress) as haul:
            yield haul
        return
    _refuse_other_kinds(path, head)
    with path.open("rb") as file:
        text = decoded(path, file.read(MAX_BYTES + 1), encoding)
    progress("Reading cards", 0, 1)
    yield read_table(path, text, table) if _is_table(path, text, table) else _notes(path, text)


def _head(path: Path) -> bytes:
    if not path.is_file():
        found = "is not a file" if path.exists() else "does not exist"
        raise QuizappError(f"{path} {found}. {_READS}")
    with path.open("rb") as file:
        return file.read(1024)


def _refuse_other_zips(path: Path) -> None:
    try:
        with ZipFile(path) as archive:
            names = archive.namelist()
    except (BadZipFile, NotImplementedError, ValueError):
        return  # The package reader says what is wrong with it.
    for pattern, kind in _ZIP_MEMBERS.items():
        if any(re.match(pattern, name) for name in names):
            raise QuizappError(f"{path} is {kind}")


def _refuse_other_kinds(path: Path, head: bytes) -> None:
    suffix = path.suffix.lower()
    if not head:
        raise QuizappError(f"{path} is empty.")
    for signature, kind in _SIGNATURES.items():
        if re.match(signature, head):
            raise QuizappError(f"{path} is {kind}")
    if suffix in _PACKAGES:
        kind = "some other binary file" if b"\0" in head else "a text file"
        raise QuizappError(f"{path} is {kind}, not an Anki package. Export or download it again.")
    if suffix in SUFFIXES:
        raise QuizappError(f"{path} is a deck already. Use 'quizapp add' to put it in the library.")
    if suffix not in (*_TABLES, *_NOTES, ".txt", ""):
        raise QuizappError(f"{path} is not of a kind that can be imported. {_READS}")


def decoded(path: Path, data: bytes, encoding: str | None) -> str:
    """A file's text, with plain line ends."""
    if len(data) > MAX_BYTES:
        raise QuizappError(f"{path} is over the limit of {MAX_FILE_MB} MB. Split it.")
    try:
        text = data.decode(encoding or json.detect_encoding(data))
    except LookupError:
        raise QuizappError(f"There is no encoding called '{encoding}'.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise QuizappError(
            f"{path}:{line}: this is not {encoding or 'Unicode'} text. Name its encoding, such as "
            "--encoding cp1252 for Western European Windows, or save it again as UTF-8."
        ) from None
    if "\0" in text.rstrip("\0"):
        raise QuizappError(f"{path} is not a text file. If it is, name its --encoding.")
    text = re.sub("\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", _COLOUR_CODE.sub("", text))
    return plain.CONTROL.sub("", text)


def _is_table(path: Path, text: str, options: TableOptions) -> bool:
    suffix = path.suffix.lower()
    if suffix in _TABLES or options != TableOptions():
        return True
    lines = text[:100_000].split("\n")
    if suffix in _NOTES:
        return False
    if delimited.directives(lines):
        return True
    filled = [line.strip() for line in lines if line.strip()]
    shares = [sum(each in line for line in filled) / (len(filled) or 1) for each in delimited.USUAL]
    is_prose = notes.has_cards(text) or "___" in text
    return shares[0] > 0.5 or (max(shares) >= 0.7 and not is_prose)


def _notes(path: Path, text: str) -> Haul:
    haul = notes.read_notes(path, text)
    has_cards = any(found.deck.cards or found.unfinished for found in haul.decks)
    if not has_cards and path.suffix.lower() not in _NOTES:
        raise QuizappError(
            f"{path} holds no cards. Write them as Q: and A: lines or as 'term :: meaning'; "
            "for a table, name what stands between its columns with --separator."
        )
    return haul
