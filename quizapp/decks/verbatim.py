"""Where Markdown text holds maths or code, in which ordinary punctuation rules do not apply."""

import re

# What stands inside \(...\) and \[...\]. Stopping at the next opening keeps matching linear.
IN_ROUND = r"(?:(?!\\\().){1,5000}?"
IN_SQUARE = r"(?>\\\\|(?!\\\[).){1,5000}?"

_CODE = r"(?<!`)(?P<ticks>`+)(?!`).+?(?<!`)(?P=ticks)(?!`)"
_DISPLAY = rf"\$\$.+?\$\$|\\\[(?=[^]]*?[\\=^][^]]){IN_SQUARE}\\\]"
# As in the Markdown parser, "costs $5 and $6" holds no maths.
_INLINE = rf"(?<!\d)\$(?!\s)(?:\\.|[^$\\])+(?<!\s)\$(?!\d)|\\\({IN_ROUND}\\\)"

VERBATIM = re.compile(rf"(?<!\\)(?:(?P<code>{_CODE})|(?P<maths>{_DISPLAY}|{_INLINE}))", re.DOTALL)
"""Matches one stretch with its delimiters, as the group `code` or `maths`."""


def has_maths(text: str) -> bool:
    return any(match["maths"] for match in VERBATIM.finditer(text))
