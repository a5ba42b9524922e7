import json
import re
import zipfile
from datetime import UTC, date, datetime

import pytest

from quizapp.decks.cards import Card, sides
from quizapp.decks.reader import parse_deck
from quizapp.decks.writer import dump
from quizapp.errors import QuizappError
from quizapp.exchange.anki import archive
from quizapp.exchange.anki.notetypes import BASIC, CLOZE, REVERSED, TYPED, NoteType, Template
from quizapp.exchange.anki.reader import read_package
from quizapp.exchange.haul import RESET

from support.packages import MADE, note, package

EXPECTED = json.loads((MADE / "expected.json").read_text())["files"]
PACKAGES = [name for name in EXPECTED if name.endswith("pkg")]
T = 1_700_100_000_000


@pytest.fixture
def read(tmp_path):
    def read(notes, kind=BASIC, **options):
        with read_package(package(tmp_path / "x.apkg", notes, kind, **options)) as haul:
            for found in haul.decks:
                assert parse_deck(tmp_path, dump(found.deck)).sound().deck == found.deck
            return haul

    return read


def entries(haul):
    return [entry for found in haul.decks for entry in found.deck.cards]


def custom(question, answer, *fields, **options):
    return NoteType("Custom", fields, {0: Template(question, answer)}, **options)


def letters(text):
    text = re.sub(r"!\[.*?\]\(media/(.*?)\)", r"\1", text.replace("₀", "0"))
    return re.sub(r"\[/?latex\]|\[(\.\.\.|…|shape|one decimal|kind of data)\]|\W", "", text)


@pytest.mark.parametrize("name", PACKAGES)
def test_a_package_gives_the_cards_that_anki_reads(name):
    with read_package(MADE / name) as haul:
        assert {len(load()) for load in haul.media.needed.values()} == {224, 1844}
    ours = {origin.alias: (found, origin) for found in haul.decks for origin in found.origins}
    assert len(ours) == 31
    assert not haul.skipped.by_reason
    for card in EXPECTED[name]["cards"]:
        found, origin = ours[f"anki:{card['guid']}:{card['ord']}"]
        entry = found.deck.cards[origin.entry]
        assert "::".join(found.place) == card["deck"]
        assert list(entry.tags) == card["tags"]
        assert letters(sides(Card(entry, origin.facet))[0]) == letters(card["question"])
        if origin.past is None:
            assert (card["revlog"], card["due"], card["suspended"]) == ([], None, False)
            continue
        log, due, suspended, flagged, _ = origin.past
        graded = [tuple(map(int, row.split()[:2])) for row in card["revlog"]]
        assert [row[:2] for row in log if row[1]] == [row for row in graded if row[1]]
        due = datetime.fromtimestamp(due / 1000, UTC) if isinstance(due, int) else due
        assert (due and due.isoformat()) == card["due"]
        assert (suspended, flagged) == (card["suspended"], bool(card["flag"]))


def test_reschedules_are_not_reviews_and_a_reset_is_a_reset(read):
    log = [(T, 3, 0, 0), (T + 1, 0, 4, 2500), (T + 2, 0, 5, 0), (T + 3, 0, 4, 0), (T + 4, 1, 3, 0)]
    past = read([note("q", "a", log=log, type=2, queue=2, due=10)]).decks[0].origins[0].past
    assert [(row[1], bool(row[4])) for row in past.log] == [(3, False), (RESET, False), (1, True)]
    assert past.due == date(2023, 11, 25)


def test_a_card_made_new_without_a_log_row_is_reset(read):
    past = read([note("q", "a", log=[(T, 3, 1, 2500)])]).decks[0].origins[0].past
    assert ([row[1] for row in past.log], past.due) == ([3, RESET], None)


def test_the_first_schedulers_three_learning_buttons_are_understood(read):
    log = [(T, 2, 0, 0), (T + 1, 3, 0, 0), (T + 2, 2, 1, 2500)]
    haul = read([note("q", "a", log=log, type=2)], scheduler=1)
    assert [row[1] for row in haul.decks[0].origins[0].past.log] == [3, 4, 2]


