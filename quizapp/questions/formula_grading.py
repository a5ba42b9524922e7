"""Grade a typed formula."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from types import MappingProxyType

from quizapp.algebra import working
from quizapp.algebra.errors import ExpressionError, LimitError
from quizapp.algebra.handwriting import tidy
from quizapp.algebra.limits import MAX_TYPED_LENGTH
from quizapp.algebra.numerals import separator_readings
from quizapp.algebra.printer import to_latex
from quizapp.algebra.tree import Node, apply, names, whole
from quizapp.algebra.values import Real, Value
from quizapp.algebra.vocabulary import words_as_variables
from quizapp.algebra.written import read_written
from quizapp.questions import echo
from quizapp.questions.question import Outcome, Verdict
from quizapp.questions.remarks import RECIPROCAL, WRONG_SIGN, unreadable

_NO_VALUES: Mapping[str, Value] = MappingProxyType({})
_UNFINISHED = re.compile(r"[\s+*/^=_,({\[-]+$")


def parse_formula(text: str, variables: Collection[str] = (), given: Collection[str] = ()) -> Node:
    """Read an author's formula, which may be written in any way that a learner's may.

    With no `variables`, every word that is not a function, `e`, `pi` or `given` is one.
    """
    return _parse_formula(text, tuple(variables), tuple(given))


@lru_cache(maxsize=1024)
def _parse_formula(text: str, variables: tuple[str, ...], given: tuple[str, ...]) -> Node:
    if len(text) > MAX_TYPED_LENGTH:
        raise LimitError(f"A formula can have at most {MAX_TYPED_LENGTH} characters.")
    *labels, formula = working.split_at_equals(tidy(text))
    if len(labels) > 1 or not all(map(working.could_be_label, labels)):
        raise ExpressionError("A formula is one side of an equation, such as k / n.")
    return read_written(formula, given + (variables or words_as_variables(formula, given)))


def reading(typed: str, variables: Collection[str]) -> str | None:
    """LaTeX for how the input is read so far, with open brackets closed. None if it cannot be."""
    with suppress(ExpressionError):
        text = _UNFINISHED.sub("", working.links(typed)[-1])
        closers = []
        for character in text:
            if character in "([{":
                closers.append(")]}"["([{".index(character)])
            elif closers and character == closers[-1]:
                closers.pop()
        return to_latex(_read(text + "".join(reversed(closers)), tuple(variables)))
    return None


def grade_formula(
    typed: str,
    expected: Node,
    variables: Mapping[str, tuple[Real, Real] | None],
    mistakes: Sequence[tuple[Node, str, str]] = (),
    prompt: str = "",
    values: Mapping[str, Value] = _NO_VALUES,
) -> Verdict:
    """Judge the answer. `values` are the drawn numbers that the author's formulas name."""
    from quizapp.algebra.equivalence import equivalent

    def equal(candidate: Node, reference: Node = expected) -> bool:
        return equivalent(candidate, reference, variables, values)

    if not typed.strip():
        return Verdict(Outcome.WRONG, typed)
    used = set(variables).union(names(expected), *(names(m[0]) for m in mistakes))
    known = tuple(sorted(used - set(values)))
    try:
        chain = _read_chain(typed, known)
    except ExpressionError as error:
        return unreadable(typed, str(error))
    answer = chain[-1]
    authors = echo.shape(expected, values)
    echoed = echo.shape(answer) != authors and echo.repeats(answer, prompt, known)
    try:
        right = equal(answer)
        if right and not echoed:
            if all(map(equal, chain[:-1])):
                return Verdict(Outcome.RIGHT, typed)
            return Verdict(Outcome.WRONG, typed, "The two sides are not equal.")
    except ExpressionError as error:
        return unreadable(typed, str(error))
    for formula, name, say in () if right else mistakes:
        with suppress(ExpressionError):
            if equal(answer, formula):
                return Verdict(Outcome.WRONG, typed, say, name)
    if echoed:
        return unreadable(typed, "That is the question's own expression. Work it out.")
    with suppress(ExpressionError):
        meant = _read(working.links(typed)[-1], known, tight=True)
        if meant != answer and equal(meant):
            return unreadable(typed, "That can be read in two ways. Add brackets.")
    with suppress(ExpressionError):
        for undone, name, say in _slips(answer):
            if equal(undone):
                return Verdict(Outcome.WRONG, typed, say, name)
    return Verdict(Outcome.WRONG, typed)


def _slips(answer: Node) -> Iterator[tuple[Node, str, str]]:
    """The answer with each common slip undone."""
    yield apply("-x", answer), *WRONG_SIGN
    yield apply("/", whole(1), answer), *RECIPROCAL


def _read_chain(typed: str, variables: tuple[str, ...]) -> list[Node]:
    """Each link in `p = k/n = 1 - (n-k)/n`, less the labels in front."""
    *leading, last = working.links(typed)
    if leading and working.is_bare_name(leading[0]):
        del leading[0]
    chain: list[Node] = []
    for link in leading:
        try:
            chain.append(_read(link, variables))
        except ExpressionError as error:
            if chain or isinstance(error, LimitError) or not working.could_be_label(link):
                raise
    return [*chain, _read(last, variables)]


def _read(text: str, variables: tuple[str, ...], *, tight: bool = False) -> Node:
    *likelier, last = separator_readings(text)
    for spelling in likelier:
        with suppress(ExpressionError):
            return read_written(spelling, variables, tight=tight)
    return read_written(last, variables, tight=tight)
