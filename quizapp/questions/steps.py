"""Words each step of a question, given its key."""

from dataclasses import replace
from random import Random
from typing import TypeVar

from quizapp.decks.cards import Card
from quizapp.decks.cloze import ClozeError, blanks
from quizapp.decks.entries import Prompt
from quizapp.questions import gaps
from quizapp.questions.choices import MAX_OPTIONS, letters, option_named
from quizapp.questions.keys import Foreseen, FormulaKey, Key, NumberKey, TextKey
from quizapp.questions.question import Input, Step
from quizapp.questions.scope import DrawError, Scope
from quizapp.questions.text_key import text_key

T = TypeVar("T")

_INPUTS = {TextKey: Input.TEXT, NumberKey: Input.NUMBER, FormulaKey: Input.FORMULA}


def flashcard_step(card: Card, scope: Scope) -> Step:
    front = scope.fill(card.entry.front or "", ("front",))
    back = scope.fill(card.entry.back or "", ("back",))
    prompt, answer = (back, front) if card.facet else (front, back)
    return Step(prompt, Input.REVEAL, answer, model_answer=answer)


def cloze_step(card: Card, text: str) -> Step:
    try:
        blank = blanks(text)[card.facet]
    except ClozeError as error:
        raise DrawError(("cloze",), str(error)) from None
    entry = card.entry
    typed = blank.typed and entry.typed is not False
    key = text_key(Prompt(spelling=entry.spelling, mistakes=entry.mistakes), Scope())
    return Step(
        gaps.with_gaps(text, blank),
        Input.TEXT if typed else Input.REVEAL,
        gaps.hidden_markdown(blank),
        completed=gaps.with_answers(text, blank),
        model_answer=blank.hidden,
        key=replace(key, answers=blank.answers),
    )


def asked_step(prompt: Prompt, key: Key, scope: Scope, rng: Random, *, typed: bool) -> Step:
    """`scope` must know this step's key as `answer`."""
    text = scope.fill(prompt.question or "", ("question",))
    unit = scope.fill_optional(prompt.unit, ("unit",))
    written = key.written()
    step = Step(
        text,
        _INPUTS[type(key)] if typed else Input.REVEAL,
        gaps.with_unit(written.text, unit),
        unit=unit,
        completed=gaps.completed(text, written, unit),
        model_answer=_model_answer(key),
        key=_with_advice(key, scope),
    )
    return _as_choice(step, rng) if key.distractors else step


def _model_answer(key: Key) -> str:
    return key.typed(key.formula) if isinstance(key, FormulaKey) else key.written().text


def _with_advice(key: Key, scope: Scope) -> Key:
    def filled(mistake: Foreseen[T]) -> Foreseen[T]:
        return mistake._replace(say=scope.fill(mistake.say, ("mistakes", mistake.position, "say")))

    return replace(key, mistakes=tuple(map(filled, key.mistakes)))  # type: ignore[arg-type]


def _as_choice(step: Step, rng: Random) -> Step:
    key = step.key
    assert key is not None
    right = key.answers if isinstance(key, TextKey) else (key.written().text,)
    texts = [*right, *key.distractors.values()]
    if len(texts) > MAX_OPTIONS:
        raise DrawError(("distractors",), f"A question can have at most {MAX_OPTIONS} options.")
    rng.shuffle(texts)
    options = tuple(gaps.with_unit(text, step.unit) for text in texts)
    right_options = frozenset(i for i, text in enumerate(texts) if text in right)
    return replace(
        step,
        input=Input.CHOICE,
        answer="; ".join(options[i] for i in sorted(right_options)),
        options=options,
        select_all=len(right) > 1,
        completed=step.completed if len(right) == 1 else None,
        model_answer=letters(right_options),
        right_options=right_options,
        option_mistakes=tuple(
            m for m in _option_mistakes(key, texts) if texts[m.value] not in right
        ),
    )


def _option_mistakes(key: Key, texts: list[str]) -> list[Foreseen[int]]:
    named: list[Foreseen[tuple[str, ...]]] = []
    if isinstance(key, TextKey):
        named = list(key.mistakes)
    elif isinstance(key, NumberKey):
        named = [
            Foreseen((replace(key, value=m.value).written().text,), *m[1:]) for m in key.mistakes
        ]
    return [
        Foreseen(option, *mistake[1:])
        for mistake in named
        for text in mistake.value
        if (option := option_named(text, texts)) is not None
    ]
