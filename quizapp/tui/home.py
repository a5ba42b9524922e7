"""The home screen."""

from quizapp.tui.page import Page


class HomeScreen(Page):
    pass
