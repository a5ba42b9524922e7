"""Add a card to a deck of one's own."""

from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Input, Select, TextArea

from quizapp.decks.cards import Card
from quizapp.errors import QuizappError
from quizapp.progress import Progress
from quizapp.study import adding
from quizapp.study.drafts import KINDS, Draft
from quizapp.study.library import Library
from quizapp.study.shelf import DeckRow
from quizapp.tui.busy import Busy
from quizapp.tui.card_view import CardView
from quizapp.tui.form import Field
from quizapp.tui.page import Page
from quizapp.typeset.safe import printable


class AddCardScreen(Page):
    HEADING = "Add a card"
    AUTO_FOCUS = "TextArea"
    DEFAULT_CSS = """
    AddCardScreen {
        .column { margin-top: 1; }
        Field .field-label { width: 11; }
        /* Textual's undo fails if it makes a scroll bar come or go. */
        TextArea { height: auto; min-height: 2; max-height: 8; overflow: hidden hidden; }
        CardView { height: auto; border-top: solid $foreground 20%; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "save", "Add", tooltip="Add the card and start another"),
        Binding("tab", "app.focus_next", "Next field"),
    ]

    def __init__(self, library: Library, deck: DeckRow | None = None) -> None:
        super().__init__(library)
        files = adding.destinations(library)
        first = Path(deck.path) if deck and Path(deck.path) in files else next(iter(files))
        titles = [(Content(printable(title)), path) for path, title in files.items()]
        self._deck = Select(titles, value=first, allow_blank=False, compact=True)
        self._kind = Select.from_values(KINDS, allow_blank=False, compact=True)
        self._texts = [TextArea(compact=True, highlight_cursor_line=False) for _ in range(2)]
        self._fields = [Field("", text) for text in self._texts]
        self._tags = Input(placeholder="Optional, between commas", compact=True)
        self._preview = CardView(can_focus=False)
        self._added, self._is_warned = 0, False

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="column", can_focus=False):
            yield from (Field("Deck", self._deck), Field("Kind", self._kind), *self._fields)
            yield from (Field("Tags", self._tags), self._preview)

    def on_select_changed(self) -> None:
        boxes = KINDS[str(self._kind.value)]
        self._fields[1].display = len(boxes) > 1
        for field, text, (label, example) in zip(self._fields, self._texts, boxes, strict=False):
            field.label.update(label)
            text.placeholder = Content(example)
        self.on_text_area_changed()

    def on_text_area_changed(self) -> None:
        self._is_warned = False
        try:
            self._preview.show_card(Card(self._draft.entry()))
        except QuizappError as error:
            self._preview.show_message(str(error) if self._texts[0].text else "")

    def action_save(self) -> None:
        path, entry = Path(str(self._deck.value)), self._draft.entry()

        def save(progress: Progress) -> bool:
            adding.add_card(self.library, path, entry)
            return True

        self.app.push_screen(Busy(save), self._saved)

    def action_back(self) -> None:
        if any(text.text.strip() for text in self._texts) and not self._is_warned:
            self._is_warned = True
            self.notify("This card is not added yet. Ctrl+S adds it; Escape again discards it.")
        else:
            super().action_back()

    @property
    def _draft(self) -> Draft:
        first, second = (text.text.strip() for text in self._texts)
        return Draft(str(self._kind.value), first, second, self._tags.value)

    def _saved(self, is_saved: bool | None) -> None:
        if is_saved:
            self._added += 1
            self.set_heading(self.HEADING, f"✓ {self._added} added")
            for text in self._texts:
                text.clear()
            self._texts[0].focus()
