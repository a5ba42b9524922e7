import csv
import json
import random
import shutil
from datetime import date, timedelta

import pytest

from quizapp.study import courses, reports, shelf
from quizapp.study.home import Home
from quizapp.study.library import Library
from quizapp.study.session import Request

from support.histories import RATES, answer, at, flashcards, keys_of, study_all
from support.repositories import publish

PROBLEMS = """\
title: Posteriors
cards:
  - given: {n: 'integer(8, 20)', k: 'integer(1, 3)'}
    question: Find the MAP for <<k>> of <<n>> under Beta(2, 8).
    number: (k + 1) / (n + 8)
    mistakes:
      - {name: mean for mode, number: (k + 2) / (n + 10), say: That is the mean.}
      - {name: MLE for MAP, number: k / n, say: That ignores the prior.}
  - {question: The MAP is the posterior's _____., answer: mean}
"""


def simulated(rng, is_confused):
    def rate(turn):
        typed, key = turn.step.model_answer, turn.step.key
        if turn.is_problem and rng.random() < (0.7 if is_confused else 0.05):
            typed = f"{float(key.mistakes[not is_confused].value):.5f}"
        turn.submit(typed)
        return turn.suggestion

    return rate


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_term_ends_with_the_planted_misconception_on_top(tmp_path, run):
    course, inbox, rng = tmp_path / "stats101", tmp_path / "inbox", random.Random(1)
    url = publish(course, {"week1.yaml": flashcards(3), "week2.yaml": PROBLEMS})
    students = [Library.open(Home(tmp_path / f"home{number}")) for number in range(30)]
    inbox.mkdir()
    for week in range(6):
        if week == 3:
            corrected = PROBLEMS.replace("answer: mean", "answer: mode").replace("Find", "Give")
            publish(course, {"week2.yaml": corrected})
        with at(f"{date(2026, 9, 1) + timedelta(7 * week)} 12:00"):
            for number, library in enumerate(students):
                if week == 0 or (week == 3 and number < 25):  # Five never update.
                    fetched = courses.fetch(library, url)
                    assert len(fetched.changes.corrected) == (week == 3)
                if week < 2 or number != 29:
                    rate = simulated(rng, is_confused=number % 2 == 0)
                    study_all(library, rate, Request(practice=week == 5))
                if week == 5:
                    rows = shelf.resolve(library, "stats101")
                    report = reports.report_on(library, rows, f"Student {number}")
                    (inbox / f"{number}.json").write_bytes(reports.encode(report))
    (inbox / "damaged.json").write_text('{"format": 1, "stud')
    result = run("class", course, inbox, "--csv", tmp_path / "class.csv")
    heading, by_student, hardest, mistakes, stopped = result.stdout.split("\n\n")
    assert (result.exit_code, "damaged.json" in result.stderr) == (0, True)
    assert "stats101: 30 students" in heading
    assert all(line.split()[0] == "100%" for line in by_student.splitlines()[2:])
    assert "Give the MAP" in hardest.splitlines()[1]
    assert mistakes.splitlines()[1].endswith("mean for mode")
    assert [line.split("  ")[-1] for line in stopped.splitlines()[1:]] == ["Student 29"]
    with (tmp_path / "class.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert sum(row["section"] == "student and topic" for row in rows) == 60


def test_a_report_holds_one_course_and_nothing_typed(tmp_path, run, library, add_deck):
    answer(library, keys_of(library, add_deck(RATES))[0], typed="0.333333")
    add_deck(flashcards(1, "Private"), "diary.yaml")
    result = run("report", "deck", "--to", tmp_path / "me.json")
    text = (tmp_path / "me.json").read_text()
    assert "It holds" in result.stderr
    assert not any(secret in text for secret in ("Private", "0.333333", str(tmp_path)))
    assert json.loads(text)["cards"][0]["mistakes"] == {"odds for probability": 1}


def test_names_stay_text_and_a_student_counts_once(tmp_path, run, library, add_deck):
    key = keys_of(library, add_deck(RATES))[0]
    for file in ("early.json", "late.json"):
        answer(library, key)
        run("report", "deck", "--to", tmp_path / file, "--name", "=1+1\x1b[2J")
    result = run("class", "deck", *tmp_path.glob("*.json"), "--csv", tmp_path / "class.csv")
    assert "1 student\n" in result.stdout
    assert "\x1b" not in result.stdout
    student = (tmp_path / "class.csv").read_text(encoding="utf-8-sig").splitlines()[1]
    assert student.startswith('"student","\'=1+1')
    assert ",3,1,0,2,0," in student


def test_a_report_on_another_course_is_named(tmp_path, run, add_deck):
    add_deck(RATES)
    run("report", "estimation", "--to", tmp_path / "other.json")
    result = run("class", "deck", tmp_path / "other.json")
    assert (result.exit_code, "another course" in result.stderr) == (1, True)
