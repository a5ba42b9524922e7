import math

import pytest
from textual import events
from textual.app import App
from textual.containers import VerticalScroll
from textual.widgets import Static

from quizapp.questions.question import Figure
from quizapp.tui.chart import Palette, draw_chart
from quizapp.tui.plot import FigureView

PALETTE = Palette("white", ["blue", "yellow", "green", "red", "cyan"])
XS = [step / 100 for step in range(101)]
HILL = [x * (1 - x) for x in XS]


def drawn(curves, marks, xs=XS, label="p", width=76, height=11):
    return draw_chart(Figure(label, xs, curves, marks), width, height, PALETTE).split("\n")


def lines(*arguments, **options):
    return [line.plain for line in drawn(*arguments, **options)]


def dots(text):
    return sum((ord(cell) - 0x2800).bit_count() for cell in text if "⠀" <= cell <= "⣿")


def test_a_mark_stands_at_its_tick_below_the_peak():
    top, *_, axis, ticks = lines({"hill": HILL}, {"peak": 0.4})
    assert axis.index("▲") == ticks.index("0.4") + 1
    assert dots(top[24:34]) > 0
    assert dots(top[:15]) == 0


def test_marks_in_one_column_all_show():
    picture = [line[:50] for line in lines({}, {"MLE": 0.5, "MAP": 0.501, "yours": 0.5})]
    assert [line[picture[-2].index("▲")] for line in picture[-4:-1]] == ["●", "◆", "▲"]


def test_a_mark_off_the_axis_is_pointed_to():
    assert "▲ yours 20 →" in lines({}, {"yours": 20})[0]


def test_curves_differ_in_stroke_as_well_as_colour():
    rows = lines({"low": [0] * 101, "middle": [1] * 101, "high": [2] * 101}, {})
    solid, dashed, dotted = (dots(rows[row][10:40]) for row in (0, 4, 8))
    assert (solid, dashed, dotted) == (60, 40, 20)


def test_a_curve_is_not_joined_across_a_gap():
    picture = lines({"step": [0] * 40 + [None] * 21 + [1] * 40}, {})
    assert sum(dots(line[:60]) for line in picture[1:8]) == 0


def test_labels_are_plain_text():
    picture = "\n".join(lines({"E[X] [bold]": HILL}, {"\x1b[2J\nx": 0.5}, label="[/]"))
    assert "E[X] [bold]" in picture
    assert picture.endswith("[/]")
    assert "\x1b" not in picture


@pytest.mark.parametrize(("width", "height"), [(76, 11), (200, 50), (30, 4)])
@pytest.mark.parametrize(
    ("curves", "marks", "xs"),
    [
        ({}, {}, []),
        ({"none": [None] * 101}, {"nan": math.nan, "inf": math.inf}, XS),
        ({"flat": [3] * 101}, {}, XS),
        ({"huge": [-1e308, 1e308, math.inf, 1e200]}, {}, [0, 1, 2, 3]),
        ({"tiny": [0, 1e-320]}, {}, [1e-12, 2e-12]),
        ({"point": [1, 2]}, {"at": 5}, [5, 5]),
        ({"漢字" * 30: HILL}, {f"mark {n}": n / 20 for n in range(20)}, XS[::-1]),
    ],
)
def test_awkward_figures_fit_their_box(curves, marks, xs, width, height):
    picture = drawn(curves, marks, xs, width=width, height=height)
    assert len(picture) == height
    assert max(line.cell_len for line in picture) <= width


class Page(App):
    def compose(self):
        with VerticalScroll():
            yield FigureView()
            yield Static("\n" * 60)


async def test_the_view_shows_a_figure_and_leaves_the_focus_and_the_wheel_alone():
    async with Page().run_test() as pilot:
        view = pilot.app.query_one(FigureView)
        view.show(Figure("rate", XS, {"hill": HILL}, {"peak": 0.5}))
        await pilot.pause()
        assert "▲ peak 0.5" in view.render_line(1).text
        assert not view.can_focus
        view.post_message(events.MouseScrollDown(view, 5, 5, 0, 1, 0, False, False, False))
        await pilot.pause()
        assert pilot.app.query_one(VerticalScroll).scroll_target_y > 0
