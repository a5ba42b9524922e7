import pytest

from quizapp.errors import QuizappError
from quizapp.study import agenda
from quizapp.study.settings import DeckLimits, Settings, load_settings, save_settings

COMMENTED = """\
# My settings
retention = 0.92  # exams in June

[decks.spanish]
# Slowly.
new_per_day = 5
"""


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_saving_keeps_comments_and_line_endings(library, ending):
    library.home.settings.write_bytes(COMMENTED.replace("\n", ending).encode())
    save_settings(library, {"retention": 0.95, "decks": {"spanish": {"new_per_day": 7}}})
    expected = COMMENTED.replace("0.92", "0.95").replace("= 5", "= 7").replace("\n", ending)
    assert library.home.settings.read_bytes() == expected.encode()
    assert library.settings.retention == 0.95


@pytest.mark.parametrize(
    "before",
    [
        COMMENTED,
        COMMENTED.rstrip(),
        "decks.spanish.new_per_day = 5",
        "decks = {spanish = {new_per_day = 5}}\n",
        "[decks]\nspanish.new_per_day = 5\n",
        "[decks]\nspanish = {new_per_day = 5}\n",
    ],
)
def test_new_keys_land_in_the_right_table_however_the_file_is_laid_out(library, before):
    library.home.settings.write_text(before)
    decks = {"week 1.2": {"reviews_per_day": 9}, "spanish": {"reviews_per_day": 3}}
    save_settings(library, {"decks": decks, "theme": "nord"})
    saved = load_settings(library.home.settings)
    assert saved.theme == "nord"
    assert saved.decks == {"spanish": DeckLimits(5, 3), "week 1.2": DeckLimits(None, 9)}


def test_clearing_a_decks_last_limit_removes_its_table(library):
    library.home.settings.write_text(COMMENTED)
    save_settings(library, {"decks": {"spanish": {"new_per_day": None}}})
    assert library.settings.decks == {}
    assert library.home.settings.read_text().strip() == COMMENTED.partition("\n\n")[0]


def test_a_bad_value_is_not_saved(library):
    library.home.settings.write_text(COMMENTED)
    with pytest.raises(QuizappError, match="'day_starts_at' must be a whole number from 0 to 23"):
        save_settings(library, {"day_starts_at": 24})
    assert library.home.settings.read_text() == COMMENTED
    assert library.settings == Settings()


def test_a_linked_settings_file_stays_a_link(library, tmp_path):
    (tmp_path / "dotfile.toml").write_text("")
    library.home.settings.symlink_to(tmp_path / "dotfile.toml")
    save_settings(library, {"theme": "nord"})
    assert (tmp_path / "dotfile.toml").read_text() == 'theme = "nord"\n'


@pytest.mark.parametrize(
    ("text", "messages"),
    [
        ("retention = 0.5", ["'retention' must be a number from 0.85 to 0.97, not 0.5"]),
        ("retention = nan", ["'retention' must be"]),
        ("new_per_day = true", ["'new_per_day' must be a whole number", "not true"]),
        ("day_starts_at = 04:30:00", ["'day_starts_at' must be", "not 04:30:00"]),
        ('theme = "gruvbx"', ["'theme' cannot be 'gruvbx'. Did you mean 'gruvbox'?"]),
        ("theme = 3\nnew_per_day = -1", ["'theme' must be", "'new_per_day' must be"]),
        ("new-per-day = 3", ["no setting 'new-per-day'. Did you mean 'new_per_day'?"]),
        ('[decks.a]\nnew_per_day = "many"', ["'decks.a.new_per_day' must be"]),
        ('[decks.a]\ntheme = "nord"', ["'decks.a.theme'", "above the first [table]"]),
        ("decks = 3", ["'decks' takes a table for each deck"]),
        ("\ntheme = nord", ["line 2"]),
    ],
)
def test_every_bad_value_is_named(home, run, text, messages):
    home.folder.mkdir()
    home.settings.write_text(text)
    result = run("search")
    assert result.exit_code == 1
    for message in [str(home.settings), *messages]:
        assert message in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("written", ["0.92", "92", '"92%"', '"0.92"'])
def test_retention_is_read_however_it_is_written_and_saved(tmp_path, written, encoding):
    (tmp_path / "s.toml").write_text(f"retention = {written}\r\n", encoding=encoding)
    assert load_settings(tmp_path / "s.toml").retention == 0.92


def test_a_decks_limit_is_capped_only_by_an_overall_limit_that_the_learner_chose(library, add_deck):
    add_deck("".join(f"- {{front: q{n}, back: a}}\n" for n in range(60)), "big.yaml")
    save_settings(library, {"decks": {"big": {"new_per_day": 50}}})
    assert agenda.overview(library).new == 50
    save_settings(library, {"new_per_day": 0})
    assert agenda.overview(library).new == 0
