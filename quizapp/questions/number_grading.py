"""Grade a typed number."""

import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from quizapp.algebra import working
from quizapp.algebra.errors import ExpressionError, LimitError
from quizapp.algebra.evaluate import evaluate
from quizapp.algebra.numerals import Written, as_written, number_readings
from quizapp.algebra.tree import Apply, Node, Number
from quizapp.algebra.values import TOO_LARGE, Exact, Value, absolute
from quizapp.algebra.written import read_written
from quizapp.questions import echo
from quizapp.questions.precision import Precision, accepts, as_exact, is_rounding, margin, shown
from quizapp.questions.question import Outcome, Verdict
from quizapp.questions.remarks import RECIPROCAL, WRONG_SIGN, unreadable
from quizapp.questions.units import without_unit

__all__ = ["Precision", "accepts", "grade_number", "margin", "shown"]

_PERCENTAGE = ("percentage for a proportion", "That is the percentage. Divide by 100, or add %.")
_PROPORTION = ("proportion for a percentage", "That is the proportion. Multiply by 100.")
_ROUNDING_NOTE = re.compile(
    r"(?i) ?\(?(?:to )?\b[0-9]+ ?(?:s\.? ?f|d\.? ?p|sig\w*\.? ?fig\w*|decimal(?:s| places?))\.?\)?$"
)
_RESTATED = re.compile(r"([0-9.,/%-]+) \(([0-9.,/% -]+)\)")


@dataclass(frozen=True)
class _Reading:
    """One way to take a typed number."""

    node: Node
    value: Exact
    written: Written | None

    def matches(self, expected: Value, precision: Precision) -> bool:
        return accepts(expected, self.value, precision, self.written)

    def rounds(self, expected: Value) -> bool:
        return is_rounding(expected, self.value, self.written)


def grade_number(
    typed: str,
    expected: Value,
    precision: Precision,
    unit: str | None = None,
    mistakes: Sequence[tuple[Value, str, str]] = (),
    prompt: str = "",
    authored: Node | None = None,
) -> Verdict:
    """Judge the answer. Each mistake is its value, its name and what to say."""
    if not typed.strip():
        return Verdict(Outcome.WRONG, typed)
    try:
        chain = _read_chain(typed, unit)
    except ExpressionError as error:
        advice = f" The unit is {unit}." if unit and "not a number" in str(error) else ""
        return unreadable(typed, f"{error}{advice}")
    target = as_exact(expected)
    own_work = [link for link in chain if not _is_echo(link[0], prompt, authored)]
    right = [r for link in own_work for r in link if r.matches(target, precision)]
    holds = all(
        any(r.matches(target, precision) or r.rounds(target) for r in link) for link in chain
    )
    ends_right = any(r.matches(target, precision) for r in chain[-1])
    if right and holds and ends_right:
        return Verdict(Outcome.RIGHT, typed, value=float(right[0].value))
    wrong = Verdict(Outcome.WRONG, typed, value=float(chain[-1][0].value))
    if ends_right and not holds:
        return replace(wrong, message="The result is right, but the working does not equal it.")
    for value, name, say in mistakes:
        if found := [r for r in chain[-1] if r.matches(value, precision)]:
            return replace(wrong, message=say, mistake=name, value=float(found[0].value))
    if not own_work:
        return unreadable(typed, "That is the question's own expression. Work it out.")
    if holds:
        ask = "That is rounded correctly, but too far. Give more digits."
        return replace(wrong, outcome=Outcome.TOO_COARSE, message=ask)
    for value, name, say in (*mistakes, *_slips(target, unit)):
        if any(r.matches(value, Precision()) or r.rounds(value) for r in chain[-1]):
            return replace(wrong, message=say, mistake=name)
    return wrong


def _slips(target: Exact, unit: str | None) -> Iterator[tuple[Value, str, str]]:
    """The wrong values that any question invites."""
    if not target:
        return
    yield -target, *WRONG_SIGN
    if unit == "%":
        yield Fraction(target, 100), *_PROPORTION
    elif not unit and absolute(target) <= 1:
        yield target * 100, *_PERCENTAGE
    # Near 1, a near miss would pass for the reciprocal.
    if absolute(absolute(target) - 1) > Fraction(1, 50):
        yield Fraction(1, target), *RECIPROCAL


def _is_echo(reading: _Reading, prompt: str, authored: Node | None) -> bool:
    if reading.written or not echo.repeats(reading.node, prompt):
        return False
    match reading.node:
        case Apply("/", (Number(), Number())) | Apply("/", (Apply("-x", (Number(),)), Number())):
            # An author who gives the answer as this fraction takes it to be worked out.
            return reading.node != authored
    return True


def _read_chain(typed: str, unit: str | None) -> list[list[_Reading]]:
    """The readings of each link in `p = 4/20 = 0.2`, less the labels in front."""
    *leading, last = working.links(typed)
    last = _ROUNDING_NOTE.sub("", last)
    if (restated := _RESTATED.fullmatch(last)) and re.search("[/%]", last):
        leading, last = [*leading, restated[1]], restated[2]
    chain: list[list[_Reading]] = []
    for link in leading:
        if not chain and link in ("e", "pi"):
            continue
        try:
            readings = _read(link, unit)
        except ExpressionError as error:
            if chain or isinstance(error, LimitError) or not working.could_be_label(link):
                raise
            continue
        # In `9/125 = 7.2%` the working is a proportion.
        scaled = [replace(r, value=r.value * 100, written=None) for r in readings if unit == "%"]
        chain.append(readings + scaled * last.endswith("%"))
    return [*chain, _read(last, unit)]


def _read(link: str, unit: str | None) -> list[_Reading]:
    if not link:
        raise ExpressionError("A number is missing.")
    if unit and unit != "%":
        link = without_unit(link, unit)
        if link.endswith("%"):
            raise ExpressionError("A percentage is not a number of that unit.")
    readings, errors = [], []
    for text in number_readings(link):
        try:
            readings.append(_reading(text, in_percent=unit == "%"))
        except ExpressionError as error:
            errors.append(error)
    if not readings:
        raise errors[-1]
    return readings


def _reading(text: str, *, in_percent: bool) -> _Reading:
    scale = 1
    if in_percent and "%" in text:
        text, scale = (text, 100) if "%" in text[:-1] else (text[:-1], 1)
    node = read_written(text)
    value = as_exact(evaluate(node, {})) * scale
    if absolute(value) > sys.float_info.max / 100:
        raise LimitError(TOO_LARGE)
    return _Reading(node, value, as_written(text))
