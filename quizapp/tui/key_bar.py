"""The keys that work now. One widget, since Textual's Footer rebuilds a widget for each key."""

from collections.abc import Iterator
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.style import Style
from textual.widget import Widget

MAX_ROWS = 2
_GAP = Content("  ")


class _Key(NamedTuple):
    key: str
    shown: str
    description: str


class KeyBar(Widget):
    """Of several keys for one action, it shows the first that no text field would swallow."""

    ALLOW_SELECT = False
    DEFAULT_CSS = """
    KeyBar {
        dock: bottom;
        height: auto;
        padding: 0 1;
        background: $surface;
        color: $text-muted;
        text-wrap: nowrap;
    }
    """

    _keys: tuple[_Key, ...] = ()

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.update(), immediate=True)
        self.update()

    def update(self) -> None:
        keys = {}
        for _, binding, enabled, _ in self.screen.active_bindings.values():
            if binding.show and enabled and binding.action not in keys:
                shown = self.app.get_key_display(binding)
                keys[binding.action] = _Key(binding.key, shown, binding.description)
        last = [keys.pop(action) for action in ("back", "help") if action in keys]
        if (current := (*keys.values(), *last)) != self._keys:
            self._keys = current
            self.refresh(layout=len(self._rows(self.size.width)) != self.size.height)

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            self.app.simulate_key(key)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._rows(width))

    def render(self) -> Content:
        rows = self._rows(self.size.width)
        return Content("\n").join(_GAP.join(map(_label, row)) for row in rows)

    def _rows(self, width: int) -> list[list[_Key]]:
        """What does not fit is left to the help, whose key comes last and always stays."""
        keys = list(self._keys)
        while len(rows := list(_filled(keys, width))) > MAX_ROWS and len(keys) > 2:
            del keys[-3]
        return rows


def _filled(keys: list[_Key], width: int) -> Iterator[list[_Key]]:
    row: list[_Key] = []
    used = 0
    for key in keys:
        size = len(key.shown) + 1 + len(key.description)
        if row and used + size > width:
            yield row
            row, used = [], 0
        row.append(key)
        used += size + len(_GAP)
    yield row


def _label(key: _Key) -> Content:
    label = Content.assemble((key.shown, "bold $text-primary"), f" {key.description}")
    return label.stylize(Style.from_meta({"key": key.key}))
