import json

import pytest

from quizapp.exchange import importing

from support.histories import answer, cards_by_question, progress_of
from support.packages import MADE, note, package

EXPECTED = json.loads((MADE / "expected.json").read_text(encoding="utf-8"))["files"]
T = 1_700_100_000_000
SEEN = {"type": 2, "queue": 2, "due": 10, "log": [(T, 3, 0, 0)]}


def listing(run):
    return json.loads(
        run("search", "--json", "deck:Descriptive deck:Inference deck:Probability").stdout
    )


def files(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.mark.parametrize("name", ["modern-sched.apkg", "legacy-sched.apkg", "collection.colpkg"])
def test_a_package_arrives_with_its_history_and_passes_check(run, tmp_path, name):
    result = run("import", MADE / name, "--to", tmp_path / "out")
    assert "Read 31 cards, 320 reviews and 2 media files." in result.stdout
    assert run("check", tmp_path / "out").stdout == ""
    ours, theirs = listing(run), EXPECTED[name]["cards"]

    def by_day(cards):
        return sorted(card["due"] for card in cards if card["due"] and len(card["due"]) == 10)

    assert set(by_day(theirs)) <= set(by_day(ours))
    assert sum(c["suspended"] for c in ours) == sum(c["suspended"] for c in theirs) > 0
    assert json.loads(run("stats", "--json").stdout)["reviews"] == 320


def test_importing_again_changes_nothing(run, tmp_path):
    run("import", MADE / "modern-sched.apkg", "--to", tmp_path / "out")
    before = listing(run), files(tmp_path / "out")
    for name in ("modern-sched.apkg", "legacy-sched.apkg", "collection.colpkg"):
        assert "0 cards added, 0 changed, 0 removed; 0 reviews" in run("import", MADE / name).stdout
        assert (listing(run), files(tmp_path / "out")) == before


def test_a_newer_package_updates_in_place(run, library, tmp_path):
    path = tmp_path / "deck.apkg"
    run("import", package(path, [note("Q", "A", guid="g", **SEEN), note("Kept", "B")]))
    later = SEEN | {"log": [(T, 3, 0, 0), (T + 10**8, 3, 1, 2500)], "due": 30, "queue": -1}
    result = run("import", package(path, [note("New Q", "New A", guid="g", **later)]))
    assert "0 cards added, 1 changed, 0 removed; 1 review added" in result.stdout
    state, kept = progress_of(library).values()
    assert (state.reviews, state.suspended, state.due, kept.due) == (2, True, 19_706, None)


def test_cards_follow_a_renamed_deck_without_doubling(run, library, tmp_path, home):
    run("import", package(tmp_path / "a.apkg", [note("Q", "A", deck="Old")]))
    answer(library, cards_by_question(library)["Q"].key)
    run("import", package(tmp_path / "a.apkg", [note("Q", "A", deck="New::Sub")]))
    assert list(files(home.decks)) == ["New/Sub.yaml"]
    assert progress_of(library)["Q"].reviews == 1
    assert "needs fixing" not in run("decks").stdout


def test_a_review_made_here_since_keeps_its_due_date(run, library, tmp_path):
    run("import", package(tmp_path / "a.apkg", [note("Q", "A", **SEEN)]))
    answer(library, cards_by_question(library)["Q"].key)
    before = progress_of(library)
    run("import", package(tmp_path / "a.apkg", [note("Q", "A", **SEEN | {"mod": 4 * 10**9})]))
    assert progress_of(library) == before


def test_an_edited_deck_is_never_overwritten_silently(run, tmp_path, home):
    table, deck = tmp_path / "words.csv", home.decks / "words.yaml"
    table.write_text("front,back\ndog,perro\n")
    run("import", table)
    deck.write_text(edited := deck.read_text() + "# mine\n")
    assert "Left as you edited it" in run("import", table).stdout
    table.write_text("front,back\ndog,perro\ncat,gato\n")
    refusal = run("import", table)
    assert (refusal.exit_code, deck.read_text()) == (1, edited)
    assert "--overwrite" in refusal.stderr
    run("import", table, "--overwrite")
    assert "gato" in deck.read_text()
    assert deck.with_name("words.yaml.1.bak").read_text() == edited


def test_an_unrelated_file_of_the_same_name_gets_its_own_deck(run, tmp_path, home):
    home.decks.mkdir(parents=True)
    (home.decks / "words.yaml").write_text("# written by hand")
    for folder, back in (("es", "perro"), ("fr", "chien")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "words.csv").write_text(f"front,back\ndog,{back}\n")
        run("import", tmp_path / folder / "words.csv")
    assert sorted(files(home.decks)) == ["words 2.yaml", "words 3.yaml", "words.yaml"]


def test_a_sentence_with_no_answer_is_left_for_the_author(run, tmp_path, home):
    (tmp_path / "notes.md").write_text("# Notes\n\nQ: Why?\nA: So.\n\nThe MAP is the _____.\n")
    result = run("import", tmp_path / "notes.md")
    assert "The MAP is the" in result.stdout
    assert "  # - question: The MAP is the _____." in (home.decks / "notes.yaml").read_text()
    assert run("check", home.decks).exit_code == 0


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_an_interrupted_import_leaves_nothing(run, library, tmp_path, monkeypatch, failure):
    def fail(*_):
        raise failure

    monkeypatch.setattr(importing, "record_history", fail)
    assert run("import", MADE / "modern-sched.apkg", "--to", tmp_path / "out").exit_code
    assert not (tmp_path / "out").exists()
    assert cards_by_question(library) == {}


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"<!DOCTYPE html><p>Sign in", "a web page"),
        ((MADE / "modern-sched.apkg").read_bytes()[:5000], "cut short"),
        (b"", "empty"),
    ],
    ids=["page", "truncated", "empty"],
)
def test_a_file_is_called_what_it_is(run, tmp_path, data, words):
    (tmp_path / "deck.apkg").write_bytes(data)
    result = run("import", tmp_path / "deck.apkg")
    assert (result.exit_code, words in result.stderr) == (1, True)


