"""The four ratings, each with the interval it would give."""

from collections.abc import Mapping

from textual import events
from textual.content import Content
from textual.style import Style
from textual.widget import Widget

from quizapp.phrases import span
from quizapp.scheduling.rating import Rating

COLOURS = {
    Rating.AGAIN: "error",
    Rating.HARD: "warning",
    Rating.GOOD: "success",
    Rating.EASY: "primary",
}


class RatingBar(Widget):
    """Until a card is answered, it holds a note instead."""

    ALLOW_SELECT = False
    DEFAULT_CSS = """
    RatingBar {
        height: 3;
        text-wrap: nowrap;
        text-overflow: ellipsis;
    }
    """

    _note = ""
    _offer: tuple[Mapping[Rating, int], Rating | None] | None = None

    def note(self, text: str) -> None:
        self._note, self._offer = text, None
        self.refresh()

    def offer(self, intervals: Mapping[Rating, int], suggestion: Rating | None) -> None:
        self._offer = intervals, suggestion
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            self.app.simulate_key(key)

    def render(self) -> Content:
        if self._offer is None:
            return Content.styled(f"\n{self._note}", "$text-muted")
        intervals, suggestion = self._offer
        width = max((self.size.width + 1) // len(Rating) - 3, 1)
        buttons = [_button(r, intervals.get(r), r is suggestion, width) for r in Rating]
        return Content("\n").join(Content(" ").join(row) for row in zip(*buttons, strict=True))


def _button(rating: Rating, days: int | None, suggested: bool, width: int) -> list[Content]:
    """The suggested one has a heavy frame."""
    colour = f"$text-{COLOURS[rating]}"
    interval = "" if days is None else f"  {span(days) if days else 'soon'}"
    name = (f"{rating.value} {rating.name.title()}", f"bold {colour}")
    text = Content.assemble(name, (interval, "" if suggested else "$text-muted"))
    text = text.pad_left(max(width - len(text), 0) // 2).truncate(width, pad=True)
    corners, line, side = ("┏┓┗┛", "━", "┃") if suggested else ("╭╮╰╯", "─", "│")
    frame = colour if suggested else "$foreground 25%"
    foot = (" enter " if suggested and width > 8 else "").center(width, line)
    rows = [
        Content.styled(f"{corners[0]}{line * width}{corners[1]}", frame),
        Content.assemble((side, frame), text, (side, frame)),
        Content.styled(f"{corners[2]}{foot}{corners[3]}", frame),
    ]
    return [row.stylize(Style.from_meta({"key": str(rating.value)})) for row in rows]
