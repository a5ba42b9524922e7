import csv
import re
from html.parser import HTMLParser

import pytest

from quizapp.decks.reader import read_deck
from quizapp.scheduling.rating import Rating
from quizapp.study import actions
from quizapp.study.home import Home
from quizapp.study.library import Library

from support.histories import answer, at, cards_by_question, progress_of

DECK = r"""
title: <b>Rates</b> & {more}
cards:
  - {front: '=1+1', back: '-2, "two" <script>x</script>', tags: [a tag]}
  - {front: Picture, back: '![plot](plot.png) $\frac{1}{2}$'}
  - {question: 'Odd: {~=#}', answer: 'a*b: c', tags: [quiz]}
  - {question: Arrow, answer: a -> b}
  - {question: Pick, answer: [x, y], distractors: [z]}
  - id: rate
    tags: [quiz]
    given: {n: 'integer(20, 90)'}
    question: One in <<n>> million?
    number: 1 / (n * 1000000)
    mistakes: [{number: n, say: 'No: invert it.'}]
    solution: $$\frac{1}{<<n>>}$$
    plot: {x: t, from: 0, to: 1, curves: {<i>line: n * t}}
"""


@pytest.fixture
def export(run, add_deck, tmp_path):
    add_deck(DECK)
    (tmp_path / "decks" / "plot.png").write_bytes(b"picture")

    def export(name, *options):
        export.result = run("export", "deck", "--to", tmp_path / name, *options)
        assert export.result.exit_code == 0, export.result.stderr
        return tmp_path / name

    return export


def test_a_package_carries_history_and_media_to_another_library(export, library, run, monkeypatch):
    keys = [stored.key for stored in cards_by_question(library).values()]
    for moment, rating in (("01 12:00", Rating.GOOD), ("06 12:00", Rating.AGAIN), ("06 12:05", 3)):
        with at(f"2026-02-{moment}"):
            answer(library, keys[0], Rating(rating))
    actions.suspend(library, [keys[1]])
    path = export("out.apkg", "--versions", 3)
    other = Home(path.with_name("other"))
    monkeypatch.setenv("QUIZAPP_HOME", str(other.folder))
    assert "Read 8 cards, 3 reviews and 1 media file." in run("import", path).stdout
    with Library.open(other) as arrived:
        theirs = list(progress_of(arrived).values())
        typed = cards_by_question(arrived)["Arrow"].card.entry
    for ours, copy in zip(progress_of(library).values(), theirs, strict=False):
        assert (copy.due, copy.reviews, copy.suspended) == (ours.due, ours.reviews, ours.suspended)
    assert typed.answer == ("a -> b",)


def test_importing_our_own_package_doubles_nothing(export, library, run):
    answer(library, cards_by_question(library)["Picture"].key)
    before = progress_of(library)
    assert "0 reviews added" in run("import", export("out.apkg")).stdout
    assert progress_of(library) == before


def test_csv_cells_stay_text_and_come_back_unchanged(export, run, home, tmp_path):
    path = export("out.csv")
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert not any(
            cell.startswith(("=", "-", "+", "@")) for r in csv.reader(file) for cell in r
        )
    run("import", path)
    ours, back = (
        read_deck(p).deck.cards[0] for p in (tmp_path / "decks/deck.yaml", home.decks / "out.yaml")
    )
    assert back == ours


def test_a_quiz_has_different_numbers_in_each_version_and_repeats_with_its_seed(export):
    page = export("quiz.html", "--versions", 30, "--seed", 1).read_text(encoding="utf-8")
    numbers = re.findall(r"One in (\d+) million", page)
    assert numbers[:30] == numbers[30:]
    assert len(set(numbers)) == page.count('<section class="quiz">') == 30
    assert page == export("again.html", "--versions", 30, "--seed", 1).read_text(encoding="utf-8")
    assert page != export("other.html", "--versions", 30, "--seed", 2).read_text(encoding="utf-8")


def test_a_quiz_stands_alone_and_deck_text_stays_text(export):
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    page = export("quiz.html").read_text(encoding="utf-8")
    parser.feed(page)
    names = {tag for tag, _ in tags}
    assert {"math", "mfrac", "svg"} <= names
    assert "script" not in names
    assert all(own["src"].startswith("data:") for _, own in tags if "src" in own)
    assert "&lt;b&gt;Rates" in page
    assert "a*b" not in page.partition("Answer key")[0]


def test_tag_and_limit_choose_the_questions(export):
    page = export("quiz.html", "--tag", "quiz", "--limit", 1).read_text(encoding="utf-8")
    assert ("Odd" in page, "million" in page, "Picture" in page) == (True, False, False)


def test_gift_escapes_its_marks_and_says_what_it_left_out(export):
    text = export("quiz.gift", "--versions", 4, "--seed", 1).read_text(encoding="utf-8")
    assert r"Odd\: \{\~\=\#\}" in text
    assert r"=%100%a\\*b\: c" in text
    assert text.count("~%50%") == 2
    assert text.count("$CATEGORY") == 2
    numbers = re.findall(r"One in (\d+) million.*\n=%100%(0\.0000000\d+):(0\.0+1)\n=%0%\1:", text)
    assert len(numbers) == 4
    assert all(float(value) == pytest.approx(1e-6 / int(n)) for n, value, _ in numbers)
    assert r"#No\: invert it." in text
    assert all(word in export.result.stderr for word in ("flashcard", "matching", "Arrow"))


def test_an_unknown_format_is_refused(run, tmp_path):
    result = run("export", "estimation", "--to", tmp_path / "out.pdf")
    assert (result.exit_code, ".apkg" in result.stderr) == (1, True)


def test_gift_centres_a_rounding_rule_on_the_rounded_value(run, write_deck, tmp_path):
    run(
        "export",
        write_deck("- {question: Q, number: 0.1249, decimals: 2}"),
        "--to",
        tmp_path / "q.gift",
    )
    assert "=%100%0.12:0.005" in (tmp_path / "q.gift").read_text()
