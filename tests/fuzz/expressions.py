"""Fuzz authors' expressions: python tests/fuzz/expressions.py -max_total_time=600 -timeout=10"""

import sys
from contextlib import suppress
from random import Random

import atheris

with atheris.instrument_imports(include=["quizapp"]):
    from quizapp.algebra.display import show
    from quizapp.algebra.errors import ExpressionError, LimitError
    from quizapp.algebra.estimators import ESTIMATORS
    from quizapp.algebra.evaluate import evaluate
    from quizapp.algebra.functions import BUILT_IN
    from quizapp.algebra.parser import parse
    from quizapp.algebra.printer import to_text

VALUES = {"n": 12, "k": 3, "x": 0.25, "xs": [1, 2, 4], "s": "heads"}
NUMBERS = ["0", "1", "-1", "0.5", "7", "1000", "1e-300", "1e300", "1e400", "pi", "[]", "[1, 2]"]
FUNCTIONS = [name for name in (*BUILT_IN, *ESTIMATORS) if name.isidentifier()]
SIGNS = [*"+-*/^<=!,()[]'", " and ", " or ", "not "]


def expression(data, depth=0):
    """Mostly well formed, since noise seldom gets past the parser."""
    kind = data.ConsumeIntInRange(0, 5 if depth < 5 else 1)
    if kind < 2:
        return data.PickValueInList([*NUMBERS, *VALUES])
    if kind == 2:
        return data.ConsumeUnicodeNoSurrogates(data.ConsumeIntInRange(1, 12))
    parts = [expression(data, depth + 1) for _ in range(data.ConsumeIntInRange(0, 6))]
    if kind == 3:
        return data.PickValueInList(SIGNS).join(parts)
    return f"{data.PickValueInList(FUNCTIONS)}({', '.join(parts)})"


def one_input(raw):
    try:
        node = parse(expression(atheris.FuzzedDataProvider(raw)))
    except ExpressionError:
        return
    with suppress(LimitError):
        assert to_text(parse(text := to_text(node))) == text
    with suppress(ExpressionError):
        show(evaluate(node, VALUES, Random(0)))


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
