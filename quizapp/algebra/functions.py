"""Every operator and function by name, and how each meets lists."""

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, wraps
from inspect import Parameter, signature
from typing import Any

from quizapp.algebra import arithmetic, lists
from quizapp.algebra.arithmetic import cos, divide, sin
from quizapp.algebra.distributions import DISTRIBUTIONS
from quizapp.algebra.draws import DRAWS
from quizapp.algebra.errors import ExpressionError
from quizapp.algebra.limits import MAX_PARAMETER
from quizapp.algebra.values import Real, Value, exact, number, snapped, truth, whole_number
from quizapp.suggest import did_you_mean

CONSTANTS: dict[str, Value] = {
    "pi": math.pi,
    "π": math.pi,
    "e": math.e,
    "true": True,
    "false": False,
}
ALIASES = {
    "ln": "log",
    "choose": "binomial",
    **{f"arc{name}": f"a{name}" for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")},
}


@dataclass(frozen=True)
class Function:
    """`numeric` ones take single numbers, `elementwise` ones are mapped over lists."""

    run: Callable[..., Any]
    numeric: bool = False
    elementwise: bool = False
    random: bool = False
    cost: int = 1
    iterative: bool = False

    def steps(self, arguments: Sequence[Value]) -> int:
        """The work of one call. Series take longer as their parameters grow."""
        if not self.iterative:
            return self.cost
        largest = max(math.fabs(number(argument, "")) for argument in arguments)
        return self.cost * (1 + math.isqrt(int(min(largest, MAX_PARAMETER))) // 20)


def _compared(sign: str, holds: Callable[[Real, Real], bool]) -> Function:
    def run(a: Value, b: Value) -> bool:
        if sign in ("==", "!=") and (isinstance(a, str) or isinstance(b, str)):
            return (a == b) == (sign == "==")
        return holds(exact(number(a, sign)), exact(number(b, sign)))

    return Function(run, elementwise=True)


def _summary(name: str, summarise: Callable[[list[Real]], Any], fewest: int) -> Function:
    def run(first: Value, *others: Value) -> Any:
        items = [x for a in (first, *others) for x in (a if isinstance(a, list) else [a])]
        if len(items) < fewest:
            raise ExpressionError(f"'{name}' needs {fewest} or more values, not {len(items)}.")
        return summarise([number(item, name) for item in items])

    return Function(run, cost=3 if fewest > 1 else 1)


def _through_floats(function: Callable[..., float], cost: int) -> Function:
    @wraps(function)
    def run(*arguments: Real) -> Real:
        return snapped(float(function(*map(float, arguments))))

    return Function(run, numeric=True, elementwise=True, cost=cost, iterative=cost > 2)


_ON_NUMBERS: dict[str, Callable[..., Real]] = {
    "+": arithmetic.add,
    "-": arithmetic.subtract,
    "*": operator.mul,
    "/": divide,
    "^": arithmetic.power,
    "-x": operator.neg,
    "pi": lambda: math.pi,
    "e": lambda: math.e,
    "sqrt": lambda x: arithmetic.root(x),
    "cbrt": lambda x: arithmetic.root(x, 3),
    "root": arithmetic.root,
    "log": arithmetic.log,
    "log10": lambda x: arithmetic.log(x, 10),
    "log2": lambda x: arithmetic.log(x, 2),
    "sin": sin,
    "cos": cos,
    "tan": lambda x: divide(sin(x), cos(x)),
    "cot": lambda x: divide(cos(x), sin(x)),
    "sec": lambda x: divide(1, cos(x)),
    "csc": lambda x: divide(1, sin(x)),
    "coth": lambda x: 1 / math.tanh(x),
    "sech": lambda x: 1 / math.cosh(x),
    "csch": lambda x: 1 / math.sinh(x),
    "abs": abs,
    "sign": lambda x: (x > 0) - (x < 0),
    "floor": lambda x: math.floor(exact(x)),
    "ceil": lambda x: math.ceil(exact(x)),
    "round": arithmetic.rounded,
    "mod": lambda a, b: exact(a) % exact(b),
    "gcd": lambda a, b: math.gcd(whole_number(a, "gcd"), whole_number(b, "gcd")),
    "lcm": lambda a, b: math.lcm(whole_number(a, "lcm"), whole_number(b, "lcm")),
    "factorial": arithmetic.factorial,
    "gamma": lambda x: arithmetic.factorial(x - 1),
    "binomial": arithmetic.binomial,
}
_ON_NUMBERS |= {
    name: getattr(math, name)
    for name in (
        *("exp", "asin", "acos", "atan", "atan2", "erf", "degrees", "radians"),
        *("sinh", "cosh", "tanh", "asinh", "acosh", "atanh"),
    )
}
_DRAW_COSTS = {"normal": 4, "exponential": 4, "poisson": 10, "binomial_sample": 10}
_DISTRIBUTION_COSTS = {"cdf": 10, "quantile": 100}

BUILT_IN: dict[str, Function] = {
    **{name: Function(run, numeric=True, elementwise=True) for name, run in _ON_NUMBERS.items()},
    **{
        name: Function(run, random=True, cost=_DRAW_COSTS.get(name, 1))
        for name, run in DRAWS.items()
    },
    **{
        name: _through_floats(run, _DISTRIBUTION_COSTS.get(name.partition("_")[2], 2))
        for name, run in DISTRIBUTIONS.items()
    },
    "<": _compared("<", operator.lt),
    "<=": _compared("<=", operator.le),
    ">": _compared(">", operator.gt),
    ">=": _compared(">=", operator.ge),
    "==": _compared("==", operator.eq),
    "!=": _compared("!=", operator.ne),
    "not": Function(lambda a: not truth(a, "not"), elementwise=True),
    "and": Function(lambda a, b: truth(a, "and") and truth(b, "and"), elementwise=True),
    "or": Function(lambda a, b: truth(a, "or") or truth(b, "or"), elementwise=True),
    "if": Function(lambda condition, a, b: a if truth(condition, "if") else b, elementwise=True),
    "[]": Function(lists.build),
    "x[]": Function(lists.item),
    "len": Function(lambda xs: len(lists.as_list(xs, "len"))),
    "all": Function(lambda xs: all(truth(x, "all") for x in lists.as_list(xs, "all"))),
    "any": Function(lambda xs: any(truth(x, "any") for x in lists.as_list(xs, "any"))),
    "sum": _summary("sum", lists.total, 0),
    "prod": _summary("prod", lists.product, 0),
    "sort": _summary("sort", sorted, 0),
    "min": _summary("min", min, 1),
    "max": _summary("max", max, 1),
    "mean": _summary("mean", lists.mean, 1),
    "median": _summary("median", lists.median, 1),
    "var": _summary("var", lists.variance, 2),
    "sd": _summary("sd", lists.deviation, 2),
}


@cache
def find(name: str, count: int) -> Function:
    """The function that a call with this many arguments means."""
    target = "binomial_sample" if (name, count) == ("binomial", 3) else ALIASES.get(name, name)
    function = BUILT_IN.get(target) or _estimator(name)
    parameters = list(signature(function.run).parameters.values())[function.random :]
    _check_count(name, parameters, count)
    return function


def _estimator(name: str) -> Function:
    from quizapp.algebra.estimators import ESTIMATORS

    if name not in ESTIMATORS:
        known = [other for other in (*BUILT_IN, *ALIASES, *ESTIMATORS) if other.isidentifier()]
        raise ExpressionError(f"There is no function '{name}'.{did_you_mean(name, known)}")
    return Function(ESTIMATORS[name], cost=10)


def _check_count(name: str, parameters: Sequence[Parameter], count: int) -> None:
    named = [p for p in parameters if p.kind is not p.VAR_POSITIONAL]
    fewest = sum(p.default is p.empty for p in named)
    if len(named) < len(parameters):
        if count < fewest:
            raise ExpressionError(f"'{name}' needs at least one value.")
    elif not fewest <= count <= len(named):
        wanted = str(fewest) if fewest == len(named) else f"{fewest} to {len(named)}"
        usage = f"{name}({', '.join(p.name for p in named)})"
        noun = "value" if wanted == "1" else "values"
        raise ExpressionError(f"{usage} takes {wanted} {noun}, not {count}.")
