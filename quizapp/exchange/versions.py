"""Fixed versions of a card, for formats that cannot draw numbers themselves."""

from collections.abc import Iterator
from random import Random

from quizapp.errors import QuizappError
from quizapp.exchange.selection import Chosen
from quizapp.questions.choices import LETTERS
from quizapp.questions.draw import draw, draw_fresh
from quizapp.questions.instance import varies
from quizapp.questions.question import Question, Step

_TRIES = 30


def versions_of(chosen: Chosen, count: int, seed: int) -> list[Question]:
    """Up to `count` that differ in their values. A card with nothing to draw has one."""
    entry = chosen.card.entry
    try:
        if not (entry.given or entry.distractors or entry.parts):
            return [draw(chosen.card, seed)]
        # Seeded by the card itself, so that adding another card leaves this one's numbers alone.
        rng = Random(f"{seed} {entry.id or entry.question or entry.front}")
        found: dict[str, Question] = {}
        repeats = 0
        while len(found) < count and repeats < (_TRIES if varies(entry) else 1):
            question = draw_fresh(chosen.card, rng)
            is_new = found.setdefault(repr(question.given), question) is question
            repeats = 0 if is_new else repeats + 1
        return list(found.values())
    except QuizappError as error:
        raise chosen.error(str(error)) from None


def front_and_back(question: Question) -> tuple[str, str]:
    """The question as a flashcard, in Markdown."""
    steps = question.steps
    if len(steps) == 1:
        asked, answers = list(_asked(steps[0])), [steps[0].answer]
    else:
        asked = [text for n, step in enumerate(steps, 1) for text in _asked(step, f"({n}) ")]
        answers = [
            text
            for n, step in enumerate(steps, 1)
            for text in (f"({n}) {step.answer}", step.solution or "")
        ]
    return _paragraphs(question.intro, *asked), _paragraphs(*answers, question.solution)


def _asked(step: Step, label: str = "") -> Iterator[str]:
    yield label + step.prompt
    yield from (f"({letter}) {text}" for letter, text in zip(LETTERS, step.options, strict=False))


def _paragraphs(*texts: str | None) -> str:
    present = [text for text in texts if text]
    return present[0] if len(present) == 1 else "\n\n".join(text.strip("\n") for text in present)
