"""Fuzz Anki's templates and fields: python tests/fuzz/anki_templates.py -max_total_time=600

Whatever a note becomes must be a sound deck that reads back unchanged.
"""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["quizapp"]):
    from quizapp.decks.cards import cards_of
    from quizapp.decks.entries import Deck
    from quizapp.decks.reader import parse_deck
    from quizapp.decks.writer import dump
    from quizapp.exchange.anki.notes import Note, NoteConverter
    from quizapp.exchange.anki.notetypes import NoteType, Template
    from quizapp.exchange.haul import Haul
    from quizapp.exchange.media import Media

PIECES = [
    *r"""{{ }} {{A}} {{B}} {{#A}} {{/A}} {{^B}} {{/B}} {{cloze:A}} {{type:B}} {{hint:B}} {{text:A}}
    {{FrontSide}} {{c1:: {{c2:: :: A B # / : <b> </b> <br> <div> </div> <ul><li> <pre> </pre> <hr>
    <code> <table><tr><td> <script> <sub> &lt; &nbsp; \( \) \[ \] [latex] [/latex] [$] [/$] [sound:
    ] $ ` * _ | \ << >> - 1. word é 中""".split(),  # noqa: SIM905
    *[" ", "\n", "<hr id=answer>", '<img src="a.png">', "\x1b"],
]


def one_input(raw):
    texts = ["".join(PIECES[byte % len(PIECES)] for byte in part) for part in raw.split(b"\xff")]
    first, second, question, answer = [*texts, "", "", ""][:4]
    is_cloze = len(raw) % 2 == 1
    template = Template(question or ("{{cloze:A}}" if is_cloze else "{{A}}"), answer or "{{B}}")
    kind = NoteType("Kind", ("A", "B"), {0: template}, is_cloze=is_cloze)
    converter = NoteConverter(kind, Haul(Media(lambda name: bytes)))
    made = converter.convert(Note("guid", [first, second], (), ("Deck",)), [0, 1])
    assert all(len(cards_of(entry)) == len(ordinals) for entry, ordinals in made)
    deck = Deck(cards=tuple(entry for entry, _ in made))
    reading = parse_deck(Path("deck.yaml"), dump(deck))
    assert not reading.errors, (texts, reading.errors)
    assert reading.deck == deck, texts


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
