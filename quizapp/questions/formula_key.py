"""Builds the key to a question answered with a formula."""

import math
from collections.abc import Mapping
from contextlib import suppress

from quizapp.algebra.errors import ExpressionError
from quizapp.algebra.evaluate import evaluate
from quizapp.algebra.tree import Name, Node, names
from quizapp.algebra.values import Real, describe, is_number
from quizapp.decks.entries import Prompt
from quizapp.decks.faults import KeyPath
from quizapp.questions.formula_grading import parse_formula
from quizapp.questions.inserts import bare
from quizapp.questions.keys import Foreseen, FormulaKey, foreseen
from quizapp.questions.scope import DrawError, Scope
from quizapp.questions.substitution import replaced

Ranges = Mapping[str, tuple[Real, Real] | None]


def formula_key(prompt: Prompt, source: str, scope: Scope) -> FormulaKey:
    variables = _ranges(prompt, scope)
    formula = _read(source, variables, scope, ("formula",))
    wrong = [
        _read(mistake.formula or "", variables, scope, ("mistakes", position, "formula"))
        for position, mistake in enumerate(prompt.mistakes)
    ]
    used = names(formula).union(*map(names, wrong)) - variables.keys()
    constants = {name: _constant(name, scope) for name in sorted(used) if name in scope.values}
    for earlier in scope.solved.values():
        if isinstance(earlier, FormulaKey):
            variables = {**{n: r for n, r in earlier.variables.items() if n in used}, **variables}
    variables = {**dict.fromkeys(sorted(names(formula) - constants.keys())), **variables}
    mistakes: list[Foreseen[Node]] = []
    for position, node in enumerate(wrong):
        others = [formula, *(mistake.value for mistake in mistakes)]
        if not constants or not any(_same(node, other, variables, constants) for other in others):
            mistakes.append(foreseen(node, prompt.mistakes[position], position))
    clashes = len(wrong) - len(mistakes)
    return FormulaKey(
        formula, variables, constants, tuple(mistakes), distractors={}, clashes=clashes
    )


def _ranges(prompt: Prompt, scope: Scope) -> Ranges:
    if not isinstance(prompt.variables, dict):
        return dict.fromkeys(prompt.variables)
    ranges: dict[str, tuple[Real, Real] | None] = dict.fromkeys(prompt.variables)
    for name, ends in prompt.variables.items():
        if ends:
            low, high = (scope.number(end, ("variables", name)) for end in ends)
            if not -1e300 < low < high < 1e300:
                raise DrawError(("variables", name), "A range goes from low to high, as in [0, 1].")
            ranges[name] = low, high
    return ranges


def _read(source: str, variables: Ranges, scope: Scope, keys: KeyPath) -> Node:
    """The formula, with the name of an earlier part that is a formula written out."""
    known = [name for name in (*scope.values, *scope.solved) if name not in variables]
    earlier: dict[Node, Node] = {
        Name(name): key.formula
        for name, key in scope.solved.items()
        if isinstance(key, FormulaKey) and name not in variables
    }
    try:
        formula = parse_formula(bare(source), variables, dict.fromkeys(known))
        return replaced(formula, earlier) if earlier else formula
    except ExpressionError as error:
        raise DrawError(keys, str(error)) from None


def _constant(name: str, scope: Scope) -> Real:
    if is_number(value := scope.values[name]):
        return value
    raise DrawError(
        ("formula",), f"A formula needs '{name}' to be a number, not {describe(value)}."
    )


def _same(first: Node, second: Node, variables: Ranges, constants: Mapping[str, Real]) -> bool:
    """One point in floats tells most formulas apart, and spares the full comparison."""
    point = dict(constants)
    for index, name in enumerate(sorted((names(first) | names(second)) - constants.keys())):
        low, high = variables.get(name) or (0, 1)
        point[name] = low + (high - low) * ((0.37 + 0.618 * index) % 1)
    with suppress(ExpressionError, OverflowError):
        a, b = evaluate(first, point), evaluate(second, point)
        if is_number(a) and is_number(b) and not math.isclose(a, b, rel_tol=1e-6, abs_tol=1e-9):
            return False
    from quizapp.algebra.equivalence import equivalent

    with suppress(ExpressionError):
        return equivalent(first, second, variables, constants)
    return False
