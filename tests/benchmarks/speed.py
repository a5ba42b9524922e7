"""CPU time of every command and screen, on Linux: python tests/benchmarks/speed.py --help

Run it with the Python of an ordinary install (pip install .), which has compiled bytecode.
Each figure comes from fresh processes on a fresh copy of the library.
"""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.terminal import Terminal

PROGRAM = (str(Path(sys.executable).with_name("quizapp")),)
RUNS = 5
CALL = """
import time
from quizapp.study import agenda, fitting, search, statistics
from quizapp.study.library import Library
import gc; gc.freeze()
library = Library.open()
start = time.process_time()
{}
print((time.process_time() - start) * 1000)
"""
CALLS = {
    "deck list with counts": "agenda.overview(library)",
    "search, ignoring accents": "search.find(library, search.parse_query('heteroscedastic'))",
    "all statistics": "statistics.gather(library)",
}


def report(name, *figures, unit="ms"):
    print(f"{name:52}{' / '.join(f'{figure:,.1f}' for figure in figures):>22} {unit}", flush=True)


def cpu_ms(terminal):
    return time.clock_gettime((~terminal.process.pid << 3) | 2) * 1000


def peak_mb(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def command_ms(home, *arguments):
    env = {**os.environ, "QUIZAPP_HOME": str(home)}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen([*PROGRAM, *map(str, arguments)], env=env, **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return (usage.ru_utime + usage.ru_stime) * 1000


def start_ms(home, arguments, awaited):
    with Terminal(home, *arguments, program=PROGRAM) as terminal:
        terminal.wait_for(awaited)
        return cpu_ms(terminal)


def key_ms(terminal, key, awaited):
    """CPU time until the screen is still again, and wall time until it shows the effect."""
    terminal.wait_for_quiet()
    cpu, wall = cpu_ms(terminal), time.perf_counter()
    terminal.press(key)
    terminal.wait_for(awaited)
    wall = time.perf_counter() - wall
    terminal.wait_for_quiet()
    return cpu_ms(terminal) - cpu, wall * 1000


def report_keys(name, timings):
    for kind, column in zip(("CPU", "wall"), zip(*timings, strict=True), strict=True):
        p99 = sorted(column)[int(len(column) * 0.99)]
        report(f"{name}, median / p99 {kind}", statistics.median(column), p99)


def median_of(measure, *arguments):
    return statistics.median(measure(*arguments) for _ in range(RUNS))


def bundled(scratch):
    home = scratch / "bundled"
    report("first start ever, to the home screen", start_ms(home, [], "Welcome"))
    report("start to the home screen", median_of(start_ms, home, [], "Welcome"))
    report("check of every bundled deck", command_ms(home, "check", Path("content")))
    (home / "settings.toml").write_text("new_per_day = 70\n")
    with Terminal(home, "study", "estimation", program=PROGRAM) as terminal:
        terminal.wait_for("Done reading")
        time.sleep(2)
        terminal.press("\r")
        answers, ratings = [], []
        for _ in range(60):
            terminal.printed = ""
            while "Easy" not in terminal.printed:  # A problem may have several steps.
                answers.append(key_ms(terminal, "\r", r"\w"))
            ratings.append(key_ms(terminal, "3", r"\d+ done"))
        report_keys("answer key", answers)
        report_keys("rating key", ratings)


def library(original, scratch):
    home = scratch / "home"
    shutil.copytree(original, home, ignore=shutil.ignore_patterns("course", "backups"))
    command_ms(home, "decks")
    report("start to the first flashcard", median_of(start_ms, home, ["study"], "Show answer"))
    report("start to the home screen", median_of(start_ms, home, [], "Everything due"))
    env = {**os.environ, "QUIZAPP_HOME": str(home)}
    for name, call in CALLS.items():
        line = [sys.executable, "-P", "-c", CALL.format(call)]
        report(name, median_of(lambda line: float(subprocess.check_output(line, env=env)), line))
    for arguments in (["decks"], ["search", "heteroscedastic"], ["stats"]):
        report(f"quizapp {' '.join(arguments)}", median_of(command_ms, home, *arguments))
    _screens(home)
    report(
        "quizapp export --to .apkg", command_ms(home, "export", "course", "--to", home / "a.apkg")
    )
    report("quizapp fit", command_ms(home, "fit"))
    _edits(home, min((original / "course").glob("*.yaml")))


def _screens(home):
    with Terminal(home, "study", program=PROGRAM) as terminal:
        left = int(re.search(r"(\d+) left", terminal.wait_for("Show answer"))[1])
        time.sleep(2)
        reveals, ratings = [], []
        for _ in range(min(left - 1, 300)):
            reveals.append(key_ms(terminal, "\r", "Easy"))
            ratings.append(key_ms(terminal, "3", "returns"))
        report_keys("reveal key", reveals)
        report_keys("rating key", ratings)
        report("memory while studying", peak_mb(terminal), unit="MB")
    with Terminal(home, program=PROGRAM) as terminal:
        terminal.wait_for("Study")
        time.sleep(2)
        report("open the statistics", key_ms(terminal, "s", "streak")[0])
        key_ms(terminal, "\x1b", "Browse")
        report("open the browser", key_ms(terminal, "b", r"\d cards")[0])
        report("a key in the search box", key_ms(terminal, "k", r"\d cards")[0])


def _edits(home, deck):
    """The deck is put back afterwards."""
    text, before = deck.read_text(), median_of(command_ms, home, "decks")
    edits = {
        "one card": text.replace("front: ", "front: Now ", 1),
        "every front in a file": text.replace("front: ", "front: So, "),
        "every front and back in a file": text.replace("?\n", "??\n").replace("back: ", "back: a"),
    }
    try:
        for name, edited in edits.items():
            deck.write_text(edited)
            report(f"extra start after editing {name}", command_ms(home, "decks") - before)
    finally:
        deck.write_text(text)


def imports(files, scratch):
    for number, file in enumerate(files):
        home = scratch / f"import{number}"
        command_ms(home, "decks")
        report(f"quizapp import {file.name}", command_ms(home, "import", file))
        report("  and again", command_ms(home, "import", file))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bundled", action="store_true", help="time the bundled course")
    parser.add_argument("--library", type=Path, help="time a library that corpus.py built")
    parser.add_argument("--import", dest="files", type=Path, nargs="+", default=[])
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if given.bundled:
            bundled(Path(scratch))
        if given.library:
            library(given.library, Path(scratch))
        imports(given.files, Path(scratch))


if __name__ == "__main__":
    main()
