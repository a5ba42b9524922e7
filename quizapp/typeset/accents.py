"""Marks that go over, under or through a symbol."""

from typing import NamedTuple


class Accent(NamedTuple):
    combining: str
    """For a single character."""
    drawn: str = ""
    """Left end, filling and right end of a row drawn along anything wider."""


ACCENTS = {
    "hat": Accent("\u0302", "╱‾╲"),
    "tilde": Accent("\u0303", "~~~"),
    "bar": Accent("\u0304", "───"),
    "overline": Accent("\u0305", "───"),
    "underline": Accent("\u0332", "───"),
    "vec": Accent("\u20d7", "──→"),
    "overleftarrow": Accent("\u20d6", "←──"),
    "overleftrightarrow": Accent("\u20e1", "←─→"),
    "dot": Accent("\u0307"),
    "ddot": Accent("\u0308"),
    "dddot": Accent("\u20db"),
    "check": Accent("\u030c"),
    "breve": Accent("\u0306"),
    "acute": Accent("\u0301"),
    "grave": Accent("\u0300"),
    "mathring": Accent("\u030a"),
    "cancel": Accent("\u0336"),
}
ACCENT_COMMANDS = {
    **{f"\\{name}": name for name in ACCENTS},
    r"\widehat": "hat",
    r"\widetilde": "tilde",
    r"\overrightarrow": "vec",
    r"\bcancel": "cancel",
    r"\xcancel": "cancel",
}
TEXT_ACCENTS = {
    r"\'": "\u0301",
    r"\`": "\u0300",
    r"\^": "\u0302",
    r"\~": "\u0303",
    r"\"": "\u0308",
}
