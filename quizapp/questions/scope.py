"""The names that a card's expressions and texts can use in one draw.

The expression language is imported on first use, since most cards never need it.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING

from quizapp.algebra.limits import Effort
from quizapp.decks.faults import KeyPath
from quizapp.errors import QuizappError
from quizapp.questions.inserts import bare, literal, template
from quizapp.questions.notation import Written, appended, words

if TYPE_CHECKING:
    from quizapp.algebra.tree import Node
    from quizapp.algebra.values import Real, Value
    from quizapp.questions.keys import Key


class DrawError(QuizappError):
    """A card cannot be asked. `keys` lead to the fault, and `given` is what had been drawn."""

    def __init__(self, keys: KeyPath, message: str) -> None:
        super().__init__(message)
        self.keys = keys
        self.given: Mapping[str, Value] = {}

    def under(self, *keys: str | int) -> DrawError:
        self.keys = (*keys, *self.keys)
        return self


@dataclass(frozen=True)
class Scope:
    """`solved` holds `answer` and the parts. Only a problem's texts take inserts."""

    values: Mapping[str, Value] = field(default_factory=dict)
    solved: Mapping[str, Key] = field(default_factory=dict)
    is_problem: bool = False
    effort: Effort | None = field(default=None, compare=False)

    def solving(self, key: Key, *names: str) -> Scope:
        """This scope with an answer known by these names."""
        values = dict(self.values)
        for name in names:
            values.pop(name, None)
            if key.value is not None:
                values[name] = key.value
        solved = {**self.solved, **dict.fromkeys(names, key)}
        return Scope(values, solved, self.is_problem, self.effort)

    def value(self, source: str, keys: KeyPath, rng: Random | None = None) -> Value:
        import quizapp.algebra.evaluate as evaluation

        node = expression(source, keys)
        try:
            return evaluation.evaluate(node, self.values, rng, self.effort)
        except QuizappError as error:
            raise DrawError(keys, str(error)) from None

    def number(self, source: str, keys: KeyPath) -> Real:
        value = self.value(source, keys)
        if isinstance(value, (bool, str, list)):
            from quizapp.algebra.values import describe

            raise DrawError(keys, f"This should come to a number, but it is {describe(value)}.")
        return value

    def fill(self, text: str, keys: KeyPath) -> str:
        """The text with each `<<expression>>` replaced by its value."""
        if not self.is_problem or "<<" not in text:
            return literal(text)
        filled, inserts, _ = template(text)
        for source, setting, after in inserts:
            filled = appended(filled, self.written(source, keys), after, setting) + after
        return filled

    def fill_optional(self, text: str | None, keys: KeyPath) -> str | None:
        return self.fill(text, keys) if text else None

    def written(self, source: str, keys: KeyPath) -> Written:
        from quizapp.algebra.display import show

        if key := self.solved.get(source.strip()):
            return key.written()
        try:
            value = self.value(source, keys)
        except DrawError as error:
            raise DrawError(keys, f"In <<{source}>>: {error}") from None
        if isinstance(value, (str, bool)):
            return words(show(value))
        if isinstance(value, list):
            items = (words(v).latex if isinstance(v, str) else show(v, latex=True) for v in value)
            return Written(show(value), ", ".join(items), "list")
        return Written(show(value), show(value, latex=True), "number")


def expression(source: str, keys: KeyPath) -> Node:
    import quizapp.algebra.parser as parser

    try:
        return parser.parse(bare(source))
    except QuizappError as error:
        raise DrawError(keys, str(error)) from None
