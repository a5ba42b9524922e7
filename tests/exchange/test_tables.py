import pytest

from quizapp.decks.cards import cards_of
from quizapp.errors import QuizappError
from quizapp.exchange.formats import read_any
from quizapp.exchange.tables import TableOptions
from quizapp.typeset.markdown import plain

from support.packages import MADE

CARDS = [("Mean, in a word", "average"), ("Größe", "0,5")]
CLEAN = 'front,back\n"Mean, in a word",average\nGröße,"0,5"\n'
TABS = "Mean, in a word\taverage\nGröße\t0,5\n"


@pytest.fixture
def read(tmp_path):
    def read(content, name="cards.csv", encoding=None, **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        with read_any(path, TableOptions(**options), encoding) as haul:
            return haul

    return read


def pairs(haul):
    return [(entry.front, entry.back) for found in haul.decks for entry in found.deck.cards]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\n,,,\n"),
        CLEAN.removeprefix("front,back\n"),
        "Week 1 vocabulary,\n,\n" + CLEAN,
        "Week 1\nExported,2024-01-02\n\n" + CLEAN,
        CLEAN + "front,back\n",
        TABS,
        "TERM \t Definition\n" + TABS,
        "English\tGerman\n" + TABS,
        "Answer;Question\naverage;Mean, in a word\n0,5;Größe\n",
        "sep=;\nMean, in a word;average\nGröße;0,5\n",
        '"Mean, in a word";"average"\n"Größe";"0,5"\n',
        "Mean, in a word|average\nGröße|0,5\n",
        '"Mean, in a word" , "average"\nGröße, "0,5"\n',
        "\tMean, in a word\taverage\n\tGröße\t0,5\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(read, content):
    assert pairs(read(content)) == CARDS


@pytest.mark.parametrize(
    ("content", "message", "options"),
    [
        (CLEAN.encode("cp1252"), r"cards.csv:3: .*--encoding", {"encoding": "cp1252"}),
        ("a,b;c\nd,e;f\n", "--separator ',' or --separator ';'", {"separator": "semicolon"}),
        ("Country,Answer\nPeru,Lima\n", "--header or --no-header", {"header": True}),
        ("a => b\nc => d\n", "single column.*--separator", {"separator": "=>"}),
    ],
)
def test_an_ambiguity_names_the_option_that_settles_it(read, content, message, options):
    with pytest.raises(QuizappError, match=message):
        read(content)
    assert pairs(read(content, **options))[-1] in [
        CARDS[1],
        ("d,e", "f"),
        ("Peru", "Lima"),
        ("c", "d"),
    ]


@pytest.mark.parametrize("later", ["c,d\ne,f\n", 'c,d\n"e, too",f\n'])
def test_an_unclosed_quote_is_an_error_with_its_line(read, later):
    with pytest.raises(QuizappError, match=r"cards.csv:3: .*never closed"):
        read('front,back\nx,y\na,"b\n' + later)


def test_quotes_that_quizlet_leaves_bare_are_punctuation(read):
    haul = read('"To be" opens what?\tHamlet\n5" disk\tfloppy\n', "quizlet.txt")
    assert pairs(haul) == [('"To be" opens what?', "Hamlet"), ('5" disk', "floppy")]


def test_rows_that_make_no_card_are_reported_with_their_lines(read):
    haul = read("front,back,Score\na,b,1\na,b,2\nc,,\nWhat is x, y?,z,3\n")
    assert pairs(haul) == [("a", "b")]
    assert list(haul.skipped.by_reason.values()) == [
        ["line 3: a | b"],
        ["line 4: c"],
        ["line 5: What is x | y? | z | 3"],
        ["column 3 Score"],
    ]


def test_named_columns_fill_the_other_keys(read):
    haul = read("Deck,Question,Answer,Wrong 1,Wrong 2,Tags,Hint\nA::B,Q?,yes,no,maybe,t1 t2,H\n")
    [entry] = haul.decks[0].deck.cards
    assert haul.decks[0].place == ("A", "B")
    assert (entry.answer, entry.distractors) == (("yes",), ("no", "maybe"))
    assert (entry.tags, entry.hint) == (("t1", "t2"), "H")


def test_columns_can_be_named_by_option(read):
    assert pairs(read("x,back text,front text\n", columns="-,back,front")) == [
        ("front text", "back text")
    ]


@pytest.mark.parametrize("cell", ["2*3*4", "# x", r"C:\*.*", "a\n- b", "<b>", "&amp;", "_a_", "-1"])
def test_a_cell_shows_as_it_was_typed(read, cell):
    [(_, back)] = pairs(read(f'front,back\nWhat?,"{cell}"\n'))
    assert plain(back) == cell


def test_maths_and_code_in_a_cell_are_kept(read):
    assert pairs(read("front,back\n$a_1 * b_2$,`x_*`\n")) == [("$a_1 * b_2$", "`x_*`")]


@pytest.mark.parametrize(("name", "count"), [("notes-html.txt", 30), ("notes-plain.txt", 27)])
def test_ankis_text_exports_keep_their_clozes(name, count):
    with read_any(MADE / name, TableOptions()) as haul:
        entries = [entry for found in haul.decks for entry in found.deck.cards]
    assert len(entries) == 21
    assert sum(len(cards_of(entry)) for entry in entries) == count
    assert ("stats::centre", "week1") in [entry.tags for entry in entries]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.apkg", "\n<!DOCTYPE html><p>Sign in", "is a web page"),
        ("a.csv", "<html><body>", "is a web page"),
        ("a.apkg", (MADE / "modern-sched.apkg").read_bytes()[:30000], "is cut short"),
        ("a.apkg", "front,back", "is a text file, not an Anki package"),
        ("a.apkg", "", "is empty"),
        ("a.csv", "%PDF-1.7", "is a PDF"),
        ("a.yaml", "cards: []", "quizapp add"),
    ],
    ids=range(7),
)
def test_a_file_is_called_what_it_is(read, name, content, message):
    with pytest.raises(QuizappError, match=message):
        read(content, name)
