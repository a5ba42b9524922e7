"""The pictures and sounds that imported cards refer to."""

import mimetypes
import re
import unicodedata
from base64 import b64decode
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote, unquote

from quizapp.decks.verbatim import VERBATIM
from quizapp.exchange.names import media_file_name, short_id
from quizapp.exchange.plain import escape
from quizapp.study.media import media_file

FOLDER = "media"
MISSING = "(missing: "

Loader = Callable[[], bytes]

LINK = re.compile(
    rf"{VERBATIM.pattern}|(?<!\\)!\[(?P<alt>[^\[\]]*)\]"
    r"\(<?(?P<target>[^()<>\n\"]+?)>?(?: +\"[^\"\n]*\")?\)",
    re.DOTALL,
)
"""Matches a media link, or, with no `target`, a stretch of code or maths to step over."""

_LINKED = re.compile(rf"\]\({FOLDER}/([\w.-]+)\)")
_EMBEDDED = re.compile(r"data:([\w/+.-]+);base64,((?:[\w+/]{4})*(?:[\w+/]{2}==|[\w+/]{3}=)?)", re.A)
_REMOTE = re.compile(r"(https?:)?//", re.IGNORECASE)


class Media:
    """Gives each file its link in a deck, and remembers which files are needed."""

    def __init__(self, find: Callable[[str], Loader | None]) -> None:
        self._find = find
        self.needed: dict[str, Loader] = {}
        self.missing: dict[str, None] = {}

    def link(self, source: str, alt: str = "") -> str:
        """Markdown for the file, or for the fact that it is not to be had."""
        alt = " ".join(re.sub(r"[\[\]]", " ", alt).split())
        if _REMOTE.match(source):
            label = f"picture: {escape(alt)}" if alt else "picture"
            return f"[{label}]({quote(source, safe='%/:?=&#+,;@')})"
        if embedded := _EMBEDDED.fullmatch(source):
            name = short_id(source) + (mimetypes.guess_extension(embedded[1]) or "")
            return self._need(name, alt, lambda: b64decode(embedded[2].replace("_", "/")))
        for name in (source, unquote(source)):
            if load := self._find(unicodedata.normalize("NFC", name)):
                return self._need(name, alt, load)
        self.missing[source[:200]] = None
        return escape(f"{MISSING}{alt or source[:200]})")

    def relinked(self, markdown: str) -> str:
        """Markdown whose media links lead to where the files will be put."""
        if "![" not in markdown:
            return markdown
        return LINK.sub(
            lambda m: self.link(m["target"], m["alt"]) if m["target"] else m[0], markdown
        )

    def linked_from(self, text: str) -> set[str]:
        return self.needed.keys() & _LINKED.findall(text)

    def _need(self, name: str, alt: str, load: Loader) -> str:
        safe = media_file_name(name)
        self.needed[safe] = load
        return f"![{escape(alt)}]({FOLDER}/{safe})"


def beside(path: Path) -> Media:
    """Media for a text file: whatever lies in its folder."""

    def find(name: str) -> Loader | None:
        found = media_file(path.parent, name)
        return found.read_bytes if found else None

    return Media(find)
