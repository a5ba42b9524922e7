"""Anki's MathJax and `[latex]` as `$...$`, and the macros that a note type defines for them."""

import re
from collections.abc import Iterator
from functools import cache
from html import unescape
from typing import TYPE_CHECKING

from quizapp.exchange.anki.clozes import CLOSE, HINT, OPEN

if TYPE_CHECKING:
    from pylatexenc.latex2text import LatexNodes2Text

MATHS = re.compile(
    r"\\\((?P<inline>(?:(?!\\\().)*?)\\\)"
    r"|\\\[(?P<display>(?>\\\\|(?!\\\[).)*?)\\\]"
    r"|\[\$\](?P<old_inline>(?:(?!\[\$\]).)*?)\[/\$\]"
    r"|\[\$\$\](?P<old_display>(?:(?!\[\$\$\]).)*?)\[/\$\$\]"
    r"|<anki-mathjax(?P<attributes>[^<>]*)>(?P<element>.*?)</anki-mathjax>",
    re.DOTALL,
)
DOCUMENT = re.compile(r"\[latex\]((?:(?!\[latex\]).)*?)\[/latex\]", re.DOTALL | re.IGNORECASE)

_MATHS_IN_DOCUMENT = re.compile(
    r"(?<!\\)(?:\$\$(?P<display>.+?)\$\$|\$(?P<inline>(?:\\.|[^$\\])+)\$"
    r"|\\\[(?P<bracketed>.+?)\\\]|\\\((?P<round>.+?)\\\)"
    r"|\\begin\{(?P<name>equation|displaymath|math|align|gather|eqnarray|multline|tabular)\*?\}"
    r"(?P<body>.*?)\\end\{(?P=name)\*?\})",
    re.DOTALL,
)
_AS_MATHS = {"align": "aligned", "eqnarray": "aligned", "gather": "gathered", "tabular": "array"}
_DEFINITION = re.compile(
    r"\\(?:(?:re)?newcommand|providecommand|def|(?P<operator>DeclareMathOperator))\*?\s*"
    r"\{?\s*\\(?P<name>[a-zA-Z]+)\s*\}?\s*(?:\[\d\]|(?:#\d)*)\s*(?=\{)"
)
_COMMENT = re.compile(r"(?<!\\)%[^\n\ufdd4-\ufdd6]*\n")
_LINE_END = re.compile(r"<br\b[^<>]*>|</?div\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


def dollars(match: re.Match[str]) -> str:
    """What `MATHS` matched, between dollars. Empty if it only defined macros."""
    source = _COMMENT.sub(" ", _source(match[match.lastgroup or 0]))
    for start, end, _, _ in reversed(list(_definitions(source))):
        source = source[:start] + source[end:]
    source = " ".join(source.split())
    if (len(source) - len(source.rstrip("\\"))) % 2:
        source = source[:-1].rstrip()
    # A span's edges must not leave a space next to a dollar, which would end the maths.
    source = re.sub(rf"\s+(?=[{HINT}{CLOSE}])", "", re.sub(rf"(?<={OPEN})\s+", "", source))
    source = re.sub(r"(?<!\\)\$([^$]*)\$", r"\\(\1\\)", source)
    is_display = "display" in (match.lastgroup or "") or "block" in (match["attributes"] or "")
    fence = "$$" if is_display else "$"
    return source and f"{fence}{source}{fence}"


def document_html(match: re.Match[str]) -> str:
    """The text of a `[latex]` block as HTML, with its formulas as MathJax."""
    formulas: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        formulas.append(_as_mathjax(found))
        return "\ufdd7"

    text = _text_converter().latex_to_text(_MATHS_IN_DOCUMENT.sub(set_aside, _source(match[1])))
    remaining = iter(formulas)
    text = re.sub("\ufdd7", lambda _: next(remaining), text.strip().replace("\n", "\ufdd8"))
    return text.replace("&", "&amp;").replace("<", "&lt;").replace("\ufdd8", "<br>")


def macros_in(source: str) -> dict[str, str]:
    """The commands that a preamble, or the MathJax in a template, defines."""
    return {name: body for _, _, name, body in _definitions(_COMMENT.sub("\n", source + "\n"))}


def _source(html: str) -> str:
    return unescape(_TAG.sub("", _LINE_END.sub("\n", html))).replace("\xa0", " ")


def _as_mathjax(found: re.Match[str]) -> str:
    if inline := found["inline"] or found["round"]:
        return rf"\({inline}\)"
    body = found["display"] or found["bracketed"] or found["body"]
    if environment := _AS_MATHS.get(found["name"]):
        body = rf"\begin{{{environment}}}{body}\end{{{environment}}}"
    return rf"\[{body}\]"


def _definitions(source: str) -> Iterator[tuple[int, int, str, str]]:
    at = 0
    while head := _DEFINITION.search(source, at):
        at = _group_end(source, head.end())
        body = " ".join(source[head.end() + 1 : at - 1].split())
        body = rf"\operatorname{{{body}}}" if head["operator"] else body
        yield head.start(), at, head["name"], body


def _group_end(source: str, start: int) -> int:
    depth = 0
    for brace in re.compile(r"\\.|[{}]").finditer(source, start):
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if not depth:
            return brace.end()
    return len(source)


@cache
def _text_converter() -> "LatexNodes2Text":
    from pylatexenc.latex2text import LatexNodes2Text

    return LatexNodes2Text(math_mode="verbatim", strict_latex_spaces=True)
