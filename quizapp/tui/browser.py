"""The card browser: search as you type, look at a card, and act on a selection."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widgets import Input
from textual.worker import get_current_worker

from quizapp.errors import QuizappError
from quizapp.phrases import counted, undid
from quizapp.study import actions, journal, search
from quizapp.study.library import Library
from quizapp.study.session import Request
from quizapp.tui.busy import Busy
from quizapp.tui.card_rows import CardRows
from quizapp.tui.card_view import CardView
from quizapp.tui.editor import edit
from quizapp.tui.history import HistoryDialog
from quizapp.tui.page import Page
from quizapp.tui.row_list import RowList
from quizapp.tui.study import StudyScreen

_PLACEHOLDER = 'Search: words, "a phrase", deck:NAME, tag:NAME, is:due, -excluded'
_ALWAYS = ("back", "help", "undo")


class BrowserScreen(Page):
    HEADING = "Browse"
    AUTO_FOCUS = "Input"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (140, "-wide")]  # noqa: RUF012
    DEFAULT_CSS = """
    BrowserScreen {
        Input, Input:focus { height: 3; padding: 0 1; background: transparent; }
        Input { border: round $foreground 25%; }
        Input:focus { border: round $primary; background-tint: transparent; }
        RowList { height: 1fr; }
        CardView { height: 1fr; padding: 0 2; border-top: solid $foreground 20%; }
        &.-wide Container { layout: horizontal; }
        &.-wide RowList { width: 3fr; }
        &.-wide CardView { width: 2fr; border-top: none; border-left: solid $foreground 20%; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,down", "results", "To the list", priority=True),
        Binding("slash", "search", "Search"),
        Binding("space", "mark", "Select", tooltip="Select the card, or deselect it"),
        Binding("a", "mark_all", "All", tooltip="Select every card found, or none"),
        Binding("d", "drill", "Drill", tooltip="Practise the selection, or else all that is found"),
        Binding("s", "suspend", "Suspend", tooltip="Suspend the selection, or bring it back"),
        Binding("f", "flag", "Flag", tooltip="Flag the selection, or take the flag off"),
        Binding("r", "reset", "Reset", tooltip="Make the selection new again"),
        Binding("e", "edit", "Edit", tooltip="Open the card in your editor"),
        Binding("i", "history", "History", tooltip="Show the card's history"),
        Binding("u", "undo", "Undo", tooltip="Take back the last action"),
        Binding("q", "back", show=False),
    ]

    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self._input = Input(placeholder=_PLACEHOLDER, select_on_focus=False)
        self._rows = CardRows(library)
        self._list, self._card = RowList(self._rows.line), CardView()
        self._list.heading = self._rows.heading

    def body(self) -> ComposeResult:
        yield self._input
        yield Container(self._list, self._card)

    def on_mount(self) -> None:
        self._find(self._input.value)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("results", "search"):
            return self._input.has_focus == (action == "results")
        return action in _ALWAYS or bool(self._rows.keys)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._find(event.value)

    def on_row_list_moved(self) -> None:
        if stored := self._rows.card(self._list.cursor):
            self._card.show_card(stored.card, self._rows.decks[stored.deck].macros)
        else:
            self._card.show_message("No card matches.")

    def action_results(self) -> None:
        self.set_focus(self._list)

    def action_search(self) -> None:
        self.set_focus(self._input)

    def action_mark(self) -> None:
        self._rows.marked ^= {self._rows.keys[self._list.cursor]}
        self._list.action_move(1)
        self._count()

    def action_mark_all(self) -> None:
        self._rows.marked = set() if self._rows.marked else set(self._rows.keys)
        self._list.refresh()
        self._count()

    def action_drill(self) -> None:
        request = Request(keys=list(self._rows.marked) or self._rows.keys)
        self.app.push_screen(StudyScreen(self.library, request), self._redraw)

    def action_suspend(self) -> None:
        self._act(actions.toggle_suspended)

    def action_flag(self) -> None:
        self._act(actions.toggle_flagged)

    def action_reset(self) -> None:
        self._act(actions.reset)

    def action_edit(self) -> None:
        if stored := self._rows.card(self._list.cursor):
            path = self._rows.decks[stored.deck].path
            edit(self.app, self.library, path, stored.line, self._redraw)

    def action_history(self) -> None:
        self.app.push_screen(HistoryDialog(self.library, self._rows.keys[self._list.cursor]))

    def action_undo(self) -> None:
        def undo(_: object) -> str:
            undone = journal.undo(self.library)
            return undid(undone.label if undone else None)

        self.app.push_screen(Busy(undo), self._redraw)

    def _act(self, action: actions.OnCards) -> None:
        keys = list(self._rows.marked) or [self._rows.keys[self._list.cursor]]

        def act(_: object) -> str:
            return f"{action(self.library, keys)} {counted(len(keys), 'card')}; u undoes it."

        self.app.push_screen(Busy(act), self._redraw)

    def _redraw(self, note: str | None = None) -> None:
        """The same cards stay listed even if they no longer match, so that the change is seen."""
        self._rows.forget()
        self._list.refresh()
        self.on_row_list_moved()
        self._count(note)

    @work(thread=True, exclusive=True)
    def _find(self, text: str) -> None:
        try:
            query = search.parse_query(text)
        except QuizappError as error:
            self.call_later(self._card.show_message, str(error))
            return
        keys = search.find(self.library, query)
        if not get_current_worker().is_cancelled:
            self.call_later(self._show, keys)

    def _show(self, keys: list[int]) -> None:
        self._rows.keys, self._rows.marked = keys, set()
        self._list.show(len(keys))
        self.on_row_list_moved()
        self._count()
        self.key_bar.update()

    def _count(self, note: str | None = None) -> None:
        marked = f"{len(self._rows.marked):,} selected of " * bool(self._rows.marked)
        self.set_heading(self.HEADING, note or marked + counted(len(self._rows.keys), "card"))
