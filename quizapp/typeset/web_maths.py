"""Formulas for a browser: as MathML, or as LaTeX for the MathJax of Moodle and Anki."""

import re
from collections.abc import Mapping
from html import escape, unescape
from xml.etree.ElementTree import Element

from quizapp.typeset import maths
from quizapp.typeset.formula import MalformedFormula
from quizapp.typeset.highlight import without_highlights
from quizapp.typeset.macros import expand
from quizapp.typeset.safe import printable
from quizapp.typeset.symbols import in_font
from quizapp.typeset.tokens import untokenize

# Commands by which a formula could write links, styles or attributes into the page.
_REACHES_OUT = re.compile(r"\\(?:href|url|style|class|cssId|data|require|unicode|bbox|mmlToken)\b")
_LAYOUT_ATTRIBUTES = set(
    """accent accentunder columnalign columnspacing depth display displaystyle fence form height
    largeop linethickness lspace mathvariant maxsize minsize movablelimits notation rspace
    scriptlevel stretchy width""".split()  # noqa: SIM905
)
_FONTS = {"bold", "bold-italic", "double-struck", "script", "fraktur"}


def delimited(latex: str, macros: Mapping[str, str], display: bool) -> str:
    expanded = _expanded(latex, macros)
    if expanded is None or _REACHES_OUT.search(expanded):
        return _as_text(latex, macros)
    # Anki would read doubled braces as a field or a cloze.
    text = escape(re.sub(r"([{}])(?=\1)", r"\1 ", expanded), quote=False)
    return rf"\[{text}\]" if display else rf"\({text}\)"


def mathml(latex: str, macros: Mapping[str, str], display: bool) -> str:
    from latex2mathml.converter import convert_to_element

    expanded = _expanded(latex, macros)
    if expanded is None or maths.problems(latex, macros):
        return _as_text(latex, macros)
    try:
        tree = convert_to_element(expanded, display="block" if display else "inline")
    except Exception:  # The converter's errors share no base class.
        return _as_text(latex, macros)
    return _serialised(tree)


def _expanded(latex: str, macros: Mapping[str, str]) -> str | None:
    try:
        tokens = expand(without_highlights(latex), macros)
    except MalformedFormula:
        return None
    blanks = (r"\underline{\qquad}" if token.startswith("___") else token for token in tokens)
    return printable(untokenize(blanks)).strip()


def _as_text(latex: str, macros: Mapping[str, str]) -> str:
    return escape(printable(without_highlights(maths.inline(latex, macros))), quote=False)


def _serialised(element: Element) -> str:
    """The library's own serialiser unescapes text, which would let a deck write tags."""
    text = unescape(element.text or "")
    if (font := element.get("mathvariant", "")) in _FONTS:  # Browsers no longer apply these.
        text = "".join(in_font(letter, font.upper().replace("BOLD-", "BOLD ")) for letter in text)
    attributes = "".join(
        f' {name}="{escape(value)}"'
        for name, value in element.items()
        if name in _LAYOUT_ATTRIBUTES
    )
    if element.tag == "mi" and len(text) > 1 and text.isascii():  # Or k log p prints as klogp.
        return f'<mo lspace="0.17em" rspace="0.17em">{escape(printable(text), quote=False)}</mo>'
    inner = escape(printable(text), quote=False) + "".join(map(_serialised, element))
    return f"<{element.tag}{attributes}>{inner}</{element.tag}>"
