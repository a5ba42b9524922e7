"""A figure as SVG that reads in black and white."""

import math
from collections.abc import Callable, Iterator
from html import escape
from itertools import cycle, groupby

from quizapp.questions.question import Figure
from quizapp.typeset.markdown import one_line

_WIDTH, _HEIGHT = 520, 190
_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 370, 10, 150
_CURVES = [("#1f4fb0", "none"), ("#b36200", "7 4"), ("#14703f", "2 3"), ("#b3202d", "9 3 2 3")]
_MARK_DASHES = ["none", "4 3", "1 3", "8 2 1 2"]

Scale = Callable[[float], float]


def to_svg(figure: Figure) -> str:
    heights = [y for ys in figure.curves.values() for y in ys if y is not None]
    low, high = min([0, *heights]), max([0, *heights])
    high = high if high > low else low + 1
    start, end = figure.xs[0], figure.xs[-1]
    across, up = _scale(start, end, _LEFT, _RIGHT), _scale(low, high, _BOTTOM, _TOP)
    parts = [_line(f"M{_LEFT},{_TOP}V{_BOTTOM}H{_RIGHT}", 'stroke="#555"')]
    for x in _ticks(start, end):
        parts.append(_line(f"M{across(x):.1f},{_BOTTOM}v4", 'stroke="#555"'))
        parts.append(_text(across(x), _BOTTOM + 16, f"{x:.6g}", "middle"))
    for y in _ticks(low, high) if heights else ():
        parts.append(_line(f"M{_LEFT},{up(y):.1f}h-4", 'stroke="#555"'))
        parts.append(_text(_LEFT - 7, up(y) + 4, f"{y:.6g}", "end"))
    parts.append(_text((_LEFT + _RIGHT) / 2, _BOTTOM + 32, figure.x_label, "middle"))
    for row, (label, path, pen) in enumerate(_series(figure, across, up)):
        y = _TOP + 8 + 17 * row
        parts += [_line(f"{path}M{_RIGHT + 14},{y}h24", pen), _text(_RIGHT + 44, y + 4, label)]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" width="{_WIDTH}"'
        f' font-family="sans-serif" font-size="11" role="img">{"".join(parts)}</svg>'
    )


def _series(figure: Figure, across: Scale, up: Scale) -> Iterator[tuple[str, str, str]]:
    """Each curve's and mark's label, path and pen."""
    for (label, ys), (colour, dashes) in zip(figure.curves.items(), cycle(_CURVES), strict=False):
        points = (
            y is not None and f"{across(x):.1f},{up(y):.1f}"
            for x, y in zip(figure.xs, ys, strict=True)
        )
        path = "".join(f"M{' '.join(map(str, run))}" for real, run in groupby(points, bool) if real)
        yield label, path, f'stroke="{colour}" stroke-width="1.8" stroke-dasharray="{dashes}"'
    for (label, x), dashes in zip(figure.marks.items(), cycle(_MARK_DASHES), strict=False):
        if figure.xs[0] <= x <= figure.xs[-1]:
            path = f"M{across(x):.1f},{_TOP}V{_BOTTOM}"
            yield label, path, f'stroke="#000" stroke-width="0.9" stroke-dasharray="{dashes}"'


def _scale(low: float, high: float, near: float, far: float) -> Scale:
    return lambda value: near + (far - near) * (value - low) / (high - low)


def _ticks(low: float, high: float) -> list[float]:
    """Round values, about five of them."""
    unit = 10.0 ** math.floor(math.log10((high - low) / 5))
    step = next(unit * times for times in (1, 2, 5, 10) if (high - low) / (unit * times) <= 6)
    return [step * n for n in range(math.ceil(low / step), math.floor(high / step + 1e-9) + 1)]


def _line(path: str, pen: str) -> str:
    return f'<path d="{path}" fill="none" {pen}/>'


def _text(x: float, y: float, text: str, anchor: str = "start") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(one_line(text))}</text>'
