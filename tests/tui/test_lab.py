import math
from itertools import product

import pytest
from textual.app import App

from quizapp.tui.experiments import EXPERIMENTS
from quizapp.tui.lab import LabScreen
from quizapp.tui.plot import FigureView


class LabApp(App):
    def on_mount(self):
        self.push_screen(LabScreen())


def shown(app, name):
    return " ".join(str(app.screen.query_one(f"#lab-{name}").render()).split())


async def test_the_pull_fades_as_n_grows_while_the_mle_stays():
    async with LabApp().run_test() as pilot:
        app = pilot.app
        assert shown(app, "story") == "3 clicks in 12 views, under a Beta(2, 8) prior"
        assert shown(app, "readout").startswith(
            "MLE 0.2500 MAP 0.2000 Pull (MAP − MLE) -0.0500 Prior's weight 40.0%"
        )
        await pilot.press(*["right"] * 8)
        assert shown(app, "story").startswith("300 clicks in 1200 views")
        assert shown(app, "readout").startswith(
            "MLE 0.2500 MAP 0.2492 Pull (MAP − MLE) -0.0008 Prior's weight 0.7%"
        )
        marks = app.screen.query_one(FigureView).figure.marks
        assert marks == pytest.approx({"MLE": 0.25, "MAP": 301 / 1208})


async def test_arrows_choose_a_dial_and_reset_restores_it():
    async with LabApp().run_test() as pilot:
        await pilot.press("left", "down", "left", "left", "up", "up", "left")
        assert shown(pilot.app, "story") == "1 click in 12 views, under a Beta(2, 7) prior"
        assert "▸ prior b 7" in shown(pilot.app, "dials")
        await pilot.press("r")
        assert shown(pilot.app, "story") == "3 clicks in 12 views, under a Beta(2, 8) prior"


async def test_tab_visits_each_model_and_escape_goes_back():
    async with LabApp().run_test() as pilot:
        for estimates in ["7.2000 MAP 6.8308", "6.0000 MAP 4.6667", "2.5000 MAP 1.8182"]:
            await pilot.press("tab")
            assert shown(pilot.app, "readout").startswith(f"MLE {estimates}")
        await pilot.press("escape")
        assert not isinstance(pilot.app.screen, LabScreen)


@pytest.mark.parametrize("experiment", EXPERIMENTS, ids=lambda experiment: experiment.name)
def test_every_extreme_setting_has_a_finite_picture_with_the_mle_in_it(experiment):
    low, high = experiment.span
    for values in product(*((dial.stops[0], dial.stops[-1]) for dial in experiment.dials)):
        fit = experiment.fit(*values)
        figure = experiment.figure(fit)
        assert low <= fit.mle <= high
        assert 0 <= fit.prior_weight < 1
        assert all(math.isfinite(y) for ys in figure.curves.values() for y in ys)
