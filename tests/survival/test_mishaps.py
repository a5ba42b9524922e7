import os
import resource
import subprocess
import sys

import pytest

from support.histories import flashcards

QUIZAPP = [sys.executable, "-m", "quizapp"]
PIPES = {**dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE), "text": True}


def study(*arguments, **options):
    return subprocess.Popen([*QUIZAPP, "study", "--plain", *arguments], **PIPES, **options)


@pytest.fixture
def decks(run, write_deck, home):
    for name in "ab":
        run("add", write_deck(flashcards(40, name), f"{name}.yaml"))
    home.settings.write_text("new_per_day = 999")


def test_two_writers_at_once_lose_nothing(decks, home, stored_reviews):
    writers = [study(name) for name in "ab"]
    for writer in writers:
        writer.stdin.write("\n\n" * 40)
        writer.stdin.flush()
    assert [writer.communicate()[0].count("Next review") for writer in writers] == [40, 40]
    assert stored_reviews(home.database) == 80


def test_two_first_starts_at_once_both_work():
    starts = [subprocess.Popen([*QUIZAPP, "decks"], **PIPES) for _ in range(3)]
    results = [start.communicate() for start in starts]
    assert [(len(printed.splitlines()), errors) for printed, errors in results] == [(6, "")] * 3


def test_a_full_disk_stops_study_with_a_message(decks, home, stored_reviews):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))

    process = study(preexec_fn=fill_the_disk)
    printed, errors = process.communicate("\n\n" * 80)
    assert (process.returncode, "full" in errors, "Traceback" in errors) == (1, True, False)
    assert 0 < printed.count("Next review") == stored_reviews(home.database) < 80


def test_a_read_only_data_folder_gives_a_message(decks, home, stored_reviews):
    paths = [home.folder, *home.folder.iterdir()]
    for path in paths:
        path.chmod(0o555)
    # Permissions do not bind root, unless it gives up that power.
    bound = ["setpriv", "--bounding-set=-dac_override"] * (os.getuid() == 0)
    try:
        done = subprocess.run(
            [*bound, *QUIZAPP, "study"], input="\n\n", capture_output=True, text=True
        )
    except FileNotFoundError:
        pytest.skip("as root, this needs setpriv")
    finally:
        for path in paths:
            path.chmod(0o755)
    if done.stderr.startswith("setpriv"):
        pytest.skip(done.stderr)
    assert (done.returncode, "QUIZAPP_HOME" in done.stderr) == (1, True)
    assert stored_reviews(home.database) == 0


@pytest.mark.parametrize("arguments", [["search"], ["study", "--plain"], ["stats", "--json"]])
def test_a_closed_pipe_ends_a_command_quietly(decks, arguments):
    process = subprocess.Popen([*QUIZAPP, *arguments], **PIPES)
    process.stdout.close()
    process.stdin.close()
    assert (process.stderr.read(), process.wait()) == ("", 1)
