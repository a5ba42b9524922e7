"""Read a table of reviews, in the form that the FSRS tools share."""

import csv
import gzip
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

import numpy as np

from quizapp.errors import QuizappError
from quizapp.exchange.formats import MAX_BYTES, decoded
from quizapp.scheduling.reviews import Columns, days_without_zone

COLUMNS = ("card_id", "review_time", "review_rating")

_HEADER_WITHIN = 12
_EARLIEST_MS, _LATEST_MS = 10**11, 10**13
_ROW = np.dtype([("card", "S40"), ("time", "f8"), ("rating", "f8")])


def read_log(path: Path) -> Columns:
    """A rating of 0 marks a manual reschedule, and is left out."""
    lines = _text(path).split("\n")
    start, separator, places = _header(path, lines)
    rows = [line for line in lines[start:] if line.strip(f'{separator}" \t')]
    if not rows:
        return Columns(*np.empty((4, 0), np.int64))
    try:
        table = np.loadtxt(rows, _ROW, None, separator, usecols=places, ndmin=1, quotechar='"')
    except ValueError:
        _refuse(path, lines, start, separator, places)
    time, rating = table["time"], table["rating"]
    if not (np.isin(rating, range(5)) & (time >= _EARLIEST_MS) & (time < _LATEST_MS)).all():
        _refuse(path, lines, start, separator, places)
    table = table[rating > 0]
    card = np.unique(np.char.strip(table["card"]), return_inverse=True)[1]
    time_ms = table["time"].astype(np.int64)
    return Columns(card, time_ms, days_without_zone(time_ms), table["rating"].astype(np.int64))


def _text(path: Path) -> str:
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            return decoded(path, file.read(MAX_BYTES + 1), None)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise QuizappError(f"{path} is cut short or not a gzip file.") from None


def _header(path: Path, lines: list[str]) -> tuple[int, str, list[int]]:
    """The line after the header, the separator, and where our columns stand."""
    for number, line in enumerate(lines[:_HEADER_WITHIN], 1):
        for separator in ",;\t|":
            names = [re.sub(r"[\s-]+", "_", n.strip('" ').lower()) for n in line.split(separator)]
            if set(COLUMNS) <= set(names):
                return number, separator, list(map(names.index, COLUMNS))
    raise QuizappError(f"{path}:1: the first row must name the columns {', '.join(COLUMNS)}.")


def _refuse(path: Path, lines: list[str], start: int, separator: str, at: list[int]) -> NoReturn:
    for number, line in enumerate(lines[start:], start + 1):
        cells = next(csv.reader([line[:10_000]], delimiter=separator), [])
        for fault in _faults(cells, at) if any(map(str.strip, cells)) else ():
            raise QuizappError(f"{path}:{number}: {fault}")
    raise QuizappError(f"{path} cannot be read as a table of reviews.")


def _faults(cells: list[str], places: list[int]) -> Iterator[str]:
    if len(cells) <= max(places):
        yield f"this row has {len(cells)} cells, too few for {', '.join(COLUMNS)}."
        return
    _, time, rating = (cells[place].strip() for place in places)
    if not re.fullmatch(r"\d{12,13}(\.\d*)?", time):
        yield f"review_time must be in milliseconds since 1970, not '{time}'."
    if not re.fullmatch(r"[0-4](\.0*)?", rating):
        yield f"review_rating must be from 1 (Again) to 4 (Easy), not '{rating}'."
