import pytest

from quizapp.study import backups

from support.histories import at, flashcards, progress_of, study_all


def test_a_restore_goes_back_and_can_itself_be_taken_back(run, library, add_deck, tmp_path, home):
    add_deck(flashcards(1))
    run("backup", tmp_path / "copy.db")
    study_all(library)
    run("restore", tmp_path / "copy.db")
    assert progress_of(library)["Question 0"].reviews == 0
    run("restore", *home.backups.glob("before-restore-*"))
    assert progress_of(library)["Question 0"].reviews == 1


def test_daily_copies_rotate(library, home):
    for day in range(1, 20):
        with at(f"2026-05-{day:02} 12:00"):
            backups.daily(home)
    assert sorted(path.stem[-2:] for path in home.backups.iterdir()) == [
        f"{n:02}" for n in range(6, 20)
    ]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: b"junk" * 999, lambda data: data[:9000]]
)
def test_a_damaged_database_is_set_aside_and_the_way_back_is_named(run, write_deck, home, damage):
    run("study", write_deck(flashcards(1)), "--plain", input="\n\n")
    home.database.write_bytes(damaged := damage(home.database.read_bytes()))
    result = run("decks")
    (aside,), (backup,) = home.folder.glob("damaged-*.db"), home.backups.iterdir()
    assert (result.exit_code, aside.read_bytes()) == (1, damaged)
    assert f'quizapp restore "{backup}"' in result.stderr
    run("restore", backup)
    assert '"reviews": 1,' in run("stats", "--json").stdout


def test_only_a_backup_is_restored_or_overwritten(run, write_deck):
    deck = write_deck(flashcards(1))
    assert (run("restore", deck).exit_code, run("backup", deck).exit_code) == (1, 1)
    assert deck.read_text() == flashcards(1)
