"""The full-screen program."""

import gc
from collections.abc import Iterable, Sequence
from functools import partial
from importlib import import_module
from typing import Any

from textual.app import SystemCommand
from textual.screen import Screen

from quizapp.errors import QuizappError, describe
from quizapp.study.library import Library
from quizapp.study.session import Request
from quizapp.study.settings import save_settings
from quizapp.tui.base_app import BaseApp

# Loaded while the learner reads the first screen, so that no later key waits for them.
_NEEDED_SOON = (
    "quizapp.study.reviewing",
    "quizapp.tui.study",
    "quizapp.typeset.blocks",
    "quizapp.typeset.maths",
    "quizapp.questions.grade",
    "quizapp.questions.text_grading",
    "quizapp.questions.number_grading",
    "quizapp.questions.formula_grading",
    "quizapp.questions.formula_key",
    "quizapp.algebra.estimators",
    "quizapp.tui.chart",
)


class QuizApp(BaseApp):
    """Opens on the home screen or, given a request, studies it and ends."""

    def __init__(
        self, library: Library, request: Request | None = None, warnings: Sequence[str] = ()
    ) -> None:
        super().__init__(library.settings.theme)
        self.library = library
        self._request = request
        self._warnings = warnings

    def get_default_screen(self) -> Screen[Any]:
        if self._request is None:
            from quizapp.tui.home import HomeScreen

            return HomeScreen(self.library)
        from quizapp.tui.study import StudyScreen

        return StudyScreen(self.library, self._request)

    def on_ready(self) -> None:
        for warning in self._warnings:
            self.notify(warning, severity="warning", timeout=10)
        self.theme_changed_signal.subscribe(self, lambda _: self._remember_theme())
        self.set_timer(0.05, partial(self.run_worker, _warm_up, thread=True))

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        """The palette offers whatever the screen's keys can do now."""
        from quizapp.tui.help import described_bindings

        explained = {b.action: b for b in described_bindings(screen) if b.tooltip}
        for action, binding in explained.items():
            if "(" not in action and screen.check_action(action, ()):
                run = partial(self.run_action, action, screen)
                yield SystemCommand(binding.description, binding.tooltip, run)
        yield SystemCommand("Theme", "Change the colours", self.action_change_theme)
        yield SystemCommand("Quit", "Leave quizapp; everything is saved", self.action_quit)

    def _remember_theme(self) -> None:
        if self.theme != self.library.settings.theme:
            try:
                save_settings(self.library, {"theme": self.theme})
            except (QuizappError, OSError) as error:
                self.notify(describe(error), severity="error", timeout=10)


def _warm_up() -> None:
    for module in _NEEDED_SOON:
        import_module(module)
    # Collections then skip all that is loaded, and come often enough to be too short to notice.
    gc.freeze()
    gc.set_threshold(4_000, 5, 1_000)
