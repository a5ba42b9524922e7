import subprocess
import sys

import pytest

from support.histories import flashcards, progress_of

HEAVY = {"numpy", "alembic", "mpmath", "markdown_it", "pylatexenc", "rapidfuzz", "textual_plot"}
SPY = """
import os, sys
from quizapp.tui import app
def report(self):
    os.write(1, " ".join(["LOADED", *sys.modules, "END"]).encode())
app.QuizApp.on_ready = report
from quizapp.cli.main import run
run()
"""


@pytest.fixture
def terminal():
    return pytest.importorskip("support.terminal").Terminal


@pytest.mark.parametrize("arguments", [[], ["study"]])
def test_the_first_frame_waits_for_no_heavy_library(terminal, home, add_deck, arguments):
    add_deck(flashcards(1))
    with terminal(home.folder, *arguments, program=(sys.executable, "-c", SPY)) as program:
        assert not HEAVY & set(program.wait_for("(?s)LOADED.*END").split())


def test_help_loads_neither_the_interface_nor_the_database():
    command = [sys.executable, "-X", "importtime", "-m", "quizapp", "--help"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert not {"textual", "sqlalchemy", *HEAVY} & set(loaded)


def test_keys_typed_ahead_keep_their_order(terminal, home, library, add_deck):
    add_deck("".join(f"- {{question: Q{n}, number: {n}2}}\n" for n in range(1, 4)))
    with terminal(home.folder, "study") as program:
        program.wait_for("Check")
        program.press("12\r\r29\x7f2\r432\r\r")
        program.wait_for("Done for today")
        program.press("\x03")
        assert program.process.wait(30) == 0
    waits = [state.due - library.today() for state in progress_of(library).values()]
    assert [days > 20 for days in waits] == [False, True, False]
    assert min(waits) > 1
