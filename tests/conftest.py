import pytest
from click.testing import CliRunner
from hypothesis import settings

from quizapp.cli.group import quizapp
from quizapp.study import shelf
from quizapp.study.home import Home
from quizapp.study.library import Library

# The same examples every run, so that a red test means a change.
settings.register_profile("repeatable", derandomize=True, deadline=None)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test ever sees the real data folder."""
    monkeypatch.setenv("QUIZAPP_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return Home.default()


@pytest.fixture
def library(home):
    with Library.open(home) as opened:
        shelf.refresh(opened)
        yield opened


@pytest.fixture
def write_deck(tmp_path):
    def write(text, name="deck.yaml"):
        path = tmp_path / "decks" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def add_deck(library, write_deck):
    """Write a deck, add it to the library and return its row."""
    return lambda text, name="deck.yaml": shelf.add(library, write_deck(text, name))[0]


@pytest.fixture
def run():
    """Call the command line in this process. A traceback fails the test."""
    return lambda *args, input=None: CliRunner().invoke(
        quizapp, list(map(str, args)), input=input, catch_exceptions=False
    )
