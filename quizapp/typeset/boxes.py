"""Rectangles of text that line up on a baseline."""

from collections.abc import Sequence
from dataclasses import dataclass

from quizapp.typeset.cells import cells, indent_for

# Top, filling and bottom of a tall bracket, and for a brace its point.
_TALL = {
    "(": "⎛⎜⎝",
    ")": "⎞⎟⎠",
    "[": "⎡⎢⎣",
    "]": "⎤⎥⎦",
    "{": "⎧⎪⎩⎨",
    "}": "⎫⎪⎭⎬",
    "⌊": "⎢⎢⎣",
    "⌋": "⎥⎥⎦",
    "⌈": "⎡⎢⎢",
    "⌉": "⎤⎥⎥",
    "|": "│││",
    "‖": "║║║",
    "∫": "⌠⎮⌡",
}


@dataclass(frozen=True)
class Box:
    """Every line is `width` cells wide, and `baseline` is the index of the main one."""

    lines: list[str]
    width: int
    baseline: int = 0

    @classmethod
    def of(cls, text: str) -> "Box":
        return cls([text], cells(text))

    @property
    def height(self) -> int:
        return len(self.lines)

    def widened(self, width: int, alignment: str = "c") -> "Box":
        left = indent_for(alignment, width - self.width)
        right = " " * (width - self.width - left)
        return Box([" " * left + line + right for line in self.lines], width, self.baseline)


def beside(*boxes: Box) -> Box:
    above = max((box.baseline for box in boxes), default=0)
    below = max((box.height - box.baseline for box in boxes), default=1)
    columns = [
        [" " * box.width] * (above - box.baseline)
        + box.lines
        + [" " * box.width] * (below - box.height + box.baseline)
        for box in boxes
    ]
    lines = ["".join(parts) for parts in zip(*columns, strict=True)]
    return Box(lines or [""], sum(box.width for box in boxes), above)


def pile(above: Sequence[Box], middle: Box, below: Sequence[Box] = (), alignment: str = "c") -> Box:
    """Boxes on top of one another, on the baseline of `middle`."""
    boxes = [*above, middle, *below]
    width = max(box.width for box in boxes)
    lines = [line for box in boxes for line in box.widened(width, alignment).lines]
    return Box(lines, width, sum(box.height for box in above) + middle.baseline)


def bracket(sign: str, height: int, baseline: int) -> Box:
    """A bracket as tall as what it holds, if it is a kind that can grow."""
    if height == 1 or sign not in _TALL:
        return Box.of(sign)
    top, filling, bottom, *point = list(_TALL[sign])
    lines = [top, *filling * (height - 2), bottom]
    if point and height == 2:
        lines = list("⎰⎱" if sign == "{" else "⎱⎰")
    elif point:
        lines[min(max(baseline, 1), height - 2)] = point[0]
    return Box(lines, 1, baseline)


def stretched(pieces: str, width: int) -> Box:
    """A left end, filling and a right end."""
    left, filling, right = list(pieces)
    return Box.of(left + filling * (width - 2) + right if width > 1 else filling)


def framed(box: Box) -> Box:
    sides = Box([f"│ {line} │" for line in box.lines], box.width + 4, box.baseline)
    return pile([stretched("┌─┐", sides.width)], sides, [stretched("└─┘", sides.width)])