def test_colour_codes_pasted_from_a_terminal_are_dropped(run, library, tmp_path):
    (tmp_path / "t.csv").write_text("front,back\n\x1b[32mdog\x1b[0m,perro\n")
    run("import", tmp_path / "t.csv")
    assert list(cards_by_question(library)) == ["dog"]


def test_another_language_saved_to_the_same_path_is_another_deck(run, library, tmp_path):
    for text in ("uno\tone\ndos\ttwo\ntres\tthree\n", "un\tone\ndeux\ttwo\ntrois\tthree\n"):
        (tmp_path / "export.txt").write_text(text)
        run("import", tmp_path / "export.txt")
    assert len(cards_by_question(library)) == 6


def test_a_table_with_every_back_extended_is_the_same_deck(run, library, tmp_path):
    for ending in ("", " (masculine)"):
        (tmp_path / "t.tsv").write_text(f"dog\tperro{ending}\ncat\tgato{ending}\n")
        result = run("import", tmp_path / "t.tsv")
    assert "0 cards added, 2 changed" in result.stdout


@pytest.mark.parametrize("name", ["modern-nosched.apkg", "notes-html.txt"])
def test_a_file_without_scheduling_or_media_takes_neither_away(run, name):
    for file in ("modern-sched.apkg", name):
        run("import", MADE / file)
    assert len(json.loads(run("search", "is:suspended", "--json").stdout)) == 2
    assert "media/bell.png" in run("search").stdout


def test_an_import_that_a_restore_forgot_reuses_its_file(run, tmp_path, home):
    (tmp_path / "t.tsv").write_text("dog\tperro\n")
    run("backup", tmp_path / "b.db")
    run("import", tmp_path / "t.tsv")
    run("restore", tmp_path / "b.db")
    run("import", tmp_path / "t.tsv")
    assert list(files(home.decks)) == ["t.yaml"]


@pytest.mark.parametrize("cell", ["$A$1+$B$2", "$HOME/$USER", "echo $a$b", "From $5 to 10$"])
def test_dollars_that_are_no_formula_show_as_typed(run, tmp_path, home, cell):
    (tmp_path / "t.tsv").write_text(f"front\tback\nThe $n$th\t{cell}\n")
    run("import", tmp_path / "t.tsv")
    assert f"The nth\nAnswer: {cell}\n" in run("preview", home.decks).stdout
