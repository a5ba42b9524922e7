"""Fuzz the cloze syntax: python tests/fuzz/clozes.py -max_total_time=600 -timeout=10"""

import sys

import atheris

with atheris.instrument_imports(include=["quizapp"]):
    from quizapp.decks import cloze
    from quizapp.decks.cards import cards_of, sides
    from quizapp.decks.entries import Entry
    from quizapp.questions.draw import draw
    from quizapp.questions.grade import grade
    from quizapp.questions.question import Input, Outcome

PIECES = [*"<>|:\\$`12ab {}()[]*_\né", "<<", "<<", ">>", ">>", "::", "$$", "<<1::", "word"]


def one_input(raw):
    entry = Entry(cloze="".join(PIECES[byte % len(PIECES)] for byte in raw))
    try:
        cards = cards_of(entry)
    except cloze.ClozeError:
        return
    for card in cards:
        sides(card)
        question = draw(card, 0)
        if (step := question.steps[0]).input is Input.TEXT:
            assert grade(question, step.model_answer).outcome is Outcome.RIGHT


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
