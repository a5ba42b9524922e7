"""`quizapp preview`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizapp.cli.terminal import show, show_json
from quizapp.errors import QuizappError
from quizapp.suggest import did_you_mean

if TYPE_CHECKING:
    from quizapp.decks.reader import Reading
    from quizapp.questions.question import Question, Step

Drawn = tuple["Reading", int, "Question"]


@click.command("preview")
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--id", "card_id", help="Only the card with this id.")
@click.option("--seed", type=int, help="The first seed, to see the same numbers again.")
@click.option(
    "--count",
    type=click.IntRange(1, 10_000),
    default=1,
    help="Draws of each problem, from SEED up.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option(
    "--watch", is_flag=True, help="Show cards as learners see them, redrawn on each save."
)
def command(
    path: Path, card_id: str | None, seed: int | None, count: int, as_json: bool, watch: bool
) -> None:
    """Show a deck's questions with their answers."""
    if watch:
        if as_json or count > 1:
            raise click.UsageError("--watch goes with neither --json nor --count.")
        _watch(path, card_id, seed)
        return
    from quizapp.cli.question_text import worked_lines
    from quizapp.questions.draw import short_seed

    first = short_seed() if seed is None else seed
    drawn = _questions(path, card_id, range(first, first + count))
    if as_json:
        show_json([_as_json(question) for _, _, question in drawn])
        return
    for reading, line, question in drawn:
        entry = question.card.entry
        labels = [f"{reading.path}:{line}", entry.id, entry.given and f"seed {question.seed}"]
        show("  ".join(map(str, filter(None, labels))), bold=True)
        show(f"{worked_lines(question, reading.deck.macros)}\n")


def _watch(path: Path, card_id: str | None, seed: int | None) -> None:
    from quizapp.cli.fullscreen import require_terminal

    require_terminal()
    from quizapp.tui.preview import PreviewApp

    PreviewApp(path, card_id, seed).run()


def _questions(path: Path, card_id: str | None, seeds: range) -> Iterator[Drawn]:
    from quizapp.decks.cards import cards_of
    from quizapp.decks.course import deck_files
    from quizapp.decks.faults import DeckError, Fault
    from quizapp.questions.deck_check import vet_deck
    from quizapp.questions.draw import draw

    readings = list(map(vet_deck, deck_files(path)))
    if errors := [fault for reading in readings for fault in reading.errors]:
        raise DeckError(errors)
    ids = [entry.id for reading in readings for entry in reading.deck.cards if entry.id]
    if card_id is not None and card_id not in ids:
        raise QuizappError(f"No card in {path} has the id '{card_id}'.{did_you_mean(card_id, ids)}")
    for reading in readings:
        for entry, line in zip(reading.deck.cards, reading.lines, strict=True):
            varies = entry.given or card_id is not None
            for card in cards_of(entry) if card_id in (None, entry.id) else ():
                for seed in seeds if varies else seeds[:1]:
                    try:
                        yield reading, line, draw(card, seed)
                    except QuizappError as error:
                        fault = Fault(reading.path, line, 1, f"With seed {seed}: {error}")
                        raise DeckError([fault]) from None


def _as_json(question: "Question") -> dict[str, object]:
    from quizapp.typeset.highlight import without_highlights

    steps = question.steps
    text = "\n\n".join(filter(None, [question.intro, *(step.prompt for step in steps)]))
    answers = list(map(_answer, steps))
    extras = {"options": steps[0].options, "unit": steps[0].unit} if len(steps) == 1 else {}
    return {
        "id": question.card.entry.id,
        "seed": question.seed,
        "given": question.given,
        "question": without_highlights(text),
        "answer": answers if question.card.entry.parts else answers[0],
        "solution": question.solution,
        **{key: value for key, value in extras.items() if value},
    }


def _answer(step: "Step") -> object:
    from quizapp.questions.draw import as_json
    from quizapp.questions.keys import FormulaKey, NumberKey

    if isinstance(step.key, NumberKey):
        return as_json(step.key.value)
    return step.model_answer if isinstance(step.key, FormulaKey) else step.answer
