import pytest

from quizapp.decks.entries import Entry
from quizapp.errors import QuizappError
from quizapp.exchange.formats import read_any
from quizapp.exchange.tables import TableOptions

NOTES = """\
# Bayes

A prior is a belief. It is updated by _____. Then it is a posterior.

## Cards

Q: What does a likelihood fix?
A: The data,
not the parameter.

C: $E[X]$ is the [mean], see [this](http://x) or [$a|b$].

- MAP :: the posterior's peak

## Code

```
Q: not a card
a :: b
```

Use `a :: b` and std::vector in C:\\[x].
"""


@pytest.fixture
def read(tmp_path):
    def read(text, name="notes.md"):
        (tmp_path / name).write_text(text)
        with read_any(tmp_path / name, TableOptions()) as haul:
            return haul

    return read


def test_cards_come_out_and_the_prose_becomes_the_lesson(read):
    deck = read(NOTES).decks[0].deck
    assert deck.title == "Bayes"
    assert deck.cards == (
        Entry(front="What does a likelihood fix?", back="The data,\nnot the parameter."),
        Entry(cloze="$E[X]$ is the <<mean>>, see [this](http://x) or <<$a|b$>>."),
        Entry(front="MAP", back="the posterior's peak"),
    )
    assert deck.lesson == (
        "A prior is a belief. Then it is a posterior.\n\n" + NOTES[NOTES.index("## Code") :]
    )


def test_a_blank_with_no_answer_is_left_for_the_author(read):
    haul = read(NOTES)
    assert [entry.question for entry in haul.decks[0].unfinished] == ["It is updated by _____."]
    assert list(haul.skipped.by_reason.values()) == [["line 3: It is updated by _____."]]


@pytest.mark.parametrize(
    "text",
    [
        "Front: Why?\nBack: Because.",
        "FRONT:Why?\n\nback : Because.",
        "**Q:** Why?\n**A**: Because.",
        "1. Question: Why?\n   Answer: Because.",
        "- Q1: Why?\n- A1: Because.",
        "Q: Why? A: Because.",
        "Q:\nWhy?\n\nA:\n\nBecause.\n\n---\n",
        "---\ntitle: T\n---\nWhy? :: Because.",
    ],
)
@pytest.mark.parametrize("name", ["notes.md", "notes.txt"])
def test_a_pair_may_be_typed_in_many_ways(read, text, name):
    deck = read(text, name).decks[0].deck
    assert (deck.cards, deck.lesson) == ((Entry(front="Why?", back="Because."),), None)


def test_an_answer_keeps_its_code_block(read):
    [entry] = read("Q: How?\nA: So.\n\n```\na\n\nQ: b\n```\n\nProse.").decks[0].deck.cards
    assert entry.back == "So.\n\n```\na\n\nQ: b\n```"


def test_a_question_never_takes_the_next_ones_answer(read):
    found = read("Q: One?\n\nQ: Two?\nA: 2").decks[0]
    assert found.deck.cards == (Entry(front="Two?", back="2"),)
    assert found.unfinished == [Entry(front="One?", back="")]


def test_lettered_options_are_not_taken_for_the_answer(read):
    [entry] = read("Q: Which?\nA: this\nB: that\nAnswer: B").decks[0].deck.cards
    assert (entry.front, entry.back) == ("Which?\nA: this\nB: that", "B")


def test_a_text_file_with_no_cards_says_so(read):
    with pytest.raises(QuizappError, match="holds no cards"):
        read("Just some prose.\nAnd more of it.\n", "notes.txt")
