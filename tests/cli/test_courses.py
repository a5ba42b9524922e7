import shutil
from datetime import date, timedelta

import pytest

from support.histories import answer, cards_by_question, flashcards, progress_of
from support.repositories import publish

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")

PERU = "- {question: Peru, answer: Cusco}\n"


@pytest.fixture
def repository(tmp_path, run, library):
    folder = tmp_path / "geo"
    files = {"week1.yaml": flashcards(3), "week2.yaml": PERU, "mkdocs.yml": "site_name: x"}
    added = run("add", publish(folder, files))
    assert (added.exit_code, added.stderr) == (0, "Added week1: 3 cards.\nAdded week2: 1 card.\n")
    for stored in cards_by_question(library).values():
        answer(library, stored.key)
    return folder


def test_an_update_says_what_changed_and_keeps_history(repository, run, library):
    week1 = flashcards(2).replace("Question 0", "Reworded")
    files = {"week1.yaml": week1, "week2.yaml": PERU.replace("Cusco", "Lima")}
    publish(repository, files | {"week3.yaml": "- {front: Fresh, back: card}"})
    assert run("update").stdout.splitlines() == [
        "geo: 1 card added, 2 changed, 1 removed.",
        "  added: Fresh",
        "  changed: Reworded",
        "  corrected, so due again: Peru",
        "  removed: Question 2",
    ]
    assert [state.reviews for state in progress_of(library).values()] == [1, 1, 1, 0]
    assert "corrected by its author" in run("study", "week2", "--plain", input="").stdout
    assert run("update").stdout == "geo: no card has changed.\n"


@pytest.mark.parametrize("trouble", ["broken deck", "repository gone"])
def test_a_failed_update_leaves_the_old_course_working(repository, run, library, trouble):
    before = progress_of(library)
    publish(repository, {"week1.yaml": None, "week2.yaml": "- question: Peru\n  anser: Lima"})
    if trouble == "repository gone":
        shutil.rmtree(repository)
    result = run("update")
    assert result.exit_code == 1
    assert ("week2.yaml:2:3" if trouble == "broken deck" else "Cannot fetch") in result.stderr
    assert progress_of(library) == before
    assert "needs fixing" not in run("decks").stdout


def test_a_students_own_edits_are_kept_beside_the_update(repository, run, home):
    (home.courses / "geo" / "week2.yaml").write_text(PERU + "# my note\n")
    publish(repository, {"week2.yaml": PERU.replace("Cusco", "Lima")})
    assert "week2.yaml.1.bak" in run("update").stderr
    assert "my note" in (home.courses / "geo" / "week2.yaml.1.bak").read_text()


def test_a_link_in_a_course_reads_no_file_of_the_students(tmp_path, run, library):
    (tmp_path / "private.yaml").write_text("- {front: Secret, back: x}")
    (tmp_path / "course").mkdir()
    (tmp_path / "course" / "link.yaml").symlink_to(tmp_path / "private.yaml")
    run("add", publish(tmp_path / "course", {"deck.yaml": PERU}))
    assert list(cards_by_question(library)) == ["Peru"]


def test_a_failed_first_fetch_leaves_nothing(tmp_path, run, home):
    assert run("add", (tmp_path / "nowhere.git").as_uri()).exit_code == 1
    assert "holds no decks" in run("add", publish(tmp_path / "empty", {"a.txt": ""})).stderr
    assert not home.courses.exists()


def test_a_new_deck_joins_the_courses_exam(repository, run):
    run("exam", "geo", date.today() + timedelta(9))
    publish(repository, {"week3.yaml": flashcards(5, "Late")})
    run("update")
    assert "9 cards, 5 not seen yet" in run("exam").stdout


def test_another_spelling_of_the_address_is_the_same_course(repository, run, home):
    run("add", repository.as_uri() + "/")
    assert [path.name for path in home.courses.iterdir()] == ["geo"]


def test_an_update_survives_files_and_folders_changing_places(repository, run, library):
    publish(repository, {"a": "file", "b/x.txt": "in a folder"})
    run("update")
    (repository / "a").unlink()
    shutil.rmtree(repository / "b")
    publish(repository, {"a/deck.yaml": flashcards(1, "Late"), "b": "file"})
    assert run("update").exit_code == 0
    assert "Late 0" in cards_by_question(library)
