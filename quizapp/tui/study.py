"""The study screen."""

from quizapp.study.library import Library
from quizapp.study.session import Request
from quizapp.tui.page import Page


class StudyScreen(Page):
    def __init__(self, library: Library, request: Request) -> None:
        super().__init__(library)
