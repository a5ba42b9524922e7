"""Draws a figure as text, on textual-plot's Braille canvas, with the legend beside it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, groupby, pairwise
from typing import NamedTuple

from rich.text import Text
from textual_hires_canvas import Canvas
from textual_plot import NumericAxisFormatter

from quizapp.questions.question import Figure
from quizapp.typeset.safe import printable_line

DOTS_ACROSS, DOTS_DOWN = 2, 4
MIN_WIDTH, MIN_HEIGHT = 24, 4
AXIS_ROWS = 2
LARGEST_VALUE = 1e300

Dot = tuple[float, float]

# Which dots along a curve are inked, and how that looks in the legend.
_STROKES = [
    ("1", "⠒⠒⠒⠒"),
    ("111100", "⠒⠒ ⠒"),
    ("100", "⠂⠐ ⠂"),
    ("111111000100", "⠒⠒⠐ "),
    ("110000", "⠒  ⠒"),
]
# A mark's foot, its line and its series. The first two share the colours of the last two curves.
_MARKS = [("▲", "┊", 1), ("◆", "│", 0), ("●", "┃", 4), ("■", "╎", 3), ("▼", "┆", 2)]


class Palette(NamedTuple):
    axis: str
    series: list[str]


class _Curve(NamedTuple):
    label: str
    ys: list[float | None]
    pattern: str
    swatch: str
    colour: str


class _Mark(NamedTuple):
    label: str
    x: float
    foot: str
    line: str
    colour: str


@dataclass(frozen=True)
class _Scale:
    low: float
    high: float

    @classmethod
    def around(cls, values: list[float]) -> "_Scale":
        low, high = min(values, default=0), max(values, default=1)
        if math.isclose(low, high, abs_tol=1 / LARGEST_VALUE):
            margin = max(abs(low) / 2, 1)
            return cls(low - margin, high + margin)
        return cls(low, high)

    def place(self, value: float, steps: int) -> int:
        """Which of so many equal steps holds the value; the nearer end if it is off the scale."""
        share = (min(max(value, self.low), self.high) - self.low) / (self.high - self.low)
        return min(int(share * steps), steps - 1)

    def ticks(self, most: int) -> dict[float, str]:
        span = self.high - self.low
        values = NumericAxisFormatter().get_ticks(self.low, self.high)
        values = [round(value, 3 - math.floor(math.log10(span))) + 0.0 for value in values]
        values = [value for value in values if self.low <= value <= self.high]
        return {value: f"{value:.10g}" for value in values[:: math.ceil(len(values) / most) or 1]}


def draw_chart(figure: Figure, width: int, height: int, palette: Palette) -> Text:
    if width < MIN_WIDTH or height < MIN_HEIGHT:
        return Text()
    curves, marks = _curves(figure, palette), _marks(figure, palette)
    across, up = _Scale.around(figure.xs), _vertical_scale(curves)
    legend = _legend(curves, marks, across, width // 3)[: height - 1]
    legend += [Text()] * (height - 1 - len(legend))
    legend.append(_clipped(Text(printable_line(figure.x_label), "italic"), width // 3))

    rows = height - AXIS_ROWS
    gutter = _gutter(up, rows) if curves else [""] * rows
    gutter_width = max(map(len, gutter))
    columns = max(width - gutter_width - max(line.cell_len for line in legend) - 2, 2)
    canvas = Canvas(columns, height)
    _draw_axis(canvas, across, columns, rows, palette.axis)
    for mark in marks:
        if across.low <= mark.x <= across.high:
            column = across.place(mark.x, columns)
            canvas.draw_line(column, 0, column, rows - 1, mark.line, mark.colour)
    paths = [_path(figure.xs, curve.ys, across, up, columns, rows) for curve in curves]
    _draw_curves(canvas, curves, paths)
    _draw_feet(canvas, marks, across, columns, rows)

    gutter += [""] * AXIS_ROWS
    return Text("\n").join(
        Text.assemble(
            (gutter[row].rjust(gutter_width), palette.axis),
            *_runs(canvas, row, columns),
            "  ",
            legend[row],
        )
        for row in range(height)
    )


def _curves(figure: Figure, palette: Palette) -> list[_Curve]:
    """The last curve is the solid one, and is drawn on top."""
    looks = zip(cycle(_STROKES), cycle(palette.series))
    curves = [
        _Curve(label, [y if y is not None and abs(y) < LARGEST_VALUE else None for y in ys], *s, c)
        for (label, ys), (s, c) in zip(reversed(figure.curves.items()), looks, strict=False)
    ]
    return curves[::-1]


def _marks(figure: Figure, palette: Palette) -> list[_Mark]:
    return [
        _Mark(label, x, foot, line, palette.series[series])
        for (label, x), (foot, line, series) in zip(figure.marks.items(), cycle(_MARKS))
        if not math.isnan(x)
    ]


def _vertical_scale(curves: list[_Curve]) -> _Scale:
    ys = [y for curve in curves for y in curve.ys if y is not None]
    near_zero = bool(ys) and 0 < min(ys) < max(ys) / 2
    return _Scale.around([0, *ys] if near_zero else ys)


def _legend(curves: list[_Curve], marks: list[_Mark], across: _Scale, width: int) -> list[Text]:
    lines = [
        _clipped(
            Text.assemble((curve.swatch, curve.colour), " ", printable_line(curve.label)), width
        )
        for curve in curves
    ]
    for mark in marks:
        beyond = " ←" if mark.x < across.low else " →" if mark.x > across.high else ""
        value = f" {mark.x:.0f}" if 1e3 <= abs(mark.x) < 1e9 else f" {mark.x:.4g}"
        name = Text.assemble((mark.foot, mark.colour), " ", printable_line(mark.label))
        lines.append(_clipped(name, width - len(value + beyond)) + value + beyond)
    return lines


def _clipped(text: Text, width: int) -> Text:
    text.truncate(max(width, 2), overflow="ellipsis")
    return text


def _gutter(up: _Scale, rows: int) -> list[str]:
    ticks = up.ticks(most=(rows + 1) // 2)
    labels = {up.place(value, rows): label for value, label in ticks.items()}
    return [f"{labels[row]}┤" if row in labels else "│" for row in reversed(range(rows))]


def _draw_axis(canvas: Canvas, across: _Scale, columns: int, row: int, colour: str) -> None:
    canvas.draw_line(0, row, columns - 1, row, "─", colour)
    free_from = 0
    for value, label in across.ticks(most=columns).items():
        column = across.place(value, columns)
        start = min(max(column - len(label) // 2, 0), columns - len(label))
        if start >= free_from:
            canvas.set_pixel(column, row, "┬", colour)
            for offset, character in enumerate(label):
                canvas.set_pixel(start + offset, row + 1, character, colour)
            free_from = start + len(label) + 1


def _draw_curves(canvas: Canvas, curves: list[_Curve], paths: list[Iterator[Dot]]) -> None:
    """A cell that curves share keeps all their dots, in the colour of the last."""
    inked = [
        (dot, curve.colour)
        for curve, path in zip(curves, paths, strict=True)
        for dot, ink in zip(path, cycle(curve.pattern))
        if ink == "1"
    ]
    colours = {(int(x), int(y)): colour for (x, y), colour in inked}
    for colour in set(colours.values()):
        dots = [(x, y) for (x, y), _ in inked if colours[int(x), int(y)] == colour]
        canvas.set_hires_pixels(dots, style=colour)


def _draw_feet(canvas: Canvas, marks: list[_Mark], across: _Scale, columns: int, row: int) -> None:
    """Marks that share a column stand on one another, so that none is hidden."""
    taken: list[int] = []
    for mark in marks:
        column = across.place(mark.x, columns)
        canvas.set_pixel(column, row - taken.count(column), mark.foot, mark.colour)
        taken.append(column)


def _path(
    xs: list[float], ys: list[float | None], across: _Scale, up: _Scale, columns: int, rows: int
) -> Iterator[Dot]:
    """The dots along a curve, each once, in cells from the top left."""
    wide, tall = columns * DOTS_ACROSS, rows * DOTS_DOWN
    points = [
        None if y is None else (across.place(x, wide), tall - 1 - up.place(y, tall))
        for x, y in zip(xs, ys, strict=True)
    ]
    for start, end in pairwise([None, *points]):
        if end is None or start == end:
            continue
        (x0, y0), (x1, y1) = start or end, end
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for step in range(1, steps + 1):
            x, y = x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps
            yield round(x) / DOTS_ACROSS, round(y) / DOTS_DOWN


def _runs(canvas: Canvas, row: int, columns: int) -> Iterator[tuple[str, str]]:
    cells = (canvas.get_pixel(column, row) for column in range(columns))
    for colour, run in groupby(cells, key=lambda cell: cell[1]):
        yield "".join(character for character, _ in run), colour
