"""Deck text as terminal text. The parsers load only once some text needs them."""

from collections.abc import Mapping

from quizapp.typeset.highlight import without_highlights
from quizapp.typeset.marks import Marks
from quizapp.typeset.prose import unmarked_paragraphs
from quizapp.typeset.safe import printable
from quizapp.typeset.styled import Styled
from quizapp.typeset.wrap import wrap

Macros = Mapping[str, str] | None


def render(markdown: str, width: int, macros: Macros = None) -> Styled:
    """Lines of at most `width` cells, with display maths in two dimensions where it fits."""
    return _typeset(markdown, max(1, width), macros)


def plain(markdown: str, macros: Macros = None) -> str:
    """Unwrapped and unstyled, each formula on one line: for screen readers and pipes."""
    return _typeset(markdown, None, macros).text


def one_line(markdown: str, macros: Macros = None) -> str:
    """Everything on a single line, for a row in a list."""
    paragraphs = unmarked_paragraphs(markdown)
    text = plain(markdown, macros) if paragraphs is None else printable(" ".join(paragraphs))
    return " ".join(without_highlights(text).split())


def media(markdown: str) -> list[str]:
    """The paths of images and sounds, in order."""
    if "![" not in markdown:
        return []
    from quizapp.typeset.dialect import parse, walk
    from quizapp.typeset.media import target

    tokens = walk(parse(without_highlights(printable(markdown))))
    return [printable(target(token)) for token in tokens if token.type == "image"]


def problems(markdown: str, macros: Macros = None) -> list[str]:
    """What in the maths will not appear as its author meant, each said once."""
    if not any(opening in markdown for opening in ("$", "\\(", "\\[")):
        return []
    from quizapp.typeset import maths
    from quizapp.typeset.dialect import parse, walk

    formulas = [token.content for token in walk(parse(printable(markdown))) if token.tag == "math"]
    found = (problem for latex in formulas for problem in maths.problems(latex, macros or {}))
    return list(dict.fromkeys(printable(without_highlights(problem)) for problem in found))


def _typeset(markdown: str, width: int | None, macros: Macros) -> Styled:
    markdown = printable(markdown)
    paragraphs = unmarked_paragraphs(markdown)
    if paragraphs is not None:
        return Styled.join(wrap(Marks().style("\n\n".join(paragraphs)), width), "\n")
    from quizapp.typeset.blocks import lay_out
    from quizapp.typeset.dialect import parse

    return Styled.join(lay_out(parse(markdown), width, macros or {}), "\n")
