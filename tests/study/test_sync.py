import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.scheduling.rating import Rating
from quizapp.study import actions, backups, journal, shelf, statistics, upkeep
from quizapp.study.home import Home
from quizapp.study.library import Library
from quizapp.study.sync import sync

from support.histories import answer, at, cards_by_question, flashcards, progress_of


def machine(root, name, text=None, file="deck.yaml"):
    (root / "shared").mkdir(exist_ok=True)
    library = Library.open(Home(root / name))
    if text:
        (root / name / file).write_text(text)
        shelf.add(library, root / name / file)
    return library


def review(library, question="Question 0"):
    answer(library, cards_by_question(library)[question].key)


def reviews(library):
    return [state.reviews for state in progress_of(library).values()]


@pytest.fixture
def meet(tmp_path):
    return lambda *libraries: [sync(each, tmp_path / "shared") for each in libraries * 2][-1]


DEEDS = {
    "pass": lambda library, key: answer(library, key),
    "miss": lambda library, key: answer(library, key, Rating.AGAIN),
    "suspend": lambda library, key: actions.toggle_suspended(library, [key]),
    "reset": lambda library, key: actions.reset(library, [key]),
    "undo": lambda library, key: journal.undo(library),
    "sync": lambda library, key: sync(library, library.home.folder.parent / "shared"),
}
STEP = st.tuples(
    st.integers(0, 2), st.sampled_from(list(DEEDS)), st.integers(0, 1), st.integers(1, 28)
)


@settings(max_examples=15)
@given(st.lists(STEP, min_size=4, max_size=25), st.permutations(range(3)))
def test_machines_converge_whatever_the_order_and_their_clocks(steps, order):
    with tempfile.TemporaryDirectory() as scratch:
        machines = [machine(Path(scratch), name, flashcards(2), f"{name}.yaml") for name in "abc"]
        for which, deed, card, day in steps:
            with at(f"2026-02-{day:02} 12:00"):
                key = cards_by_question(machines[which])[f"Question {card}"].key
                DEEDS[deed](machines[which], key)
        for which in [*order, *order]:
            DEEDS["sync"](machines[which], None)
        views = [
            (
                [
                    (s.due, s.reviews, s.lapses, s.suspended, round(s.stability or 0, 8))
                    for s in progress_of(library).values()
                ],
                statistics.gather(library).days,
            )
            for library in machines
        ]
        assert views[0] == views[1] == views[2]


def test_a_machine_only_adds_its_own_files_and_only_when_it_has_news(tmp_path, meet):
    a, b = (machine(tmp_path, name, flashcards(2)) for name in "ab")
    review(a)
    meet(a, b)
    (file,) = (tmp_path / "shared").rglob("*.gz")
    assert (file.parent.name, reviews(b)) == (f"{a.device:08x}", [1, 0])


def test_one_machine_may_have_the_older_text(tmp_path, meet):
    a, b = (machine(tmp_path, name, flashcards(2)) for name in "ab")
    (a.home.folder / "deck.yaml").write_text(flashcards(2).replace("Question 0", "Reworded"))
    review(a, "Reworded")
    review(b)
    meet(a, b)
    assert reviews(a) == reviews(b) == [2, 0]


@pytest.mark.parametrize(("other", "expected"), [("Question 0", [1, 0]), ("Unrelated", [0, 0])])
def test_an_id_counts_only_in_a_related_deck(tmp_path, meet, other, expected):
    a = machine(tmp_path, "a", "- {id: x, front: New, back: 1}\n- {front: Question 0, back: 2}")
    b = machine(tmp_path, "b", f"- {{id: x, front: Old, back: 3}}\n- {{front: {other}, back: 2}}")
    review(a, "New")
    meet(a, b)
    assert reviews(b) == expected


def test_progress_on_a_deck_not_added_yet_is_kept(tmp_path, meet):
    a, b = machine(tmp_path, "a", flashcards(2)), machine(tmp_path, "b")
    review(a)
    meet(a, b)
    shutil.rmtree(tmp_path / "shared")
    shelf.add(b, a.home.folder / "deck.yaml")
    assert reviews(b) == [1, 0]


def test_a_half_copied_file_waits_for_next_time(tmp_path, meet):
    a, b = (machine(tmp_path, name, flashcards(1)) for name in "ab")
    review(a)
    meet(a)
    (file,) = (tmp_path / "shared").rglob("*.gz")
    whole = file.read_bytes()
    for length in (0, 20, len(whole) - 1):
        file.write_bytes(whole[:length])
        assert (len(meet(b).waiting), reviews(b)) == (1, [0])
    file.write_bytes(whole)
    assert (meet(b).waiting, reviews(b)) == ([], [1])


def test_an_emptied_folder_is_filled_again(tmp_path, meet):
    a, b = (machine(tmp_path, name, flashcards(1)) for name in "ab")
    review(a)
    meet(a)
    shutil.rmtree(tmp_path / "shared" / "quizapp-sync")
    meet(a, b)
    assert reviews(b) == [1]


def test_a_restored_library_gets_its_later_reviews_back(tmp_path, meet):
    a = machine(tmp_path, "a", flashcards(1))
    backup = backups.keep(a.home, "manual")
    review(a)
    meet(a)
    backups.restore(a.home, backup)
    meet(a)
    assert reviews(a) == [1]


def test_once_set_it_runs_around_study_and_a_missing_folder_only_warns(tmp_path, meet):
    a, b = (machine(tmp_path, name, flashcards(1)) for name in "ab")
    meet(a, b)
    review(a)
    assert upkeep.after_study(a) == upkeep.before_study(b) == []
    assert reviews(b) == [1]
    shutil.rmtree(tmp_path / "shared")
    assert "Not synced" in upkeep.before_study(b)[0]
