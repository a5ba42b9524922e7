"""Builds the key to a question answered with a number."""

from functools import lru_cache

from quizapp.algebra.values import Real, absolute, is_modest
from quizapp.decks.entries import Prompt
from quizapp.decks.faults import KeyPath
from quizapp.errors import QuizappError
from quizapp.questions.keys import Foreseen, NumberKey, foreseen
from quizapp.questions.precision import Precision, accepts, as_exact, margin, shown
from quizapp.questions.scope import DrawError, Scope, expression

_USUAL = Precision()
_CLEAR_GAP = 0.025
"""At the usual precision, values this far apart for their size are never confused."""


def number_key(prompt: Prompt, source: str, scope: Scope) -> NumberKey:
    precision = precision_of(prompt.digits, prompt.decimals, prompt.tolerance)
    value = scope.number(source, ("number",))
    if not is_modest(value):
        raise DrawError(("number",), "This answer is too large to be typed.")
    solved = Scope({**scope.values, "answer": value})
    clashes = 0
    distractors: dict[int, str] = {}
    for position, text in enumerate(prompt.distractors):
        wrong = _wrong_value(solved, text, ("distractors", position))
        option = (
            None if wrong is None or accepts(value, wrong, precision) else shown(wrong, precision)
        )
        if option is None or option in (shown(value, precision), *distractors.values()):
            clashes += 1
        else:
            distractors[position] = option
    mistakes: list[Foreseen[Real]] = []
    for position, mistake in enumerate(prompt.mistakes):
        wrong = _wrong_value(solved, mistake.number or "", ("mistakes", position, "number"))
        if wrong is None:
            clashes += 1
            continue
        near = [v for v in (value, *(m.value for m in mistakes)) if _overlap(v, wrong, precision)]
        clashes += bool(near)
        if not any(accepts(other, wrong, precision) for other in near):
            mistakes.append(foreseen(wrong, mistake, position))
    authored = expression(source, ("number",))
    return NumberKey(
        value, precision, authored, tuple(mistakes), distractors=distractors, clashes=clashes
    )


@lru_cache(maxsize=256)
def precision_of(digits: int | None, decimals: int | None, tolerance: str | None) -> Precision:
    try:
        precision = Precision(digits, decimals, tolerance)
    except QuizappError as error:
        raise DrawError(("tolerance" if tolerance else "decimals",), str(error)) from None
    return _USUAL if precision == _USUAL else precision


def _wrong_value(scope: Scope, source: str, keys: KeyPath) -> Real | None:
    """A wrong method may divide by zero where the right one does not."""
    try:
        value = scope.number(source, keys)
    except DrawError:
        return None
    return value if is_modest(value) else None


def _overlap(first: Real, second: Real, precision: Precision) -> bool:
    """Whether some typed number would match both."""
    a, b = float(first), float(second)
    if precision is _USUAL and abs(a - b) > _CLEAR_GAP * max(abs(a), abs(b)):
        return False
    gap = absolute(as_exact(first) - as_exact(second))
    reach = margin(first, precision) + margin(second, precision)
    return gap < reach or accepts(first, second, precision)
