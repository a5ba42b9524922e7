import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.decks.entries import Deck, Entry, Part, Plot
from quizapp.decks.writer import dump, dump_entries

PIECES = [*"ab -:#'\"\\|>[]{},&*!%@`~?\n\t\x85\u2028é😀", "---", "...", "\n- ", "null"]
texts = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


def read_back(text):
    return yaml.load(text, Loader=yaml.CBaseLoader)


def test_a_deck_is_written_as_a_person_would_write_it():
    deck = Deck(
        title="Priors",
        cards=(
            Entry(tags=("bayes", "week 1"), back="no", front=r"Is $\theta$ fixed?", id="one"),
            Entry(question="Two lines:\n\n- a list", answer=("prior",), typed=False, digits=3),
        ),
    )
    assert dump(deck) == (
        "title: Priors\n"
        "cards:\n"
        "  - id: one\n"
        "    front: Is $\\theta$ fixed?\n"
        "    back: 'no'\n"
        "    tags: [bayes, week 1]\n"
        "\n"
        "  - question: |-\n"
        "      Two lines:\n"
        "\n"
        "      - a list\n"
        "    answer: prior\n"
        "    digits: 3\n"
        "    typed: false\n"
    )


def test_backslashes_and_emoji_stay_out_of_double_quotes():
    entry = Entry(front=r"Note: $\mu$ 😀", back="ok")
    assert dump_entries([entry], 0) == "- front: 'Note: $\\mu$ 😀'\n  back: ok\n"


def test_a_deck_without_cards_is_still_a_deck():
    assert read_back(dump(Deck(lesson="Read me."))) == {"lesson": "Read me.", "cards": []}


def test_a_problem_keeps_the_order_of_its_givens():
    entry = Entry(
        given={"n": "integer(2, 5)", "id": "n + 1"},
        parts=(Part(name="p", question="Half?", formula="x/2", variables={"x": ("0", "1")}),),
        plot=Plot(x="t", start="0", end="1"),
    )
    [card] = read_back(dump_entries([entry], 4))
    assert list(card) == ["given", "parts", "plot"]
    assert list(card["given"]) == ["n", "id"]
    assert card["parts"][0]["variables"] == {"x": ["0", "1"]}
    assert card["plot"] == {"x": "t", "from": "0", "to": "1"}


@settings(max_examples=300, deadline=None)
@given(texts, texts, texts)
def test_every_text_reads_back_unchanged(lesson, front, tag):
    entry = Entry(front=front, tags=(tag, tag), back=lesson)
    card = {"front": front, "back": lesson, "tags": [tag, tag]}
    deck = Deck(lesson=lesson, cards=(entry, Entry(front=front), entry))
    assert read_back(dump(deck)) == {"lesson": lesson, "cards": [card, {"front": front}, card]}
