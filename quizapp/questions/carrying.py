"""The earlier answers that a learner may have worked a later part from."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from quizapp.errors import QuizappError
from quizapp.questions.keys import FormulaKey, Key, NumberKey
from quizapp.questions.question import Outcome, Question, Verdict
from quizapp.questions.scope import Scope


def scopes_to_hand(question: Question, earlier: Sequence[Verdict]) -> Iterator[tuple[Scope, bool]]:
    """The earlier answers as displayed, then the learner's right ones, then all the learner's.

    With each comes whether it is sound, differing from the truth only by rounding.
    """
    displayed = accepted = own = question.scope
    for part, step, verdict in zip(
        question.card.entry.parts, question.steps, earlier, strict=False
    ):
        if step.key is None:
            continue
        shown = _as_displayed(step.key)
        theirs = _as_typed(step.key, verdict) or shown
        displayed = displayed.solving(shown, part.name)
        accepted = accepted.solving(
            theirs if verdict.outcome is Outcome.RIGHT else shown, part.name
        )
        own = own.solving(theirs, part.name)
    yield displayed, True
    yield accepted, True
    if own != accepted:
        yield own, False


def _as_displayed(key: Key) -> Key:
    if not isinstance(key, NumberKey):
        return key
    from quizapp.questions.number_grading import grade_number

    return _as_typed(key, grade_number(key.written().text, key.value, key.precision)) or key


def _as_typed(key: Key, verdict: Verdict) -> Key | None:
    if isinstance(key, NumberKey) and verdict.value is not None:
        from quizapp.algebra.values import exact

        return replace(key, value=exact(verdict.value))
    if isinstance(key, FormulaKey):
        from quizapp.questions.formula_grading import parse_formula

        with suppress(QuizappError):
            return replace(key, formula=parse_formula(verdict.typed, key.variables))
    return None
