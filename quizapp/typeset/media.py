"""Images and sounds, which Markdown writes alike."""

from pathlib import PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import unquote

if TYPE_CHECKING:
    from markdown_it.token import Token

_KINDS = {
    **dict.fromkeys([".mp3", ".ogg", ".oga", ".opus", ".wav", ".m4a", ".flac", ".aac"], "sound"),
    **dict.fromkeys([".mp4", ".webm", ".mov", ".mkv", ".avi"], "video"),
}


def target(image: "Token") -> str:
    return unquote(str(image.attrs["src"]))


def kind(path: str) -> str:
    return _KINDS.get(PurePosixPath(path).suffix.lower(), "image")


def description(image: "Token") -> str:
    return "".join(child.content or " " * ("break" in child.type) for child in image.children or [])


def placeholder(image: "Token") -> str:
    """What stands in where the file itself cannot be shown."""
    path = target(image)
    name = "embedded" if path.startswith("data:") else PurePosixPath(path).name
    return f"[{kind(path)}: {description(image) or name}]"
