"""Judges what the learner typed for one step of a question."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from quizapp.errors import QuizappError
from quizapp.questions.carrying import scopes_to_hand
from quizapp.questions.choices import grade_choice
from quizapp.questions.instance import key_of
from quizapp.questions.keys import FormulaKey, Key, NumberKey, TextKey
from quizapp.questions.question import Input, Outcome, Question, Step, Verdict
from quizapp.typeset.highlight import without_highlights

CARRIED = "Your method is right: this follows from your earlier answer."
FROM_ROUNDED = "That follows from an earlier answer as it was rounded."

_PLAIN_NUMBER = re.compile(r"\s*[-−+]?\d*\.?\d*\s*")


def grade(question: Question, typed: str, earlier: Sequence[Verdict] = ()) -> Verdict:
    """The verdict on the first step that `earlier` has none for."""
    step = question.steps[len(earlier)]
    verdict = grade_step(question, step, typed)
    settled = verdict.outcome in (Outcome.RIGHT, Outcome.UNREADABLE) or step.input is Input.CHOICE
    if settled or not earlier or not typed.strip():
        return verdict
    return _followed_through(question, earlier, verdict) or verdict


def grade_step(question: Question, step: Step, typed: str) -> Verdict:
    """The verdict on one step by itself, with nothing carried forward."""
    if not typed.strip():
        return Verdict(Outcome.WRONG, typed)
    if step.input is Input.CHOICE:
        return grade_choice(typed, step)
    key = step.key or TextKey((step.answer,), False, (), distractors={})
    return _against(key, typed, step, question)


def reading(question: Question, step_index: int, typed: str) -> str | None:
    """Markdown that shows how the input so far is read, where that is not obvious."""
    step = question.steps[step_index]
    if step.input not in (Input.FORMULA, Input.NUMBER) or not typed.strip():
        return None
    from quizapp.questions import formula_grading

    if isinstance(step.key, FormulaKey):
        latex = formula_grading.reading(typed, step.key.variables)
    else:
        # Only the form is shown: working the value out is the learner's part.
        latex = None if _PLAIN_NUMBER.fullmatch(typed) else _number_reading(typed, step)
    return f"${latex}$" if latex else None


def _number_reading(typed: str, step: Step) -> str | None:
    from quizapp.algebra.numerals import number_readings
    from quizapp.algebra.working import links
    from quizapp.questions import formula_grading
    from quizapp.questions.units import without_unit

    with suppress(QuizappError):
        text = links(typed)[-1]
        text = without_unit(text, step.unit) if step.unit else text
        if not _PLAIN_NUMBER.fullmatch(text.removesuffix("%")):
            found = (formula_grading.reading(spelling, ()) for spelling in number_readings(text))
            return r" \text{ or } ".join(dict.fromkeys(filter(None, found)))
    return None


def _against(key: Key, typed: str, step: Step, question: Question) -> Verdict:
    prompt = without_highlights("\n".join(filter(None, (question.intro, step.prompt))))
    if isinstance(key, NumberKey):
        from quizapp.questions.number_grading import grade_number

        values = [mistake[:3] for mistake in key.mistakes]
        return grade_number(
            typed, key.value, key.precision, step.unit, values, prompt, key.authored
        )
    if isinstance(key, FormulaKey):
        return _against_formula(key, typed, step.unit, prompt)
    from quizapp.questions.text_grading import grade_text

    return grade_text(typed, key.answers, key.strict, [mistake[:3] for mistake in key.mistakes])


def _against_formula(key: FormulaKey, typed: str, unit: str | None, prompt: str) -> Verdict:
    from quizapp.questions.formula_grading import grade_formula

    def judged(text: str) -> Verdict:
        mistakes = [mistake[:3] for mistake in key.mistakes]
        return grade_formula(text, key.formula, key.variables, mistakes, prompt, key.constants)

    verdict = judged(typed)
    # The unit's letters may be variables, so it is set aside only if they cannot be read so.
    if unit and verdict.outcome is Outcome.UNREADABLE and typed.rstrip().endswith(f" {unit}"):
        return replace(judged(typed.rstrip().removesuffix(unit)), typed=typed)
    return verdict


def _followed_through(
    question: Question, earlier: Sequence[Verdict], verdict: Verdict
) -> Verdict | None:
    """A kinder verdict, if the answer follows from the values that the learner had to hand."""
    step, part = question.steps[len(earlier)], question.card.entry.parts[len(earlier)]
    for scope, is_sound in scopes_to_hand(question, earlier):
        try:
            found = _against(key_of(part, scope), verdict.typed, step, question)
        except QuizappError:
            continue
        if is_sound and found.outcome is Outcome.RIGHT:
            return replace(found, message=FROM_ROUNDED)
        follows = found.outcome in (Outcome.RIGHT, Outcome.TOO_COARSE)
        if follows and not is_sound and verdict.outcome is not Outcome.TOO_COARSE:
            return replace(found, outcome=Outcome.WRONG, message=CARRIED, carried=True)
    return None
