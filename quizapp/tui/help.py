"""Every key of a screen, with what it does."""

from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from quizapp.tui.dialog import Dialog

_EVERYWHERE = [("^p", "Search the commands and themes"), ("^q", "Quit; everything is saved")]


def described_bindings(screen: Screen[Any]) -> list[Binding]:
    """The bindings that our own screen classes declare, the most specific first."""
    ours = [kind for kind in type(screen).__mro__ if kind.__module__.startswith("quizapp.")]
    bindings = Binding.make_bindings(b for kind in ours for b in vars(kind).get("BINDINGS", ()))
    by_key: dict[tuple[str, str], Binding] = {}
    for binding in bindings:
        by_key.setdefault((binding.key, binding.action), binding)
    return [binding for binding in by_key.values() if binding.description]


class HelpDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1,q", "back", show=False)]

    def __init__(self, screen: Screen[Any]) -> None:
        super().__init__("Keys")
        self._bindings_shown = described_bindings(screen)

    def body(self) -> ComposeResult:
        keys: dict[str, dict[str, None]] = {}
        meanings: dict[str, str] = {}
        for binding in self._bindings_shown:
            shown = self.app.get_key_display(binding)
            meaning = meanings.setdefault(binding.action, binding.tooltip or binding.description)
            keys.setdefault(meaning, {})[shown] = None
        rows = [(" ".join(shown), meaning) for meaning, shown in keys.items()] + _EVERYWHERE
        width = max(len(shown) for shown, _ in rows)
        lines = (
            Content.assemble((shown.rjust(width), "bold $text-primary"), f"  {meaning}")
            for shown, meaning in rows
        )
        yield Static(Content("\n").join(lines))
        yield Static("\n^ means Ctrl.", classes="muted")
