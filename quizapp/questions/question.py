"""A drawn question and the verdict on an answer: what every interface and export sees."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Literal

from quizapp.decks.cards import Card
from quizapp.questions.keys import Foreseen, Key
from quizapp.questions.scope import Scope

Json = int | float | str | bool | list["Json"]


class Input(Enum):
    """How the learner responds."""

    REVEAL = "reveal"
    TEXT = "text"
    NUMBER = "number"
    FORMULA = "formula"
    CHOICE = "choice"


@dataclass(frozen=True)
class Step:
    """One thing to answer. Texts are Markdown, with the drawn values filled in.

    `completed` is the prompt with the answer in its gap, to show in its place once answered.
    `model_answer` is right when typed. `key` is the exact answer, unless there is only a `back`.
    Options are counted from 0.
    """

    prompt: str
    input: Input
    answer: str
    options: tuple[str, ...] = ()
    select_all: bool = False
    unit: str | None = None
    hint: str | None = None
    solution: str | None = None
    completed: str | None = None
    model_answer: str = ""
    key: Key | None = None
    right_options: frozenset[int] = frozenset()
    option_mistakes: tuple[Foreseen[int], ...] = ()


@dataclass(frozen=True)
class Question:
    """A card as asked once. Only a problem in parts has an intro or several steps."""

    card: Card
    seed: int
    given: dict[str, Json]
    steps: tuple[Step, ...]
    intro: str | None = None
    hint: str | None = None
    solution: str | None = None
    scope: Scope = field(default_factory=Scope, repr=False)


class Outcome(Enum):
    RIGHT = "right"
    WRONG = "wrong"
    CLOSE = "close"
    UNREADABLE = "unreadable"
    TOO_COARSE = "too coarse"


Edit = tuple[Literal["same", "extra", "missing"], str]


@dataclass(frozen=True)
class Verdict:
    """What a typed answer was worth. The message is Markdown.

    `carried` marks a wrong answer that follows correctly from the learner's earlier wrong one.
    """

    outcome: Outcome
    typed: str
    message: str = ""
    mistake: str | None = None
    value: float | None = None
    carried: bool = False
    difference: tuple[Edit, ...] = ()


@dataclass(frozen=True)
class Figure:
    """A plot's numbers. A curve is None where it has no real value."""

    x_label: str
    xs: list[float]
    curves: dict[str, list[float | None]]
    marks: dict[str, float]
