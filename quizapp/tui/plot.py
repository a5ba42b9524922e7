"""A widget that shows a figure. It is only a picture: keys and the wheel pass it by."""

from typing import ClassVar

from rich.text import Text
from textual.widget import Widget

from quizapp.questions.question import Figure

_SERIES = [f"figure--series-{number}" for number in range(5)]


class FigureView(Widget):
    """Curves and marks with a legend. Its height is 11 rows unless a style says otherwise."""

    ALLOW_SELECT = False
    COMPONENT_CLASSES: ClassVar[set[str]] = {"figure--axis", *_SERIES}
    DEFAULT_CSS = """
    FigureView {
        height: 11;
        text-wrap: nowrap;
        text-overflow: clip;
        & > .figure--axis { color: $foreground 65%; }
        & > .figure--series-0 { color: $text-primary; }
        & > .figure--series-1 { color: $text-warning; }
        & > .figure--series-2 { color: $text-success; }
        & > .figure--series-3 { color: $text-error; }
        & > .figure--series-4 { color: $foreground; }
    }
    """

    figure: Figure | None = None

    def show(self, figure: Figure | None) -> None:
        """Without a figure, the widget takes no room."""
        self.figure = figure
        self.display = figure is not None
        self.refresh()

    def render(self) -> Text:
        if self.figure is None:
            return Text()
        # Drawing needs numpy, which a session without plots should never wait for.
        from quizapp.tui.chart import Palette, draw_chart

        palette = Palette(self._colour("figure--axis"), [self._colour(name) for name in _SERIES])
        return draw_chart(self.figure, self.size.width, self.size.height, palette)

    def _colour(self, component: str) -> str:
        colour = self.get_component_rich_style(component).color
        return colour.name if colour else ""
