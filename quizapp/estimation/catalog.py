"""The estimation core under the names that decks call.

Every function takes floats and lists of floats, and raises ValueError where there is no answer.
A list given for a number is worked through element by element.
"""

import inspect
from collections.abc import Callable
from functools import wraps
from types import ModuleType
from typing import Any

from quizapp.estimation import bernoulli, categorical, exponential, gaussian, poisson, ridge
from quizapp.estimation.distributions import Distribution

Function = Callable[..., Any]

_LIST_PARAMETERS = {"xs", "ys", "counts", "alphas", "shares"}
_NUMBER = (int, float)


def _summary(build: Callable[..., Distribution], name: str) -> Function:
    @wraps(build)
    def summary(*arguments: Any) -> Any:
        return getattr(build(*arguments), name)()

    return summary


def _density(build: Callable[..., Distribution]) -> Function:
    def density(x: float, *arguments: Any) -> float:
        return build(*arguments).density(x)

    x = inspect.Parameter("x", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    signature = inspect.Signature([x, *inspect.signature(build).parameters.values()])
    vars(density)["__signature__"] = signature
    return density


def _posterior_functions(name: str, model: ModuleType) -> dict[str, Function]:
    return {
        f"{name}_mle": model.mle,
        f"{name}_map": _summary(model.posterior, "mode"),
        f"{name}_posterior_mean": _summary(model.posterior, "mean"),
        f"{name}_posterior_sd": _summary(model.posterior, "sd"),
        f"{name}_likelihood": _density(model.likelihood),
        f"{name}_posterior": _density(model.posterior),
    }


def _model_functions(name: str, model: ModuleType) -> dict[str, Function]:
    return _posterior_functions(name, model) | {
        f"{name}_log_likelihood": model.log_likelihood,
        f"{name}_prior": _density(model.prior),
        f"{name}_prior_mode": _summary(model.prior, "mode"),
        f"{name}_prior_weight": model.prior_weight,
    }


def _for_decks(function: Function) -> Function:
    """Check the arguments' number and kinds, and spread lists over parameters that are numbers."""
    names = list(inspect.signature(function).parameters)
    lists = {index for index, name in enumerate(names) if name in _LIST_PARAMETERS}
    numbers = [index for index in range(len(names)) if index not in lists]

    @wraps(function)
    def call(*arguments: Any) -> Any:
        if len(arguments) != len(names):
            raise ValueError(f"expected ({', '.join(names)}), but got {len(arguments)} values")
        for index in lists:
            if isinstance(arguments[index], _NUMBER):
                raise ValueError(f"{names[index]} must be a list, such as [2, 5, 3]")
        spread = [index for index in numbers if not isinstance(arguments[index], _NUMBER)]
        if not spread:
            return function(*arguments)
        if len({len(arguments[index]) for index in spread}) > 1:
            raise ValueError(f"{' and '.join(names[i] for i in spread)} must be equally long")
        return _elementwise(function, lists, arguments)

    return call


def _elementwise(function: Function, whole: set[int], arguments: tuple[Any, ...]) -> Any:
    import numpy as np  # Slow to import, and calls on plain numbers never need it.

    # An infinite density at an edge is a result, not a floating-point accident.
    with np.errstate(all="ignore"):
        return np.vectorize(function, otypes=[float], excluded=whole)(*arguments)


_PLAIN: dict[str, Function] = {
    **_model_functions("bernoulli", bernoulli),
    **_model_functions("gaussian", gaussian),
    **_model_functions("poisson", poisson),
    **_model_functions("exponential", exponential),
    "gaussian_variance_mle": gaussian.variance_mle,
    "gaussian_variance_bias": gaussian.variance_bias,
    "categorical_log_likelihood": categorical.log_likelihood,
    "categorical_mle": categorical.mle,
    "categorical_map": categorical.posterior_mode,
    "categorical_posterior_mean": categorical.posterior_mean,
    **_posterior_functions("ridge", ridge),
    "ridge_slope": ridge.slope,
    "ridge_penalty": ridge.penalty,
}

FUNCTIONS: dict[str, Function] = {name: _for_decks(function) for name, function in _PLAIN.items()}
