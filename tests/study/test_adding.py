from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.decks.appending import with_entry
from quizapp.decks.entries import Entry
from quizapp.decks.reader import parse_deck, read_deck
from quizapp.errors import QuizappError
from quizapp.study import adding, shelf

NEW = Entry(front="Q", back="A")
PATH = Path("deck.yaml")

# What stands between ‹ and › is added; what stands between « and » is taken away.
LAYOUTS = [
    "# Mine\ncards:\n  - front: é猫😀  # why\n    back: b\n‹\n  - front: Q\n    back: A\n›",
    "cards:\n- front: a\n  back: b\n- front: c\n  back: d\n‹- front: Q\n  back: A\n›",
    "cards:\n    -   front: a\n        back: b\n‹\n    -   front: Q\n        back: A\n›",
    "cards:\n  -\n    front: a\n    back: b\n‹\n  - front: Q\n    back: A\n›",
    "CARDS:\n  - {front: a, back: b}\n‹\n  - front: Q\n    back: A\n›\n# Heading\ntitle: T\n",
    "cards:\n  - front: a\n    back: b\n    # hint: c\n‹\n  - front: Q\n    back: A\n›# End\n",
    "cards:\n  - front: a\n    back: |\n      b\n      # c\n"
    "‹\n  - front: Q\n    back: A\n›\ntags: t\n",
    "cards:\n  - front: a\n    back: |+\n      b\n\n‹  - front: Q\n    back: A\n›",
    "cards:\n  - front: a\n    back: |\n      b‹\n\n  - front: Q\n    back: A\n›",
    "cards:\n  - front: a\n    back:\n‹\n  - front: Q\n    back: A\n›",
    "---\n- front: a\n  back: b\n‹\n- front: Q\n  back: A\n›...\n",
    "- front: a\n  back: b\n\n- front: c\n  back: d‹\n\n- front: Q\n  back: A\n›",
    "cards:\n‹  - front: Q\n    back: A\n›title: T\n",
    "cards:  # none yet\n‹  - front: Q\n    back: A\n›",
    "cards:« []»  # none yet\n‹  - front: Q\n    back: A\n›title: T\n",
    "«[]»\n‹- front: Q\n  back: A\n›",
    "lesson: |\n  cards:\n  - no\n‹cards:\n  - front: Q\n    back: A\n›",
    "title: T\n‹cards:\n  - front: Q\n    back: A\n›",
    "# Soon\n‹cards:\n  - front: Q\n    back: A\n›",
    "typed: false\ntags: [t]\ncards:\n‹  - front: Q\n    back: A\n›",
    'cards: [{front: a, back: b}‹, {"front": "Q", "back": "A"}›,]\n',
    '{"cards": [‹{"front": "Q", "back": "A"}›]}\n',
]


def without(layout, opening, closing):
    if opening in layout:
        layout = layout.partition(opening)[0] + layout.partition(closing)[2]
    return layout.translate(dict.fromkeys(map(ord, "‹›«»")))


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_only_the_new_card_differs(layout, ending):
    layout = layout.replace("\n", ending)
    assert with_entry(PATH, without(layout, "‹", "›"), NEW) == without(layout, "«", "»")


@settings(max_examples=150, deadline=None)
@given(st.sampled_from(LAYOUTS), st.text("a :#-|>'\"\\\n\t[]{}é😀$", min_size=1).map(str.strip))
def test_any_text_reads_back_as_typed(layout, text):
    entry = Entry(front=text or "x", back=text)
    longer = with_entry(PATH, without(layout, "‹", "›"), entry)
    added = parse_deck(PATH, longer).sound().deck.cards[-1]
    assert (added.front, added.back) == (entry.front, text)


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [("utf-8", ""), ("utf-8", "\ufeff"), ("utf-16-le", "\ufeff"), ("utf-16-be", "\ufeff")],
)
def test_the_file_keeps_its_encoding_and_permissions(library, add_deck, encoding, mark):
    path = Path(add_deck("- {front: a, back: b}").path)
    before = f"{mark}- front: é\r\n  back: b\r\n"
    path.write_bytes(before.encode(encoding))
    path.chmod(0o640)
    adding.add_card(library, path, Entry(front="猫", back="cat"))
    assert path.read_bytes() == f"{before}\r\n- front: 猫\r\n  back: cat\r\n".encode(encoding)
    assert path.stat().st_mode & 0o777 == 0o640
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("broken", ["- front: a\n  bak: b\n", "- front: 'a\n", "cards: no\n", "hi"])
def test_a_deck_with_errors_is_left_alone(library, add_deck, broken):
    path = Path(add_deck("- {front: a, back: b}").path)
    path.write_text(broken)
    with pytest.raises(QuizappError, match=r"deck\.yaml:\d+:\d+: error"):
        adding.add_card(library, path, NEW)
    assert path.read_text() == broken


def test_a_learner_without_decks_gets_a_personal_one(library):
    [path] = adding.destinations(library)
    adding.add_card(library, path, NEW)
    adding.add_card(library, path, Entry(cloze="<<a>> and <<b>>"))
    shelf.refresh(library)
    [deck] = shelf.find(library, "My cards")
    assert (deck.folder, deck.size, deck.started) == (library.home.decks, 3, True)
    assert read_deck(path).deck.cards[0] == NEW


def test_bundled_decks_and_git_courses_take_no_cards(library, write_deck):
    course = write_deck("- {front: a, back: b}").parent
    shelf.register(library, course, "file:///course.git")
    shelf.refresh(library)
    assert list(adding.destinations(library).values()) == ["My cards"]
    for row in (shelf.listed(library)[0], shelf.listed(library)[-1]):
        with pytest.raises(QuizappError, match="not a deck of your own"):
            adding.add_card(library, Path(row.path), NEW)
