import json

import pytest

from quizapp.scheduling.rating import Rating

from support.histories import RATES, answer, at, keys_of


@pytest.fixture
def studied(library, add_deck):
    keys = keys_of(library, add_deck(RATES.replace("Rates\n", '"率[31m"\n', 1)))
    with at("2026-05-01 12:00"):
        answer(library, keys[0], seconds=30)
        answer(library, keys[1], seconds=30)
    with at("2026-05-02 12:00"):
        answer(library, keys[0], Rating.AGAIN, "0.3333", seconds=30)
        answer(library, keys[1], seconds=30)
        yield


def test_stats_on_a_new_library_prints_zeros(run):
    assert "Streak   0 days" in run("stats").stdout
    figures = json.loads(run("stats", "--json").stdout)
    assert figures["cards"] == len(json.loads(run("search", "--json").stdout))
    assert (figures["reviews"], figures["days"]) == (0, [])


def test_stats_prints_every_kind_of_figure(studied, run):
    printed = " ".join(run("stats").stdout.split())
    for expected in [
        "Reviews 4 in 2 min, on 2 days",
        "Streak 2 days (longest 2)",
        "Today 1 card 30 s",
        "target of 90% Past week 50.0% of 2 too few to tell",
        "1 × odds for probability (1 card)",
        "0% 0 of 3 率",
        "0% 0 of 2 bernoulli",
        "50% recalled, of 2 reviews",
        "a typical learner",
    ]:
        assert expected in printed
    assert "\x1b" not in printed


def test_stats_as_json_has_the_same_figures(studied, run):
    figures = json.loads(run("stats", "--json").stdout)
    assert (figures["reviews"], figures["streak"], len(figures["forecast"])) == (4, 2, 30)
    assert figures["days"][-1] == {"date": "2026-05-02", "reviews": 2, "minutes": 1.0}
    assert figures["forecast"][0] == {"date": "2026-05-02", "cards": 1, "minutes": 0.5}
    assert figures["retention"][0]["share"] == 0.5
    assert figures["decks"] == [{"name": "deck", "mastered": 0, "learning": 2, "unseen": 1}]
    assert figures["mistakes"] == [{"name": "odds for probability", "times": 1, "cards": 1}]
    assert figures["calibration"]["bins"][0]["actual"] == 0.5
