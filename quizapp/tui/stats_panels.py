"""What each panel of the statistics screen shows, as lines for a given width."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from quizapp.phrases import counted, duration
from quizapp.scheduling.days import to_date
from quizapp.scheduling.mastery import Mastery
from quizapp.study.fitting import Calibration
from quizapp.study.statistics import Statistics
from quizapp.tui import gauges
from quizapp.tui.heat_map import heat_map
from quizapp.tui.meter import meter
from quizapp.typeset.safe import printable_line

Lines = list[Content]

_CHART_ROWS = 4
_SHORTEST_LINE = 6


class _Pair(NamedTuple):
    """A share beside the one expected, and how many reviews it rests on."""

    name: str
    share: float
    expected: float
    remark: str
    reviews: int


def headline(figures: Statistics, width: int) -> Lines:
    if not figures.reviews:
        return note("Nothing to count yet. Study a few cards, and this page fills up.", width)
    today, mastery = figures.so_far_today, figures.mastery
    tiles = [
        (f"{figures.streak.current:,}-day streak", f"longest {figures.streak.longest:,}"),
        (f"{today.answers:,} today", duration(today.ms / 1000) if today.answers else "so far"),
        (counted(figures.reviews, "review"), duration(figures.seconds)),
        (f"{mastery.mastered:,} mastered", f"of {counted(mastery.cards, 'card')}"),
    ]
    return _tiles(tiles, width, "bold $text-primary")


def calendar(figures: Statistics, width: int) -> Lines:
    return heat_map({day: own.answers for day, own in figures.days.items()}, figures.today, width)


def forecast(figures: Statistics, in_minutes: bool, width: int) -> Lines:
    days = figures.forecast
    if not figures.has_forecast:
        return note(f"No reviews fall due in the next {len(days)} days.", width)
    values = [day.seconds if in_minutes else day.cards for day in days]
    top = duration(max(values)) if in_minutes else f"{max(values):,}"
    margin = max(len(top) + 1, 7)
    step = max((width - margin) // len(days), 1)
    scale = [top, *[""] * (_CHART_ROWS - 2), "0"]
    bars = zip(scale, gauges.columns(values, _CHART_ROWS, step), strict=True)
    weeks = map(to_date, range(figures.today + 7, figures.today + len(days) - 2, 7))
    dates = ["today", *(f"{date.day} {date:%b}" for date in weeks)]
    tiles = [
        (f"{name}: {load.cards:,}", duration(load.seconds))
        for name, load in figures.outlook.items()
    ]
    return [
        *(_muted(f"{label} ".rjust(margin)) + row for label, row in bars),
        _muted(" " * margin + "".join(date.ljust(7 * step) for date in dates)),
        *_tiles(tiles, width, "bold"),
    ]


def retention(figures: Statistics, width: int) -> Lines:
    rows = [
        _Pair(
            each.period, each.share, each.target, f"{each.share:6.1%} {each.verdict}", each.tested
        )
        for each in figures.retention
        if each.share is not None
    ]
    if not rows:
        return note("Once cards come back on a later day, this shows how many you recall.", width)
    return _compared(rows, width)


def calibration(model: Calibration, width: int) -> Lines:
    rows = [
        _Pair(f"{predicted:.0%} predicted", actual, predicted, f"{actual:4.0%} recalled", reviews)
        for _, _, reviews, predicted, actual in model.bins
    ]
    return [*(_compared(rows, width) if rows else []), *Content(model.summary).wrap(width)]


def mistakes(figures: Statistics, width: int) -> Lines:
    if not figures.mistakes:
        return note("None. Wrong answers that a deck's author foresaw are counted here.", width)
    most = figures.mistakes[0].times
    tails = [f"{each.times:,}× on {counted(len(each.keys), 'card')}" for each in figures.mistakes]
    names, room = _names([each.name for each in figures.mistakes], tails, width)
    return [
        name + meter(each.times / most, room, "$error") + f"  {tail}"
        for name, each, tail in zip(names, figures.mistakes, tails, strict=True)
    ]


def mastery(groups: Sequence[tuple[str, Mastery]], width: int) -> Lines:
    if not groups:
        return note("Start a deck to see how much of it you have mastered.", width)
    totals = [f" of {own.cards:,}" for _, own in groups]
    names, room = _names([name for name, _ in groups], [f"100%{each}" for each in totals], width)
    return [
        name + gauges.stages(own, room) + f"  {own.share:4.0%}" + _muted(total)
        for name, (_, own), total in zip(names, groups, totals, strict=True)
    ]


def note(text: str, width: int) -> Lines:
    return _muted(text).wrap(width)


def _compared(rows: Sequence[_Pair], width: int) -> Lines:
    lowest = min(min(row.share, row.expected) for row in rows)
    low = min(math.floor(10 * lowest) / 10, lowest, 0.7)
    remark_width = max(len(row.remark) for row in rows)
    count_width = max(len("reviews"), *(len(f"{row.reviews:,}") for row in rows)) + 2
    names, room = _names([row.name for row in rows], [" " * (remark_width + count_width)], width)
    scale = " " * names[0].cell_length + f"{low:.0%}".ljust(room - 4) + "100%"
    return [_muted(scale + "reviews".rjust(2 + remark_width + count_width))] + [
        name
        + gauges.dot_and_tick(share, expected, low, room)
        + f"  {remark:{remark_width}}"
        + _muted(f"{count:{count_width},}")
        for name, (_, share, expected, remark, count) in zip(names, rows, strict=True)
    ]


def _names(names: Sequence[str], tails: Sequence[str], width: int) -> tuple[Lines, int]:
    """Names cut or padded to one width, and the room left for a drawing before the tails."""
    shown = [Content(printable_line(name)) for name in names]
    free = width - max(map(len, tails)) - 4
    cells = max(min(max(name.cell_length for name in shown), free * 2 // 3), 1)
    padded = [name.truncate(cells, ellipsis=True, pad=True) + "  " for name in shown]
    return padded, max(free - cells, _SHORTEST_LINE)


def _tiles(tiles: Sequence[tuple[str, str]], width: int, style: str) -> Lines:
    each = width // len(tiles)
    return [
        Content.styled("".join(tile[row].center(each) for tile in tiles), row_style)
        for row, row_style in enumerate((style, "$text-muted"))
    ]


def _muted(text: str) -> Content:
    return Content.styled(text, "$text-muted")
