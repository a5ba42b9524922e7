"""Turn names that a stranger chose into ids and file names that are safe on every system."""

import re
import unicodedata
from hashlib import blake2b
from pathlib import PurePosixPath

_LONGEST_BYTES = 120
_UNSAFE_IN_DECK = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f-\x9f]+')
_UNSAFE_IN_LINK = re.compile(r"[^\w.-]+")
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def short_id(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()


def deck_file_stem(name: str) -> str:
    return _portable(" ".join(_UNSAFE_IN_DECK.sub(" ", name).split())) or "Untitled"


def media_file_name(name: str) -> str:
    """A name that needs no quoting in a link. Different names stay different."""
    name = unicodedata.normalize("NFC", name)
    path = PurePosixPath(_UNSAFE_IN_LINK.sub("-", name))
    # A course would take a YAML file among its media for one of its decks.
    suffix = "" if path.suffix.lower() in (".yaml", ".yml", ".") else path.suffix[:10]
    stem = _portable(path.stem).strip("-")
    return name if stem and stem + suffix == name else f"{stem}-{short_id(name)[:6]}{suffix}"


def _portable(stem: str) -> str:
    stem = stem.encode(errors="replace")[:_LONGEST_BYTES].decode(errors="ignore").strip(". ")
    return f"_{stem}" if _DEVICE.match(stem) else stem
