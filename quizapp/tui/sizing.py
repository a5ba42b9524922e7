"""Spare Textual a second layout, and so a second repaint, each time a widget changes height."""

from textual.geometry import Size
from textual.reactive import Reactive


def settled_size() -> Reactive[Size]:
    """A `virtual_size` for a widget that never sets its own."""
    return Reactive(Size(0, 0))
