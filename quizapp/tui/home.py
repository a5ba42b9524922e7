"""The home screen."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from quizapp.phrases import counted, undid
from quizapp.study import agenda, shelf, upkeep
from quizapp.study.library import Library
from quizapp.study.session import Request
from quizapp.tui import shelf_rows
from quizapp.tui.document import Document
from quizapp.tui.page import Page
from quizapp.tui.row_list import RowList
from quizapp.tui.shelf_rows import Shelved

_CATCH_UP_SECONDS = 60


class HomeScreen(Page):
    DEFAULT_CSS = """
    HomeScreen {
        align-vertical: middle;

        Vertical { max-height: 38; }
        #greeting { margin: 1 1; }
        RowList { height: auto; max-height: 1fr; }
        #details {
            margin-top: 1;
            padding: 0 1;
            border-top: solid $foreground 20%;
            height: 7;
        }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "study", "Study", tooltip="Study what is due here"),
        Binding("l", "lesson", "Lesson", tooltip="Read the deck's lesson"),
        Binding("p", "practise", "Practise", tooltip="Drill without changing any schedule"),
        Binding("t", "time_box", "Timed", tooltip="Study for so many minutes, best cards first"),
        Binding("a", "add", "Add", tooltip="Add a card"),
        Binding("b,slash", "browse", "Browse", tooltip="Search and manage cards"),
        Binding("s", "stats", "Stats", tooltip="Show your statistics"),
        Binding("x", "exam", "Exam", tooltip="Plan toward an exam date"),
        Binding("m", "lab", "Lab", tooltip="Move the data and the prior, and watch the estimates"),
        Binding("e", "edit", "Edit", tooltip="Open the deck in your editor"),
        Binding("u", "undo", "Undo", tooltip="Take back the last thing you did to a card"),
        Binding("comma", "settings", "Settings", tooltip="Change retention, limits and theme"),
        Binding("q", "back", "Quit"),
        Binding("escape", "nothing", show=False),
    ]

    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self._overview = agenda.overview(library)
        self._rows: list[Shelved] = []
        self._greeting, self._details = Document(id="greeting"), Document(id="details")
        self._list = RowList(lambda at, width: shelf_rows.line(self._rows[at], width))
        self._was_covered = False

    def body(self) -> ComposeResult:
        with Vertical(classes="column"):
            yield from (self._greeting, self._list, self._details)

    def on_mount(self) -> None:
        self._list.heading = shelf_rows.heading
        self._show(self._overview)
        self.watch(self.app, "app_focus", self._catch_up, init=False)
        self.set_interval(_CATCH_UP_SECONDS, self._catch_up)

    def on_screen_suspend(self) -> None:
        self._was_covered = True

    def on_screen_resume(self) -> None:
        if self._was_covered:
            self._reload()

    @property
    def _row(self) -> Shelved:
        return self._rows[self._list.cursor]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "lesson":
            return bool(self._rows and self._row.deck and self._row.deck.has_lesson)
        if action == "edit":
            return bool(self._rows and self._row.deck)
        return action != "exam" or bool(self._rows and self._row.ids)

    def on_row_list_moved(self) -> None:
        self._details.show(shelf_rows.details(self._row, self._overview, self.library.today()))
        self.key_bar.update()

    def on_row_list_chosen(self) -> None:
        self.action_study()

    def action_study(self) -> None:
        self._study(Request(self._row.ids))

    def action_practise(self) -> None:
        self._study(Request(self._row.ids, practice=True))

    def action_time_box(self) -> None:
        from quizapp.tui.minutes import MinutesDialog

        def start(minutes: float | None) -> None:
            if minutes:
                self._study(Request(self._row.ids, minutes=minutes))

        self.app.push_screen(MinutesDialog(), start)

    def action_lesson(self) -> None:
        from quizapp.tui.lesson import LessonScreen

        if deck := self._row.deck:
            shelf.mark_lesson_offered(self.library, deck)
            self.app.push_screen(LessonScreen(deck, shelf.lesson(self.library, deck) or ""))

    def action_add(self) -> None:
        from quizapp.tui.add_card import AddCardScreen

        self.app.push_screen(AddCardScreen(self.library, self._row.deck))

    def action_browse(self) -> None:
        from quizapp.tui.browser import BrowserScreen

        self.app.push_screen(BrowserScreen(self.library))

    def action_stats(self) -> None:
        from quizapp.tui.stats import StatsScreen

        self.app.push_screen(StatsScreen(self.library))

    def action_exam(self) -> None:
        from quizapp.tui.exam import ExamScreen

        self.app.push_screen(ExamScreen(self.library, self._row.decks))

    def action_lab(self) -> None:
        from quizapp.tui.lab import LabScreen

        self.app.push_screen(LabScreen())

    def action_edit(self) -> None:
        from quizapp.tui.editor import edit

        if deck := self._row.deck:
            edit(self.app, self.library, deck.path, shelf.fault_line(deck), self._reload)

    def action_undo(self) -> None:
        from quizapp.study.journal import undo

        undone = undo(self.library)
        self.notify(undid(undone.label if undone else None))
        self._reload()

    def action_settings(self) -> None:
        from quizapp.tui.settings import SettingsScreen

        self.app.push_screen(SettingsScreen(self.library, self._row.deck))

    def _study(self, request: Request) -> None:
        from quizapp.tui.study import StudyScreen

        self.app.push_screen(StudyScreen(self.library, request), self._after_study)

    def _after_study(self, _: None) -> None:
        """Not left for the exit, which never comes if the terminal is simply closed."""

        def chores() -> None:
            for warning in upkeep.after_study(self.library):
                self.notify(warning, severity="warning", timeout=10)

        self.run_worker(chores, thread=True, group="upkeep")

    def _catch_up(self) -> None:
        """Decks are edited, and days end, while this screen stands open."""
        if self.is_active:
            self._reload()

    @work(thread=True, exclusive=True)
    def _reload(self) -> None:
        shelf.refresh(self.library)
        self.call_later(self._show, agenda.overview(self.library))

    def _show(self, overview: agenda.Overview) -> None:
        before = self._row.ids if self._rows else None
        self._overview, self._rows = overview, shelf_rows.rows(overview)
        same = [at for at, row in enumerate(self._rows) if row.ids == before]
        self._list.show(len(self._rows), same[0] if same else shelf_rows.first_choice(self._rows))
        self._greeting.show(shelf_rows.greeting(overview))
        self.set_heading(
            "", f"{counted(overview.answered, 'answer')} today" * bool(overview.answered)
        )
        self.on_row_list_moved()
