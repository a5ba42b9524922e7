"""Deck text as HTML. Whatever the deck says stays text: only our own tags are tags."""

import re
from collections.abc import Callable, Iterable, Mapping
from html import escape
from typing import Literal

from markdown_it.token import Token

from quizapp.typeset import media
from quizapp.typeset.dialect import DISPLAY_MATHS, INLINE_MATHS, MATHS_BLOCK, parse
from quizapp.typeset.highlight import END, START
from quizapp.typeset.marks import SENTINEL
from quizapp.typeset.prose import unmarked_paragraphs
from quizapp.typeset.safe import printable
from quizapp.typeset.web_maths import delimited, mathml

Embed = Callable[[str, str], str | None]
"""Given a media file's path and description, the HTML for it, or None for a placeholder."""

_EMPTY_TAGS = {"softbreak": " ", "hardbreak": "<br>", "hr": "<hr>"}
_LONE_PARAGRAPH = re.compile(r"<p>((?:(?!<p>).)*)</p>", re.DOTALL)


def to_html(
    markdown: str,
    macros: Mapping[str, str] | None = None,
    *,
    maths: Literal["mathml", "latex"] = "mathml",
    embed: Embed | None = None,
) -> str:
    r"""A lone paragraph comes without its `<p>`, and highlights become `<mark>`.

    `maths="latex"` writes `\(...\)` and `\[...\]` with macros expanded, for MathJax.
    """
    paragraphs = unmarked_paragraphs(markdown)
    if paragraphs and len(paragraphs) == 1 and paragraphs[0].isprintable():
        return escape(printable(paragraphs[0]), quote=False)
    writer = _Writer(macros or {}, mathml if maths == "mathml" else delimited, embed)
    html = writer.tokens(parse(printable(markdown)))
    lone = _LONE_PARAGRAPH.fullmatch(html)
    return lone[1] if lone else html


class _Writer:
    def __init__(
        self,
        macros: Mapping[str, str],
        formula: Callable[[str, Mapping[str, str], bool], str],
        embed: Embed | None,
    ) -> None:
        self._macros = macros
        self._formula = formula
        self._embed = embed
        self._highlights = 0

    def tokens(self, tokens: Iterable[Token]) -> str:
        return "".join(self._token(token) for token in tokens)

    def _token(self, token: Token) -> str:
        if token.nesting:
            return "" if token.hidden else _tag(token)
        if token.type in _EMPTY_TAGS:
            return _EMPTY_TAGS[token.type]
        if token.type in (INLINE_MATHS, DISPLAY_MATHS, MATHS_BLOCK):
            html = self._formula(token.content, self._macros, token.type != INLINE_MATHS)
            return f"<mark>{html}</mark>" if self._highlights else html
        if token.type == "inline":
            return self.tokens(token.children or [])
        if token.type == "image":
            embedded = self._embed and self._embed(media.target(token), media.description(token))
            return embedded or self._text(media.placeholder(token))
        if token.tag == "code":
            code = f"<code>{self._text(token.content)}</code>"
            return f"<pre>{code}</pre>" if token.block else code
        return self._text(token.content)

    def _text(self, text: str) -> str:
        html = ""
        for piece in SENTINEL.split(printable(text)):
            if piece in (START, END):
                self._highlights = max(0, self._highlights + (1 if piece == START else -1))
            elif piece:
                escaped = escape(piece, quote=False)
                html += f"<mark>{escaped}</mark>" if self._highlights else escaped
        return html


def _tag(token: Token) -> str:
    if token.nesting < 0:
        return f"</{token.tag}>"
    attributes = "".join(f' {name}="{escape(str(value))}"' for name, value in token.attrs.items())
    return f"<{token.tag}{attributes}>"
