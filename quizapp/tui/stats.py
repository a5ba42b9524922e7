"""The statistics screen."""

from collections.abc import Callable
from functools import cache, partial
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from quizapp.phrases import counted
from quizapp.study import fitting, statistics
from quizapp.study.session import Request
from quizapp.study.statistics import MISTAKE_DAYS, Statistics
from quizapp.tui import heat_map
from quizapp.tui import stats_panels as panels
from quizapp.tui.gauges import DOT, TICK, stages_legend
from quizapp.tui.page import Page
from quizapp.tui.study import StudyScreen

Drawing = Callable[[int], list[Content]]


class Panel(Widget):
    """Lines drawn for the width at hand, in a frame whose foot holds their legend."""

    def __init__(self, name: str, title: str = "") -> None:
        super().__init__(id=name)
        self.border_title = title
        self._drawing: Drawing = lambda width: [Content("Counting…")]

    def show(self, drawing: Drawing, legend: Content | str = "", has_data: bool = True) -> None:
        self._drawing = cache(lambda width: drawing(max(width, 1)))
        self.border_subtitle = legend if has_data else ""
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._drawing(width))

    def render(self) -> Content:
        return Content("\n").join(self._drawing(self.size.width))


class StatsScreen(Page):
    HEADING = "Statistics"
    CSS_PATH = "stats.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (140, "-wide")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("d", "drill", "Drill mistakes", tooltip="Practise the cards behind your mistakes"),
        Binding("m", "units", "Cards/minutes", tooltip="Draw the forecast in cards or in minutes"),
        Binding("down,j", "scroll(1)", "Scroll", key_display="↑↓", tooltip="Scroll"),
        Binding("up,k", "scroll(-1)", show=False),
    ]

    _figures: Statistics | None = None
    _in_minutes = False

    def body(self) -> ComposeResult:
        with VerticalScroll(), Vertical(id="sheet"):
            yield Panel("headline")
            yield Panel("calendar", "Days of study")
            with Container(id="halves"):
                with Vertical():
                    yield Panel("forecast", "Falling due")
                    yield Panel("retention", "True retention")
                    yield Panel("mistakes", f"Commonest mistakes of the past {MISTAKE_DAYS} days")
                    yield Panel("calibration", "Predicted against actual recall")
                with Vertical():
                    yield Panel("decks", "Mastery by deck")
                    yield Panel("tags", "Mastery by tag")

    def on_screen_resume(self) -> None:
        self._load()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "drill" or bool(self._figures and self._figures.mistakes)

    def action_drill(self) -> None:
        if self._figures:
            request = Request(keys=self._figures.keys_to_drill)
            self.app.push_screen(StudyScreen(self.library, request))

    def action_units(self) -> None:
        self._in_minutes = not self._in_minutes
        if self._figures:
            self._show_forecast(self._figures)

    def action_scroll(self, lines: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=lines, animate=False)

    @work(thread=True)
    def _load(self) -> None:
        self.call_later(self._show, statistics.gather(self.library))
        self.call_later(self._show_calibration, fitting.calibration(self.library))

    def _show(self, figures: Statistics) -> None:
        self._figures = figures
        self._panel("headline").show(partial(panels.headline, figures))
        self._panel("calendar").show(partial(panels.calendar, figures), heat_map.legend())
        self._show_forecast(figures)
        legend = _legend("recalled at the first try", f"target {figures.target:.0%}")
        is_tested = any(period.tested for period in figures.retention)
        self._panel("retention").show(partial(panels.retention, figures), legend, is_tested)
        keys = figures.keys_to_drill
        drill = f"d drills {counted(len(keys), 'card')}"
        self._panel("mistakes").show(partial(panels.mistakes, figures), drill, bool(keys))
        self._show_mastery(figures)
        self.refresh_bindings()

    def _show_forecast(self, figures: Statistics) -> None:
        drawing = partial(panels.forecast, figures, self._in_minutes)
        legend = "minutes a day" if self._in_minutes else "cards a day"
        self._panel("forecast").show(drawing, legend, figures.has_forecast)

    def _show_mastery(self, figures: Statistics) -> None:
        decks, tags = [(deck.title, own) for deck, own in figures.decks], figures.main_tags
        self._panel("decks").show(partial(panels.mastery, decks), stages_legend(), bool(decks))
        panel = self._panel("tags")
        panel.show(partial(panels.mastery, tags), stages_legend())
        panel.display = bool(tags)
        if len(tags) < len(figures.tags):
            panel.border_title = f"Mastery by tag: the {len(tags)} largest of {len(figures.tags):,}"

    def _show_calibration(self, model: fitting.Calibration) -> None:
        drawing, legend = partial(panels.calibration, model), _legend("actual", "predicted")
        self._panel("calibration").show(drawing, legend, bool(model.bins))

    def _panel(self, name: str) -> Panel:
        return self.get_widget_by_id(name, Panel)


def _legend(dot: str, tick: str) -> Content:
    return Content.assemble(DOT, f" {dot}  ", TICK, f" {tick}")
