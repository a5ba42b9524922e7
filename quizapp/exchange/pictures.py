"""Deck text as HTML that carries its own pictures, for a file that must stand alone."""

import mimetypes
from base64 import b64encode
from html import escape
from typing import Literal

from quizapp.exchange.haul import Remarks
from quizapp.exchange.selection import Origin
from quizapp.study.media import media_file
from quizapp.typeset.html import to_html


def standalone_html(
    text: str | None, deck: Origin, maths: Literal["mathml", "latex"], remarks: Remarks
) -> str:
    def embed(name: str, description: str) -> str | None:
        path = media_file(deck.folder, name)
        kind = (path and mimetypes.guess_type(path.name)[0]) or ""
        if path and kind.startswith("image/"):
            return image(kind, path.read_bytes(), description)
        remarks.add("Left out, as no picture in its deck's folder", name)
        return None

    return to_html(text, deck.macros, maths=maths, embed=embed) if text else ""


def image(kind: str, data: bytes, description: str) -> str:
    return f'<img src="data:{kind};base64,{b64encode(data).decode()}" alt="{escape(description)}">'
