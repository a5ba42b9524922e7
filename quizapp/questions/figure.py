"""Works out a card's `plot` from the values it was drawn with."""

import math
from dataclasses import replace

from quizapp.decks.entries import Plot
from quizapp.questions.question import Figure, Question
from quizapp.questions.scope import DrawError, Scope

POINTS = 161
LEARNER_MARK = "You"
MAX_WIDENING = 0.5
"""How far the range may grow to take in the learner's answer, as a share of its width."""

_PADDING = 0.04


def figure(question: Question, learner_value: float | None = None) -> Figure | None:
    """The card's plot, if it has one. `learner_value` is the answer given to the last step."""
    plot = question.card.entry.plot
    return None if plot is None else plotted(plot, question.scope, learner_value)


def plotted(
    plot: Plot, scope: Scope, learner_value: float | None = None, points: int = POINTS
) -> Figure:
    start, end = _real(scope, plot.start, "from"), _real(scope, plot.end, "to")
    if start >= end:
        raise DrawError(("plot", "to"), f"'to' ({end:g}) must be above 'from' ({start:g}).")
    marks = {
        _label(scope, "marks", label): _real(scope, source, "marks", label)
        for label, source in plot.marks.items()
    }
    if learner_value is not None and _answer_is_marked(scope, marks):
        reach, padding = MAX_WIDENING * (end - start), _PADDING * (end - start)
        if start - reach <= learner_value <= end + reach:
            marks[LEARNER_MARK] = learner_value
            start = learner_value - padding if learner_value < start else start
            end = learner_value + padding if learner_value > end else end
    xs = [start + (end - start) * i / (points - 1) for i in range(points - 1)] + [end]
    curves = {_label(scope, "curves", name): _curve(plot, name, scope, xs) for name in plot.curves}
    return Figure(plot.x, xs, curves, marks)


def _real(scope: Scope, source: str, *keys: str) -> float:
    try:
        return float(scope.number(source, ("plot", *keys)))
    except OverflowError:
        raise DrawError(("plot", *keys), "This is too large to plot.") from None


def _label(scope: Scope, group: str, label: str) -> str:
    return scope.fill(label, ("plot", group, label))


def _answer_is_marked(scope: Scope, marks: dict[str, float]) -> bool:
    """Only then is the answer known to be a place on the x axis."""
    answer = scope.values.get("answer")
    if answer is None or isinstance(answer, (str, list)):
        return False
    return any(math.isclose(mark, answer, rel_tol=1e-9) for mark in marks.values())


def _curve(plot: Plot, label: str, scope: Scope, xs: list[float]) -> list[float | None]:
    values = dict(scope.values)
    at_x = replace(scope, values=values)
    ys: list[float | None] = []
    failures = []
    for values[plot.x] in xs:
        try:
            ys.append(_real(at_x, plot.curves[label], "curves", label))
        except DrawError as error:
            ys.append(None)
            failures.append(error)
    if len(failures) == len(xs):
        raise failures[len(xs) // 2]
    return ys
