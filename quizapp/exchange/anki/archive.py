"""Unpack an Anki package. No name inside it is ever used as a path."""

import json
import unicodedata
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import zstandard

from quizapp.errors import QuizappError
from quizapp.exchange.anki import protobuf
from quizapp.exchange.media import Loader

MB = 2**20
MAX_COLLECTION = 2048 * MB
MAX_MEDIA_FILE = 200 * MB
MAX_EXPANSION = 100
"""A package may unpack to this many times its size, or to `ALWAYS_ALLOWED` if that is more."""
ALWAYS_ALLOWED = 256 * MB

# Newer packages also hold a collection.anki2, whose only note says to update Anki.
_COMPRESSED = "collection.anki21b"
_COLLECTIONS = (_COMPRESSED, "collection.anki21", "collection.anki2")
_NEWEST_VERSION = 3
_DAMAGE = (BadZipFile, zlib.error, zstandard.ZstdError, EOFError, RuntimeError, ValueError)


class Archive:
    def __init__(self, path: Path, package: ZipFile) -> None:
        self._path = path
        self._zip = package
        self._members = set(package.namelist())
        self._allowance = max(ALWAYS_ALLOWED, MAX_EXPANSION * path.stat().st_size)
        self._unpacked: dict[str, int] = {}

    def unpack_collection(self, target: Path) -> None:
        member = next((name for name in _COLLECTIONS if name in self._members), None)
        if self._is_newer():
            raise QuizappError(
                f"{self._path} is in a newer format than this quizapp reads. In Anki, export it "
                'again with "Support older Anki versions" ticked.'
            )
        if member is None:
            raise QuizappError(f"{self._path} is a zip archive with no Anki collection in it.")
        with target.open("wb") as file:
            file.writelines(self._chunks(member, MAX_COLLECTION))

    def media(self) -> dict[str, Loader]:
        """How to get each media file, by the name that notes use for it."""
        if "media" not in self._members:
            return {}
        try:
            names = self._media_names(self._read("media"))
        except (ValueError, AttributeError, RecursionError) as error:
            raise self.damaged("its list of media cannot be read") from error
        return {
            unicodedata.normalize("NFC", str(name)): partial(self._read, member)
            for member, name in names
            if member in self._members
        }

    def damaged(self, why: object) -> QuizappError:
        return QuizappError(f"{self._path} is damaged: {why}. Download or export it again.")

    def _is_newer(self) -> bool:
        meta = self._read("meta") if "meta" in self._members else b""
        return len(meta) >= 2 and meta[0] == 8 and meta[1] > _NEWEST_VERSION

    def _media_names(self, listing: bytes) -> list[tuple[str, str]]:
        if _COMPRESSED not in self._members:
            return list(json.loads(listing or b"{}").items())
        records = (value for _, value in protobuf.fields(listing) if isinstance(value, bytes))
        return [(str(index), protobuf.text(record, 1)) for index, record in enumerate(records)]

    def _read(self, member: str) -> bytes:
        return b"".join(self._chunks(member, MAX_MEDIA_FILE))

    def _chunks(self, member: str, limit: int) -> Iterator[bytes]:
        self._allowance += self._unpacked.get(member, 0)
        limit, size = min(limit, self._allowance), 0
        try:
            with self._zip.open(member) as stream:
                if _COMPRESSED in self._members and member != "meta":
                    stream = zstandard.ZstdDecompressor().stream_reader(stream)
                while chunk := stream.read(MB):
                    size += len(chunk)
                    if size > limit:
                        raise self._too_large(member, limit)
                    yield chunk
        except _DAMAGE as error:
            raise self.damaged(f"'{member}' cannot be unpacked") from error
        self._unpacked[member] = size
        self._allowance -= size

    def _too_large(self, member: str, limit: int) -> QuizappError:
        return QuizappError(
            f"{self._path} unpacks to too much: '{member}' passes the limit of {limit // MB:,} MB."
        )
