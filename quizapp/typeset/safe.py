"""Makes anyone's text harmless to print in a terminal."""

import re

_UNSAFE = re.compile(
    r"\r\n|[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]",
)
_CONTROL_PICTURES = 0x2400
_STAND_INS = {
    **{chr(code): chr(_CONTROL_PICTURES + code) for code in range(0x20)},
    **dict.fromkeys(["\r\n", "\u2028", "\u2029"], "\n"),
    **dict.fromkeys("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069", ""),
    "\x7f": "␡",
}


def printable(text: str) -> str:
    """Show control characters as symbols and drop bidi overrides. Newlines and tabs stay."""
    return _UNSAFE.sub(lambda found: _STAND_INS.get(found[0], "\ufffd"), text)


def printable_line(text: str) -> str:
    """The same on one line, with single spaces."""
    return " ".join(printable(text).split())
