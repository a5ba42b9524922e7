"""Whether two formulas are equal, judged at fixed points in high precision."""

from collections.abc import Mapping
from typing import Any

from quizapp.algebra.errors import ExpressionError
from quizapp.algebra.precise import Calculation, Point, Undefined, mp
from quizapp.algebra.sampling import PRECISION, Domain, samples
from quizapp.algebra.tree import Node, Number, names, operators, walk
from quizapp.algebra.values import Real, Value, number

Ranges = Mapping[str, tuple[Real, Real] | None]

_GUARD_BITS = 24
_FLOAT_BITS = 44
_MOST_EXTRA_BITS = 1500
_MOST_LANDMARKS = 4
_KINKS = {"abs", "sign", "min", "max", "floor", "ceil"}


def equivalent(
    candidate: Node, reference: Node, ranges: Ranges, values: Mapping[str, Value]
) -> bool:
    """Whether the candidate equals the reference wherever the reference is real.

    The candidate may pass through complex numbers, so log(a) - log(b) equals log(a / b) for
    negative a and b too. `values` fixes names that are not variables.
    """
    domain = _domain(candidate, reference, ranges, values)
    points = samples(reference, domain)
    rough = any(isinstance(value, float) for _, value in domain.fixed)
    outcomes = []
    with mp.workprec(PRECISION):
        for point, wanted in points:
            outcomes.append(_agree(candidate, reference, point, wanted, rough))
            if outcomes[-1] is False:
                return False
        if not any(outcomes) and not _has_value(candidate, points[0][0]):
            raise ExpressionError("That has no value, or one too large to work out.")
        if 2 * outcomes.count(True) < len(points):
            return False
        return rough or _hides_nothing(candidate, reference, points[outcomes.index(True)][0])


def _domain(
    candidate: Node, reference: Node, ranges: Ranges, values: Mapping[str, Value]
) -> Domain:
    used = sorted(names(candidate) | names(reference))
    fixed = {n: number(values[n], n) for n in used if n in values}
    spans = {name: (float(min(span)), float(max(span))) for name, span in ranges.items() if span}
    functions = operators(candidate) | operators(reference)
    sources = (reference, candidate) if functions & _KINKS else (reference,)
    constants = [p.value for source in sources for p in walk(source) if isinstance(p, Number)]
    landmarks = sorted({float(c) for c in (*constants, *fixed.values()) if 9 <= c < 1e30})
    return Domain(
        variables=tuple((name, spans.get(name)) for name in used if name not in fixed),
        fixed=tuple(fixed.items()),
        landmarks=tuple(landmarks[-_MOST_LANDMARKS:]),
        signed="abs" in operators(reference),
        kinked=bool(functions & _KINKS) or any(low < 0 for low, _ in spans.values()),
        stepped=bool(functions & {"floor", "ceil"}),
    )


def _agree(candidate: Node, reference: Node, point: Point, wanted: Any, rough: bool) -> bool | None:
    """None where the point cannot tell: no value, or too much lost to cancellation."""
    trusted = _FLOAT_BITS if rough else mp.prec - _GUARD_BITS
    slack = mp.ldexp(1, -trusted)
    try:
        found = Calculation(point).value(candidate)
        gap = abs(found - wanted)
        if gap <= slack * abs(wanted):
            return True
        noise = abs(Calculation(point, shake=slack).value(candidate) - found)
        noise += abs(Calculation(point, shake=slack).value(reference) - wanted)
    except Undefined:
        return None
    if gap > 100 * noise:
        return False
    return True if noise < mp.sqrt(slack) * max(1, abs(wanted)) else None


def _has_value(formula: Node, point: Point) -> bool:
    try:
        Calculation(point).value(formula)
    except Undefined:
        return False
    return True


def _hides_nothing(candidate: Node, reference: Node, point: Point) -> bool:
    """Compare once more, with enough digits to see the smallest term beside the largest."""
    ours, theirs = Calculation(point), Calculation(point)
    ours.value(reference)
    theirs.value(candidate)
    if theirs.spread > 2 * ours.spread + _MOST_EXTRA_BITS:
        return False
    spread = max(ours.spread, theirs.spread)
    if spread < PRECISION // 2:
        return True
    with mp.workprec(PRECISION + min(spread, _MOST_EXTRA_BITS)):
        try:
            wanted = Calculation(point).value(reference)
        except Undefined:
            return True
        return _agree(candidate, reference, point, wanted, rough=False) is not False
