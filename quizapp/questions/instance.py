"""Draws a card's values and works out its answers, redrawing until the question is a fair one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from quizapp.algebra.limits import MAX_REDRAW_WORK, Effort
from quizapp.decks.entries import Entry, Prompt
from quizapp.decks.faults import KeyPath
from quizapp.questions.keys import Key
from quizapp.questions.scope import DrawError, Scope, expression
from quizapp.questions.text_key import text_key

if TYPE_CHECKING:
    from quizapp.algebra.values import Value

MAX_DRAWS = 2000
"""Tries at meeting `require`."""

PATIENCE = 60
"""Tries at keeping the mistakes and distractors apart, or at avoiding an undefined value."""


class Instance(NamedTuple):
    """`scope` knows the given values and every answer. There is a key for each step."""

    given: Mapping[str, Value]
    scope: Scope
    keys: tuple[Key, ...]

    @property
    def clashes(self) -> int:
        return sum(key.clashes for key in self.keys)


def instance(
    entry: Entry, rng: Random, *, strict: bool = False, patience: int = PATIENCE
) -> Instance:
    """A draw in which some value is undefined is redrawn, or raised if `strict`."""
    unmet: Counter[int] = Counter()
    fallbacks: list[Instance] = []
    failures: list[DrawError] = []
    given: dict[str, Value] = {}
    effort = Effort()
    for _ in range(MAX_DRAWS if varies(entry) else 1):
        given = {}
        try:
            drawn = _attempt(entry, rng, given, effort)
        except DrawError as error:
            error.given = given
            if strict:
                raise
            failures.append(error)
        else:
            if isinstance(drawn, int):
                unmet[drawn] += 1
            elif drawn.clashes:
                fallbacks.append(drawn)
            else:
                return drawn
        if len(fallbacks) + len(failures) >= patience or effort.steps > MAX_REDRAW_WORK:
            break
    if fallbacks:
        return min(fallbacks, key=lambda fallback: fallback.clashes)
    raise failures[0] if failures else _never_met(entry, unmet, given)


def varies(entry: Entry) -> bool:
    """Whether any given value is drawn at random."""
    return any(is_drawn(source) for source in entry.given.values())


@lru_cache(maxsize=4096)
def is_drawn(source: str) -> bool:
    from quizapp.algebra.errors import ExpressionError
    from quizapp.algebra.evaluate import is_random

    try:
        return is_random(expression(source, ()))
    except (DrawError, ExpressionError):
        return False


def prompts(entry: Entry) -> list[tuple[Prompt, KeyPath]]:
    """Each thing that the entry asks, with the keys that lead to it."""
    if entry.parts:
        return [(part, ("parts", index)) for index, part in enumerate(entry.parts)]
    return [(entry, ())] if entry.question else []


def key_of(prompt: Prompt, scope: Scope) -> Key:
    # Words need no expression language, so these are imported on first use.
    if prompt.number:
        import quizapp.questions.number_key as numbers

        return numbers.number_key(prompt, prompt.number, scope)
    if prompt.formula:
        import quizapp.questions.formula_key as formulas

        return formulas.formula_key(prompt, prompt.formula, scope)
    return text_key(prompt, scope)


def _attempt(entry: Entry, rng: Random, given: dict[str, Value], effort: Effort) -> Instance | int:
    """One draw into `given`, or else the position of the condition that it fails."""
    scope = Scope(given, is_problem=bool(entry.given), effort=effort)
    # A condition may be there to rule out the very draws that fail, so it speaks first.
    failure = None
    for name, source in entry.given.items():
        try:
            given[name] = scope.value(source, ("given", name), rng)
        except DrawError as error:
            failure = failure or error
    unmet, undecided = _first_unmet(entry, scope)
    if unmet is not None:
        return unmet
    if failure:
        raise failure
    scope, keys, failure = _solved(entry, scope)
    if undecided:
        unmet, undecided = _first_unmet(entry, scope)
    if unmet is not None:
        return unmet
    if error_left := failure or undecided:
        raise error_left
    return Instance(given, scope, keys)


def _solved(entry: Entry, scope: Scope) -> tuple[Scope, tuple[Key, ...], DrawError | None]:
    """The steps' keys, as far as they can be worked out."""
    keys: list[Key] = []
    for index, (prompt, path) in enumerate(prompts(entry)):
        try:
            keys.append(key_of(prompt, scope))
        except DrawError as error:
            return scope, tuple(keys), error.under(*path)
        if entry.parts:
            scope = scope.solving(keys[-1], entry.parts[index].name)
    return scope.solving(keys[-1], "answer") if keys else scope, tuple(keys), None


def _first_unmet(entry: Entry, scope: Scope) -> tuple[int | None, DrawError | None]:
    """The first condition that is false, and the first that has no value in this scope."""
    undecided = None
    for position, source in _conditions(entry.require):
        try:
            holds = scope.value(source, ("require", position))
        except DrawError as error:
            undecided = undecided or error
            continue
        if not isinstance(holds, bool):
            raise DrawError(("require", position), "This should be a condition, such as k < n.")
        if not holds:
            return position, None
    return None, undecided


@lru_cache(maxsize=1024)
def _conditions(require: tuple[str, ...]) -> list[tuple[int, str]]:
    """Each side of an `and` by itself, so that one can rule a draw out while another fails."""
    if not require:
        return []
    from quizapp.algebra.printer import to_text
    from quizapp.algebra.tree import Apply

    conditions = []
    for position, source in enumerate(require):
        pending = [expression(source, ("require", position))]
        while pending:
            node = pending.pop()
            if isinstance(node, Apply) and node.operator == "and":
                pending.extend(reversed(node.arguments))
            else:
                conditions.append((position, to_text(node)))
    return conditions


def _never_met(entry: Entry, unmet: Counter[int], given: Mapping[str, Value]) -> DrawError:
    position = unmet.most_common(1)[0][0]
    if varies(entry):
        advice = "Loosen it, or draw from ranges that suit it."
        message = f"No values met 'require' in {unmet.total():,} draws. {advice}"
    else:
        message = "The given values do not meet this condition."
    error = DrawError(("require", position), message)
    error.given = given
    return error
