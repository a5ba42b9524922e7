"""What a deck file holds. Field names are the file's keys, and scalars stay as they were typed."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

FORMAT = 1

Texts = tuple[str, ...]
"""Written as a list, or as a lone value that stands for a list of one."""

Spelling = Literal["strict", "lenient"]


class _Keys(Struct, kw_only=True, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Mistake(_Keys, kw_only=True, frozen=True):
    """A wrong answer that the author foresaw, and what to tell whoever gives it."""

    name: str | None = None
    number: str | None = None
    formula: str | None = None
    answer: Texts = ()
    say: str


class Examples(_Keys, kw_only=True, frozen=True):
    """Typed answers whose verdicts `quizapp check` confirms."""

    right: Texts = ()
    wrong: Texts = ()


class Plot(_Keys, kw_only=True, frozen=True):
    """Curves and vertical marks, each a label and an expression."""

    x: str
    start: str = field(name="from")
    end: str = field(name="to")
    curves: dict[str, str] = {}
    marks: dict[str, str] = {}
    show: Literal["question", "solution"] = "solution"


class Prompt(_Keys, kw_only=True, frozen=True):
    """A question and how its typed answer is judged."""

    question: str | None = None
    answer: Texts = ()
    number: str | None = None
    formula: str | None = None
    distractors: Texts = ()
    variables: Texts | dict[str, tuple[str, str] | None] = ()
    unit: str | None = None
    digits: Annotated[int, Meta(ge=1, le=15)] | None = None
    decimals: Annotated[int, Meta(ge=0, le=15)] | None = None
    tolerance: str | None = None
    spelling: Spelling | None = None
    mistakes: tuple[Mistake, ...] = ()
    tests: Examples | None = None
    hint: str | None = None
    solution: str | None = None


class Part(Prompt, kw_only=True, frozen=True):
    """One step of a problem. Later parts may use its name."""

    name: str


class Entry(Prompt, kw_only=True, frozen=True):
    """One item under `cards:`. It makes one card, or several if reversed or a cloze."""

    id: str | None = None
    front: str | None = None
    back: str | None = None
    reverse: bool = False
    cloze: str | None = None
    given: dict[str, str] = {}
    require: Texts = ()
    parts: tuple[Part, ...] = ()
    plot: Plot | None = None
    typed: bool | None = None
    revision: Annotated[int, Meta(ge=0)] = 0
    family: str | None = None
    tags: Texts = ()


class Deck(_Keys, kw_only=True, frozen=True):
    """A quizapp deck."""

    format: int = FORMAT
    name: str | None = None
    title: str | None = None
    description: str | None = None
    tags: Texts = ()
    typed: bool | None = None
    spelling: Spelling | None = None
    macros: dict[str, str] = {}
    lesson: str | None = None
    cards: tuple[Entry, ...] = ()
