"""Answer keys: what is right in one draw, and which wrong answers the author foresaw."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from quizapp.decks.entries import Mistake
from quizapp.questions.notation import Written, words

if TYPE_CHECKING:
    from quizapp.algebra.tree import Node
    from quizapp.algebra.values import Real
    from quizapp.questions.precision import Precision

LABEL_LENGTH = 60

T = TypeVar("T")


class Foreseen(NamedTuple, Generic[T]):
    """A mistake as drawn. `position` is its place under the card's `mistakes`."""

    value: T
    name: str
    say: str
    position: int


def foreseen(value: T, mistake: Mistake, position: int) -> Foreseen[T]:
    return Foreseen(value, mistake.name or _label(mistake.say), mistake.say, position)


@lru_cache(maxsize=1024)
def _label(say: str) -> str:
    """The same in every draw, so that statistics can count the mistake."""
    return textwrap.shorten(re.sub("<<.*?>>", "…", say), LABEL_LENGTH, placeholder="…")


@dataclass(frozen=True, kw_only=True)
class _Key:
    """Mistakes and distractors that cannot be told from the answer or each other are left out.

    `distractors` are as shown, by their place on the card. `clashes` counts the mistakes and
    distractors that another draw might keep further apart.
    """

    distractors: Mapping[int, str]
    clashes: int = 0


@dataclass(frozen=True)
class TextKey(_Key):
    answers: tuple[str, ...]
    strict: bool
    mistakes: tuple[Foreseen[tuple[str, ...]], ...]

    @property
    def value(self) -> str:
        return self.answers[0]

    def written(self) -> Written:
        return words(self.value)


@dataclass(frozen=True)
class NumberKey(_Key):
    value: Real
    precision: Precision
    authored: Node
    mistakes: tuple[Foreseen[Real], ...]

    def written(self) -> Written:
        from quizapp.questions.precision import shown

        text = shown(self.value, self.precision)
        latex = shown(self.value, self.precision, latex=True) if "×" in text else text
        return Written(text, latex, "number")


@dataclass(frozen=True)
class FormulaKey(_Key):
    """`constants` are the drawn values that the formulas name."""

    formula: Node
    variables: Mapping[str, tuple[Real, Real] | None]
    constants: Mapping[str, Real]
    mistakes: tuple[Foreseen[Node], ...]

    @property
    def value(self) -> None:
        return None

    def with_constants(self, formula: Node) -> Node:
        """The answer or a mistake with the drawn values written in."""
        from quizapp.questions.substitution import with_values

        return with_values(formula, self.constants)

    def typed(self, formula: Node) -> str:
        """The answer or a mistake as a learner would type it."""
        from quizapp.algebra.printer import to_text

        return to_text(self.with_constants(formula))

    def written(self) -> Written:
        from quizapp.algebra.printer import to_latex

        latex = to_latex(self.with_constants(self.formula))
        return Written(f"${latex}$", latex, "formula")


Key = TextKey | NumberKey | FormulaKey