@pytest.mark.parametrize(
    ("text", "ordinals", "expected"),
    [
        ("{{c5::a}} {{c2::b}}", (4, 1), "<<a>> <<b>>"),
        ("{{c1::45::year}}", (0,), "<<1::45::year>>"),
        ("a &lt;&lt; {{c1::x|y &gt;&gt; z}}", (0,), r"a \<< <<x\|y \>> z>>"),
        ("{{c1::<b>a</b>}} <i>{{c2::b}}</i>", (0, 1), "<<**a**>> *<<b>>*"),
        (r"{{c1::\(P(A|B)\)}}", (0,), "<<$P(A|B)$>>"),
        (r"\(x = {{c1::\frac{a}{b} ::ratio}}\)", (0,), r"$x = <<\frac{a}{b}::ratio>>$"),
        ("{{c1::List&lt;int&gt;}}", (0,), "<<List<int>>>"),
        ("{{c1::a}} {{c2::open", (0,), "<<a>> {{c2::open"),
        ("{{c1,2::a}} {{c2::b}}", (0, 1), "<<<<2::a>>>> <<2::b>>"),
    ],
)
def test_deletions_become_spans(read, text, ordinals, expected):
    haul = read([note(text, "", ordinals=ordinals)], CLOZE)
    assert [(entry.cloze, entry.typed) for entry in entries(haul)] == [(expected, False)]
    assert [origin.alias for origin in haul.decks[0].origins] == [
        f"anki:{text}:{ordinal}" for ordinal in ordinals
    ]


def test_a_notes_cards_stay_in_their_own_decks(read):
    haul = read([note("{{c1::a}} {{c2::b}}", "", ordinals=(0, 1), deck=["A", "B"])], CLOZE)
    assert [entry.cloze for entry in entries(haul)] == ["<<a>> b", "a <<b>>"]


def test_a_cloze_that_our_syntax_cannot_hold_becomes_flashcards(read):
    haul = read([note("{{c1::}} {{c2::b}}", "", ordinals=(0, 1))], CLOZE)
    assert [(e.front, e.back) for e in entries(haul)] == [("[…] b", "b"), ("[…]", "b")]
    assert len({entry.family for entry in entries(haul)} - {None}) == 1


def test_empty_cards_are_reported(read):
    haul = read([note("only a front", "<br>", ordinals=(0, 1))], REVERSED)
    assert [(entry.front, entry.reverse) for entry in entries(haul)] == [("only a front", False)]
    assert list(haul.skipped.by_reason) == ["cards that are empty in Anki"]


def test_a_card_drawn_by_a_script_is_reported_but_a_decorated_one_is_kept(read):
    hidden = custom("<p id=x>{{F}}</p><script>go()</script>", "", "F", css="#x { display: none }")
    assert list(read([note("a|b")], hidden).skipped.by_reason) == ["cards that need JavaScript"]
    decorated = custom(
        "{{F}}<script>go()</script>", "{{B}}<p hidden>{{More}}</p>", "F", "B", "More"
    )
    [entry] = entries(read([note("q", "a", "more")], decorated))
    assert (entry.front, entry.back) == ("q", "a\n\nmore")


def test_filters_apply(read):
    kind = custom(
        "{{kanji:Word}}{{tts ja_JP:Word}}{{hint:Clue}}",
        "{{furigana:Word}}<hr id=answer>{{text:Clue}}",
        *("Word", "Clue"),
    )
    [entry] = entries(read([note("猫[ねこ]", "<b>cat</b>")], kind))
    assert (entry.front, entry.hint) == ("猫", "**cat**")
    assert entry.back == "猫(ねこ)\n\n---\n\ncat"


def test_an_answer_to_type_is_compared_as_it_was_written(read):
    haul = read([note("a", "<b>x &amp; y</b>"), note("b", "*p*"), note("c", r"\(x\)")], TYPED)
    assert [entry.answer or entry.back for entry in entries(haul)] == [
        ("x & y",),
        ("`*p*`",),
        "$x$",
    ]


def test_a_deck_takes_the_macros_that_it_uses(read):
    preamble = r"\newcommand{\E}[1]{\op[#1]} \DeclareMathOperator{\op}{E} \def\idle{x}"
    haul = read([note(r"[$]\E{X}[/$]", "a")], BASIC._replace(latex_preamble=preamble))
    assert haul.decks[0].deck.macros == {"E": r"\op[#1]", "op": r"\operatorname{E}"}


def test_a_broken_template_is_reported(read):
    haul = read([note("q")], custom("{{#F}}{{F}}", "", "F"))
    assert "never closed" in next(iter(haul.skipped.by_reason))


def test_control_characters_are_dropped(read):
    [entry] = entries(read([note("a\x1b[2Jb&#27;&#x9d;", "<b>&#7;c</b>")]))
    assert (entry.front, entry.back) == ("a[2Jb", "**c**")


def test_a_package_that_unpacks_to_too_much_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "ALWAYS_ALLOWED", 2**20)
    with zipfile.ZipFile(tmp_path / "x.apkg", "w", zipfile.ZIP_DEFLATED) as bomb:
        bomb.writestr("collection.anki2", bytes(2**23))
    with (
        pytest.raises(QuizappError, match="unpacks to too much"),
        read_package(tmp_path / "x.apkg"),
    ):
        pass
