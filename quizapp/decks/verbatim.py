"""Where Markdown text holds maths or code, in which ordinary punctuation rules do not apply."""

import re

_CODE = r"(?<!`)(?P<ticks>`+)(?!`).+?(?<!`)(?P=ticks)(?!`)"
_DISPLAY = r"\$\$.+?\$\$|\\\[(?=[^]]*?[\\=^][^]])(?>\\\\|(?!\\\[).){1,5000}?\\\]"
# As in the Markdown parser, "costs $5 and $6" holds no maths.
_INLINE = r"(?<!\d)\$(?!\s)(?:\\.|[^$\\])+(?<!\s)\$(?!\d)|\\\((?:(?!\\\().){1,5000}?\\\)"

VERBATIM = re.compile(rf"(?<!\\)(?:(?P<code>{_CODE})|(?P<maths>{_DISPLAY}|{_INLINE}))", re.DOTALL)
"""Matches one stretch with its delimiters, as the group `code` or `maths`."""


def has_maths(text: str) -> bool:
    return any(match["maths"] for match in VERBATIM.finditer(text))
