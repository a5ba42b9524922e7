"""Stop quizapp at random moments. QUIZAPP_KILLS sets how many for each job and signal."""

import os
import random
import shutil
import signal
import subprocess
import sys
import time

import pytest

from quizapp.shipped import MIGRATIONS
from quizapp.store.tables import REVISION
from quizapp.study import shelf
from quizapp.study.library import Library

from support.histories import flashcards
from support.packages import note, package

KILLS = int(os.environ.get("QUIZAPP_KILLS", "2"))
CARDS, REVIEWS = 600, 3_000

# Loads first and then says so, so that the signal lands in the work and not in the imports.
PROGRAM = """
import os, pathlib
import alembic.command, quizapp.cli.line_mode, quizapp.exchange.anki.reader
import quizapp.exchange.importing, quizapp.scheduling.fit, quizapp.study.sync
from quizapp.cli.main import run
from quizapp.store import schema, tables
if migrations := os.environ.get("MIGRATIONS"):
    schema.MIGRATIONS, tables.REVISION = pathlib.Path(migrations), "9000"
try:
    os.write(1, b"ready\\n")
    run()
except KeyboardInterrupt:
    pass
"""
MIGRATION = """
import sqlalchemy as sa
from alembic import op
revision, down_revision = "9000", {!r}
def upgrade():
    for number in range(20):
        with op.batch_alter_table("cards", recreate="always") as cards:
            cards.add_column(sa.Column(f"extra{{number}}", sa.Integer()))
"""


@pytest.fixture
def job(request, run, tmp_path, home, monkeypatch):
    """A command's arguments, and how many reviews the library holds before and after it."""
    log = [(1_700_000_000_000 + day * 3 * 10**8, 1 + day % 3, 1, 2500) for day in range(5)]
    notes = [
        note(
            f"Q{n}",
            f"A{n}",
            deck=f"All::D{n % 5}",
            log=[(t + n, *rest) for t, *rest in log],
            type=2,
        )
        for n in range(CARDS)
    ]
    anki, shared = package(tmp_path / "in.apkg", notes), tmp_path / "shared"
    if request.param == "study":
        (tmp_path / "deck.yaml").write_text(flashcards(100))
        run("add", tmp_path / "deck.yaml")
        home.settings.write_text("new_per_day = 99")
        return ["study", "--plain"], 0, 99
    if request.param == "import":
        run("decks")
        return ["import", anki], 0, REVIEWS
    run("import", anki, "--to", tmp_path / "decks")
    if request.param == "sync":
        run("sync", shared)
        shutil.rmtree(home.folder)
        run("add", tmp_path / "decks")
        return ["sync", shared], 0, REVIEWS
    if request.param == "migration":
        shutil.copytree(MIGRATIONS, tmp_path / "migrations")
        (tmp_path / "migrations/versions/9000_test.py").write_text(MIGRATION.format(REVISION))
        monkeypatch.setenv("MIGRATIONS", str(tmp_path / "migrations"))
    return ["fit" if request.param == "fit" else "decks"], REVIEWS, REVIEWS


def attempt(arguments, stop=None, after=0.0):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    process = subprocess.Popen([sys.executable, "-c", PROGRAM, *arguments], text=True, **pipes)
    process.stdin.write("\n\n" * 99)
    process.stdin.flush()
    assert os.read(process.stdout.fileno(), 6) == b"ready\n"
    start = time.monotonic()
    if stop:
        time.sleep(after)
        process.send_signal(stop)
    printed, errors = process.communicate()
    assert "Traceback" not in errors
    assert stop or process.returncode == 0, errors
    return printed.count("Next review"), time.monotonic() - start


@pytest.mark.parametrize("job", ["study", "import", "sync", "fit", "migration"], indirect=True)
def test_nothing_is_lost_or_half_done(job, home, tmp_path, stored_reviews):
    arguments, before, after = job
    shutil.copytree(home.folder, tmp_path / "before")
    _, seconds = attempt(arguments)
    for stop in [signal.SIGKILL] * KILLS + [signal.SIGINT] * (KILLS // 2):
        shutil.rmtree(home.folder)
        shutil.copytree(tmp_path / "before", home.folder)
        acknowledged, _ = attempt(arguments, stop, random.uniform(0, 0.9 * seconds))
        stored = stored_reviews(home.database)
        if arguments[0] == "study":
            assert stored - acknowledged in (0, 1)
        else:
            assert stored in (before, after)
        if arguments[0] == "import":
            with Library.open(home) as library:
                shelf.refresh(library)
            assert sum(path.is_file() for path in home.decks.rglob("*")) == (5 if stored else 0)
        attempt(arguments)
        assert stored_reviews(home.database) == after
