"""Turns a card into a question. The same seed always gives the same question."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random, randrange
from typing import TYPE_CHECKING

from quizapp.decks.cards import Card
from quizapp.questions.instance import Instance, instance, prompts, varies
from quizapp.questions.keys import NumberKey
from quizapp.questions.question import Json, Question, Step
from quizapp.questions.scope import DrawError
from quizapp.questions.steps import asked_step, cloze_step, flashcard_step

if TYPE_CHECKING:
    from quizapp.algebra.values import Value

__all__ = ["DrawError", "as_json", "draw", "draw_fresh", "short_seed", "worded", "worked_example"]

SEEDS = 2**31
MAX_FRESH_DRAWS = 40
"""Seeds tried in search of a question unlike another."""

_FAILURES_BEFORE_GIVING_UP = 3


def draw(card: Card, seed: int) -> Question:
    rng = Random(seed)
    return worded(card, seed, instance(card.entry, rng), rng)


def short_seed() -> int:
    """A random seed that a person can copy down."""
    return randrange(1_000_000)


def draw_fresh(card: Card, rng: Random, avoid: Mapping[str, object] | None = None) -> Question:
    """A question whose given values are not those in `avoid`, if the card has any others."""
    repeat = None
    for question in _questions(card, rng):
        if not avoid or question.given != avoid:
            return question
        repeat = question
    assert repeat is not None
    return repeat


def worked_example(question: Question, rng: Random) -> Question | None:
    """The same problem with other numbers and, in as many steps as can be, other answers."""

    def giveaways(example: Question) -> int:
        return sum(map(_same_answer, example.steps, question.steps))

    if not varies(question.card.entry):
        return None
    examples = []
    for example in _questions(question.card, rng):
        if not giveaways(example):
            return example
        examples.append(example)
    best = min(examples, key=giveaways)
    return best if giveaways(best) < len(question.steps) else None


def worded(card: Card, seed: int, drawn: Instance, rng: Random) -> Question:
    """The question that asks about these values. `rng` shuffles its options."""
    entry, scope = card.entry, drawn.scope
    try:
        return Question(
            card,
            seed,
            {name: as_json(value) for name, value in drawn.given.items()},
            tuple(_steps(card, drawn, rng)),
            intro=scope.fill_optional(entry.question, ("question",)) if entry.parts else None,
            hint=scope.fill_optional(entry.hint, ("hint",)),
            solution=scope.fill_optional(entry.solution, ("solution",)),
            scope=scope,
        )
    except DrawError as error:
        error.given = drawn.given
        raise


def _steps(card: Card, drawn: Instance, rng: Random) -> Iterator[Step]:
    entry = card.entry
    if entry.cloze is not None:
        yield cloze_step(card, entry.cloze)
    elif entry.front is not None:
        yield flashcard_step(card, drawn.scope)
    for (prompt, path), key in zip(prompts(entry), drawn.keys, strict=True):
        scope = drawn.scope.solving(key, "answer")
        try:
            step = asked_step(prompt, key, scope, rng, typed=entry.typed is not False)
            if entry.parts:
                hint = scope.fill_optional(prompt.hint, ("hint",))
                solution = scope.fill_optional(prompt.solution, ("solution",))
                step = replace(step, hint=hint, solution=solution)
        except DrawError as error:
            raise error.under(*path) from None
        yield step


def _questions(card: Card, rng: Random) -> Iterator[Question]:
    """Questions from random seeds. A seed that fails is skipped, unless the first few all do."""
    failures = 0
    tries = MAX_FRESH_DRAWS if varies(card.entry) else 1
    for tried in range(1, tries + 1):
        try:
            yield draw(card, rng.randrange(SEEDS))
        except DrawError:
            failures += 1
            if failures == tried == min(tries, _FAILURES_BEFORE_GIVING_UP):
                raise


def _same_answer(first: Step, second: Step) -> bool:
    if isinstance(first.key, NumberKey) and isinstance(second.key, NumberKey):
        from quizapp.questions.precision import accepts

        if accepts(second.key.value, first.key.value, second.key.precision):
            return True
    return first.answer == second.answer


def as_json(value: Value) -> Json:
    if isinstance(value, list):
        return list(map(as_json, value))
    if isinstance(value, (bool, int, float, str)):
        return value
    return float(value) if -1e300 < value < 1e300 else round(value)
