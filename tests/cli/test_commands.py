import json
import subprocess
import sys
from datetime import date, timedelta

import pytest

from quizapp.cli.group import COMMANDS
from quizapp.scheduling.parameters import DEFAULTS
from quizapp.scheduling.rating import Rating
from quizapp.study import agenda, fitting, upkeep

from support.histories import RATES, answer, at, flashcards, keys_of, progress_of, study_all


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(run, command):
    assert run(command, "--help").stdout.startswith(f"Usage: quizapp {command}")


def test_bad_input_exits_1_and_a_wrong_call_2(run):
    bad, wrong = run("study", "estimaton"), run("stduy")
    assert (bad.exit_code, "Did you mean 'estimation'?" in bad.stderr) == (1, True)
    assert (wrong.exit_code, "Did you mean 'study'?" in wrong.stderr) == (2, True)


def test_check_prints_faults_with_their_place(run, write_deck):
    path = write_deck("- front: a\n  bak: b\n")
    result = run("check", path)
    assert (result.exit_code, result.stdout.startswith(f"{path}:2:3: error: ")) == (1, True)


@pytest.mark.parametrize("name", ["deck.yaml", "course/"])
def test_a_new_deck_passes_check_and_replaces_nothing(run, tmp_path, name):
    assert run("new", f"{tmp_path}/{name}").exit_code == 0
    assert run("check", tmp_path / name).stderr == "1 deck, 9 cards: no faults.\n"
    assert "exists already" in run("new", f"{tmp_path}/{name}").stderr


def test_preview_gives_numbers_as_json(run, write_deck):
    path = write_deck("- {id: a, given: {n: 'integer(1, 99)'}, question: <<n>>, number: n / 4}")
    drawn = json.loads(
        run("preview", path, "--id", "a", "--seed", 5, "--count", 3, "--json").stdout
    )
    assert [each["seed"] for each in drawn] == [5, 6, 7]
    assert all(each["answer"] == each["given"]["n"] / 4 for each in drawn)


def test_plain_study_reads_two_lines_a_card_and_ends_with_the_input(run, write_deck, library):
    path = write_deck("lesson: Read me.\n" + RATES)
    result = run("study", path, "--plain", input="25%\n\n1/4\n\n\n4\n")
    lines = result.stdout.splitlines()
    assert result.exit_code == 0
    assert {"Read me.", "Right.", "Wrong. Those are the odds."} <= set(lines)
    assert sum(line.startswith("Next review") for line in lines) == 3
    assert [state.reviews for state in progress_of(library).values()] == [1, 1, 1]


def test_remove_keeps_the_file_and_the_history(run, library, add_deck):
    deck = add_deck(flashcards(1))
    study_all(library)
    run("remove", "deck")
    assert "deck" not in [each["name"] for each in json.loads(run("decks", "--json").stdout)]
    run("add", deck.path)
    assert json.loads(run("search", "deck:deck", "--json").stdout)[0]["reviews"] == 1


def test_completion_offers_deck_names(tmp_path, monkeypatch, library):
    for name, value in (("_QUIZAPP_COMPLETE", "bash_complete"), ("COMP_CWORD", "2")):
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("COMP_WORDS", "quizapp study est")
    assert subprocess.check_output([sys.executable, "-m", "quizapp"]) == b"plain,estimation\n"


def test_an_exam_overrules_the_limits_until_its_date(run, library, add_deck):
    add_deck(flashcards(120, "Exam"), "exam.yaml")
    add_deck(flashcards(30, "Other"), "other.yaml")
    with at("2026-03-01 12:00"):
        assert "was yesterday" in run("exam", "exam", "2026-02-28").stderr
        assert "cannot cover" in run("exam", "exam", "2026-03-04", "--minutes", 1).stdout
        assert "With 10 min more" in run("exam", "exam", "2026-03-04", "--minutes", 40).stdout
    asked = []
    for day in (1, 2, 3):
        with at(f"2026-03-0{day} 12:00"):
            asked.append(study_all(library))
    assert len({q for day in asked for q in day if q.startswith("Exam")}) == 120
    assert sum(question.startswith("Other") for question in asked[0]) == 20
    with at("2026-03-05 12:00"):
        assert agenda.overview(library).exams == {}


def test_an_exam_can_be_cancelled(run):
    run("exam", "estimation", date.today() + timedelta(9))
    assert "Cancelled" in run("exam", "estimation", "--cancel").stdout
    assert run("exam").stdout == "No exam is set.\n"


def test_fit_with_no_data_returns_the_defaults(run):
    assert json.loads(run("fit", "--json").stdout)["parameters"] == list(DEFAULTS)


def forgetful(library, add_deck):
    for key in keys_of(library, add_deck(flashcards(40))):
        for day, rating in ((1, 3), (3, 1), (5, 1)):
            with at(f"2026-03-0{day} 12:00"):
                answer(library, key, rating=Rating(rating))


def test_a_refit_changes_memory_but_no_due_date(run, library, add_deck):
    forgetful(library, add_deck)
    before = progress_of(library)["Question 0"]
    assert "predict better" in run("fit").stdout
    after = progress_of(library)["Question 0"]
    assert (after.due == before.due, after.stability < before.stability) == (True, True)


def test_a_grown_log_is_fitted_in_the_background(library, add_deck, monkeypatch):
    forgetful(library, add_deck)
    started, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)))
    upkeep.after_study(library)
    assert started[0].wait() == 0
    assert (fitting.is_due(library), library.parameters() == DEFAULTS) == (False, False)


ROWS = [
    (c, 1_700_000_000_000 + d * 3 * 86_400_000, 1 + (c + d) % 3)
    for c in range(40)
    for d in range(4)
]


@pytest.mark.parametrize(
    ("header", "row", "encoding"),
    [
        ("Card ID;Review Time;Review Rating", "{};{};{}", "utf-8-sig"),
        ("My log\r\n\r\nreview_rating\tnote\tcard_id\treview_time", "{2}\t\t{0}\t{1}", "utf-16"),
        ('"card_id","review_time","review_rating"', '"{}","{}","{}"\r\n,,', "utf-8"),
    ],
)
def test_a_log_fits_the_same_however_it_was_saved(run, tmp_path, home, header, row, encoding):
    def fitted(header, row, encoding):
        text = "\r\n".join([header, *(row.format(*each) for each in ROWS)])
        (tmp_path / "log.csv").write_bytes(text.encode(encoding))
        return json.loads(run("fit", "--log", tmp_path / "log.csv", "--json").stdout)

    clean = fitted("card_id,review_time,review_rating", "{},{},{}", "utf-8")
    assert fitted(header, row, encoding) == clean
    assert (clean["reviews"], home.database.exists()) == (160, False)


@pytest.mark.parametrize("row", ["1,1700000000,3", "1,1700000000000,7", "1,1.7E+12x,3", "1,2"])
def test_a_bad_row_in_a_log_is_named(run, tmp_path, row):
    (tmp_path / "log.csv").write_text(f"card_id,review_time,review_rating\n{row}\n")
    result = run("fit", "--log", tmp_path / "log.csv")
    assert (result.exit_code, "log.csv:2:" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    "arguments",
    [
        ["remove", ""],
        ["study", "--minutes", "nan"],
        ["export", "estimation", "--to", "x.csv", "--limit", "9" * 30],
        ["report", "estimation", "--to", "x.json", "--name", "\udcff"],
    ],
)
def test_an_argument_that_means_nothing_is_a_wrong_call(run, arguments):
    assert run(*arguments).exit_code == 2
