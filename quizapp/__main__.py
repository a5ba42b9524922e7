"""`python -m quizapp`."""

from quizapp.cli.main import run

run()
