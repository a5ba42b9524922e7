"""The lab: adjust the data and the prior, and watch the estimates move."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from quizapp.tui.experiments import EXPERIMENTS, Dial, Experiment, Fit
from quizapp.tui.page import Frame
from quizapp.tui.plot import FigureView

BAR_WIDTH = 13
SELECTED = "bold $text-primary"


class LabScreen(Frame):
    HEADING = "Lab"
    CSS_PATH = "lab.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "choose(-1)", "Previous dial", show=False),
        Binding("down", "choose(1)", "Choose", key_display="↑↓"),
        Binding("left", "turn(-1)", "Less", show=False),
        Binding("right", "turn(1)", "Adjust", key_display="←→"),
        Binding("tab", "model(1)", "Model"),
        Binding("shift+tab", "model(-1)", "Previous model", show=False),
        Binding("r", "reset", "Reset"),
        Binding("q", "back", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._model = 0
        self._chosen = 0
        self._settings = [_opening_values(experiment) for experiment in EXPERIMENTS]

    def body(self) -> ComposeResult:
        yield Static(id="lab-models")
        yield Static(id="lab-story")
        yield FigureView()
        with Horizontal(id="lab-panel"):
            yield Static(id="lab-dials")
            yield Static(id="lab-readout")

    def on_mount(self) -> None:
        self._show()

    def action_choose(self, step: int) -> None:
        self._chosen = (self._chosen + step) % len(self._settings[self._model])
        self._show()

    def action_turn(self, step: int) -> None:
        values = self._settings[self._model]
        stops = EXPERIMENTS[self._model].dials[self._chosen].stops
        position = stops.index(values[self._chosen]) + step
        if 0 <= position < len(stops):
            values[self._chosen] = stops[position]
            self._show()

    def action_model(self, step: int) -> None:
        self._model = (self._model + step) % len(EXPERIMENTS)
        self._chosen = 0
        self._show()

    def action_reset(self) -> None:
        self._settings[self._model] = _opening_values(EXPERIMENTS[self._model])
        self._show()

    def _show(self) -> None:
        experiment, values = EXPERIMENTS[self._model], self._settings[self._model]
        fit = experiment.fit(*values)
        dials = Content("\n").join(
            _dial(dial, values[index], chosen=index == self._chosen)
            for index, dial in enumerate(experiment.dials)
        )
        for name, content in {
            "models": _model_names(experiment),
            "story": Content(fit.story),
            "dials": dials,
            "readout": _readout(fit),
        }.items():
            self.query_one(f"#lab-{name}", Static).update(content, layout=False)
        self.query_one(FigureView).show(experiment.figure(fit))


def _opening_values(experiment: Experiment) -> list[float]:
    return [dial.start for dial in experiment.dials]


def _model_names(current: Experiment) -> Content:
    names = [
        (f" {experiment.name} ", f"{SELECTED} reverse" if experiment is current else "")
        for experiment in EXPERIMENTS
    ]
    return Content.assemble(*names)


def _dial(dial: Dial, value: float, *, chosen: bool) -> Content:
    filled = round(dial.stops.index(value) / (len(dial.stops) - 1) * (BAR_WIDTH - 1))
    track = ("━" * filled + "●").ljust(BAR_WIDTH, "─")
    line = f"{'▸' if chosen else ' '} {dial.label:<17}{value:>5g} {track}"
    return Content.styled(line, SELECTED if chosen else "")


def _readout(fit: Fit) -> Content:
    filled = round(fit.prior_weight * BAR_WIDTH)
    pull = round(fit.map - fit.mle, 4)
    lines = {
        "MLE": f"{fit.mle:.4f}",
        "MAP": f"{fit.map:.4f}",
        "Pull (MAP − MLE)": f"{pull:+.4f}" if pull else "0.0000",
        "Prior's weight": f"{fit.prior_weight:.1%}",
        "": "█" * filled + "░" * (BAR_WIDTH - filled),
    }
    return Content("\n").join(
        Content.assemble(f"{label:<17}", (value.rjust(BAR_WIDTH), "bold"))
        for label, value in lines.items()
    )
