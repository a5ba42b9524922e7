"""Finds the `<<expression>>` inserts in a problem's text."""

import re
from bisect import bisect_right
from functools import lru_cache
from typing import Literal, NamedTuple

from quizapp.decks.verbatim import VERBATIM

Setting = Literal["text", "maths", "code"]

_INSERT = re.compile(r"""\\<<|<<(?!<)(?P<source>(?>"[^"]*"|(?!<<).)*?)>>|(?P<open><<)(?!<)""", re.S)
_OPEN_TEXT_MACRO = re.compile(r"\\(?:text[a-z]*|mbox)\s*\{[^{}$]*\Z")


class Insert(NamedTuple):
    """An expression, the kind of text it stands in, and the text up to the next one."""

    source: str
    setting: Setting
    after: str


class Template(NamedTuple):
    start: str
    inserts: tuple[Insert, ...]
    unclosed: bool


def literal(text: str) -> str:
    """A text that takes no inserts, as it is shown."""
    return text.replace(r"\<<", "<<")


@lru_cache(maxsize=4096)
def template(text: str) -> Template:
    matches = list(_INSERT.finditer(text))
    found = [match for match in matches if match["source"] is not None]
    # Digits stand in for the values, so that "$<<a>> or $<<b>>" reads as two prices.
    sketch = _INSERT.sub(lambda match: "1" * len(match[0]), text)
    starts = [*(match.start() for match in found), len(text)]
    inserts = tuple(
        Insert(match["source"], setting_at(sketch, match.start()), literal(text[match.end() : end]))
        for match, end in zip(found, starts[1:], strict=True)
    )
    return Template(literal(text[: starts[0]]), inserts, any(match["open"] for match in matches))


def setting_at(text: str, position: int) -> Setting:
    stretches = _stretches(text)
    begun = bisect_right(stretches, position, key=re.Match.start)
    if not begun or (stretch := stretches[begun - 1]).end() <= position:
        return "text"
    if stretch["code"]:
        return "code"
    return "text" if _OPEN_TEXT_MACRO.search(text, stretch.start(), position) else "maths"


@lru_cache(maxsize=1)
def _stretches(text: str) -> list[re.Match[str]]:
    return list(VERBATIM.finditer(text))


def bare(source: str) -> str:
    """An expression key without the `<<...>>` that authors add from habit."""
    if "<<" not in source:
        return source
    return _INSERT.sub(lambda match: f"({match['source']})" if match["source"] else "<<", source)
