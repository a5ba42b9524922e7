"""Small drawings made of characters. Each reads the same without colour."""

import math
from collections.abc import Sequence

from textual.content import Content

from quizapp.scheduling.mastery import Mastery

_FAINT = "$foreground 20%"
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_STAGES = [("━", "$success"), ("╍", "$warning"), ("─", _FAINT)]

DOT = ("●", "$primary")
TICK = ("│", "$text-muted")
_DOT_ON_TICK = ("◆", "$primary")


def columns(values: Sequence[float], height: int, step: int) -> list[Content]:
    """Upright bars `step` cells apart, top row first. The first bar stands out."""
    top = max(values) or 1
    heights = [math.ceil(value / top * height * 8) for value in values]

    def piece(eighths: int) -> str:
        return (_EIGHTHS[min(max(eighths, 0), 8)] * max(step - 1, 1)).ljust(step)

    return [
        Content.assemble(
            (piece(heights[0] - 8 * row), "$accent"),
            ("".join(piece(each - 8 * row) for each in heights[1:]), "$primary"),
        )
        for row in reversed(range(height))
    ]


def dot_and_tick(dot: float, tick: float, low: float, width: int) -> Content:
    """Two shares on a line that runs from `low` to 1."""
    dot_at, tick_at = (round((share - low) / (1 - low) * (width - 1)) for share in (dot, tick))
    cells = [("─", _FAINT)] * width
    cells[tick_at] = TICK
    cells[dot_at] = _DOT_ON_TICK if dot_at == tick_at else DOT
    return Content.assemble(*cells)


def stages(mastery: Mastery, width: int) -> Content:
    """A line in three parts: mastered, learning and unseen."""
    mastered = round(width * mastery.share)
    seen = round(width * (mastery.cards - mastery.unseen) / mastery.cards)
    lengths = mastered, seen - mastered, width - seen
    return Content.assemble(
        *((mark * length, style) for (mark, style), length in zip(_STAGES, lengths, strict=True))
    )


def stages_legend() -> Content:
    return Content("  ").join(
        Content.assemble((mark * 2, style), f" {name}")
        for (mark, style), name in zip(_STAGES, Mastery._fields, strict=True)
    )
