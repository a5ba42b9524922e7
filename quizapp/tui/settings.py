"""The settings screen, which edits the settings file."""

from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Input, Select, Static

from quizapp.study.library import Library
from quizapp.study.settings import THEMES, DeckLimits, save_settings
from quizapp.study.shelf import DeckRow
from quizapp.tui.form import Field
from quizapp.tui.page import Page
from quizapp.typeset.safe import printable

_OVERALL = {
    "retention": ("Retention", "0.85 to 0.97; more is more work"),
    "new_per_day": ("New cards a day", "over all decks"),
    "reviews_per_day": ("Reviews a day", "at most"),
    "day_starts_at": ("The day starts at", "o'clock, 0 to 23"),
}
_OF_A_DECK = {"new_per_day": "New cards a day", "reviews_per_day": "Reviews a day"}


class SettingsScreen(Page):
    """With a deck, it also offers that deck's own limits."""

    HEADING = "Settings"
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    SettingsScreen VerticalScroll { margin-top: 1; }
    SettingsScreen .part { margin-bottom: 1; text-style: bold; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "save", "Save", tooltip="Save and go back; Enter in a field does too"),
        Binding("down", "app.focus_next", "Next field", key_display="↑↓"),
        Binding("up", "app.focus_previous", show=False),
        Binding("escape", "back", "Discard"),
    ]

    def __init__(self, library: Library, deck: DeckRow | None = None) -> None:
        super().__init__(library)
        settings, self._deck = library.settings, deck
        names = {name.casefold(): name for name in settings.decks}
        self._table = names.get(deck.name.casefold(), deck.name) if deck else ""
        limits = settings.decks.get(self._table, DeckLimits())
        self._overall = {key: _input(getattr(settings, key)) for key in _OVERALL}
        self._own = {key: _input(getattr(limits, key)) for key in _OF_A_DECK if deck}
        self._theme = Select.from_values(
            THEMES, value=settings.theme, allow_blank=False, compact=True
        )

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="column", can_focus=False):
            for key, (label, note) in _OVERALL.items():
                yield Field(label, self._overall[key], note)
            yield Field("Theme", self._theme)
            if self._deck:
                yield Static(Content(printable(self._deck.title)), classes="part")
                for key, label in _OF_A_DECK.items():
                    yield Field(label, self._own[key], "empty for no limit of its own")
            yield Static(
                Content(printable(f"Kept in {self.library.home.settings}")), classes="muted"
            )

    async def on_input_submitted(self) -> None:
        await self.run_action("save")

    def action_save(self) -> None:
        changes = _changed(self._overall)
        if own := _changed(self._own):
            changes["decks"] = {self._table: own}
        if self._theme.value != self.library.settings.theme:
            changes["theme"] = self._theme.value
        save_settings(self.library, changes)
        self.app.theme = self.library.settings.theme
        self.dismiss()


def _input(value: float | None) -> Input:
    text = "" if value is None else f"{value:g}"
    return Input(text, name=text, compact=True)


def _changed(inputs: dict[str, Input]) -> dict[str, Any]:
    """What was left alone stays out of the file, and so follows the defaults."""
    return {key: _value(each.value) for key, each in inputs.items() if each.value != each.name}


def _value(typed: str) -> object:
    """A number where it is one. Other text is left for the settings to read or refuse."""
    for kind in (int, float):
        try:
            return kind(typed)
        except ValueError:
            continue
    return typed.strip() or None
