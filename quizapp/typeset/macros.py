"""Expands a deck's macros, and the shorthands that every deck has."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

from quizapp.typeset.chemistry import reaction_as_latex
from quizapp.typeset.formula import MalformedFormula
from quizapp.typeset.tokens import is_command, take_argument, tokenize, untokenize

MAX_EXPANSIONS = 1_000
MAX_TOKENS = 20_000

_SHORTHANDS = {
    "argmax": r"\operatorname*{argmax}",
    "argmin": r"\operatorname*{argmin}",
    "abs": r"\left|#1\right|",
    "norm": r"\left\|#1\right\|",
    "bra": r"\left\langle #1\right|",
    "ket": r"\left|#1\right\rangle",
    "pmod": r"\ (\operatorname{mod}\ #1)",
    "bm": r"\boldsymbol{#1}",
    "mathds": r"\mathbb{#1}",
    "mathbbm": r"\mathbb{#1}",
    "nicefrac": r"\frac{#1}{#2}",
    "sfrac": r"\frac{#1}{#2}",
    "ensuremath": "#1",
    "tag": r"\qquad\text{(#1)}",
}
_OPERATOR_COMMANDS = {r"\operatorname", r"\mathop", r"\mathrel", r"\mathbin"}
_STRUCTURE = {"&", r"\\", r"\middle"}


def expand(latex: str, macros: Mapping[str, str]) -> list[str]:
    """The formula's tokens. A macro's name may be given with or without its backslash."""
    pending = tokenize(latex)[::-1]
    tokens: list[str] = []
    expansions = 0
    while pending:
        token = pending.pop()
        replacement = _replacement(token, pending, macros) if is_command(token) else None
        if replacement is None:
            tokens.append(token)
            continue
        pending += reversed(replacement)
        expansions += 1
        if expansions > MAX_EXPANSIONS or len(tokens) + len(pending) > MAX_TOKENS:
            raise MalformedFormula(f"the macro {token} expands too far; does it use itself?")
    return tokens


def _replacement(command: str, pending: list[str], macros: Mapping[str, str]) -> list[str] | None:
    name = command[1:]
    definition = macros.get(command, macros.get(name, _SHORTHANDS.get(name)))
    if definition is None:
        if name != "ce":
            return None
        return tokenize(reaction_as_latex(untokenize(take_argument(pending, command))))
    body = _template(definition)
    arity = max((part for part in body if isinstance(part, int)), default=0)
    arguments = [take_argument(pending, command) for _ in range(arity)]
    tokens: list[str] = []
    for part in body:
        tokens += arguments[part - 1] if isinstance(part, int) else [part]
        if len(tokens) > MAX_TOKENS:
            break
    return ["{", *tokens, "}"] if _is_self_contained(body) else tokens


@lru_cache(maxsize=256)
def _template(definition: str) -> tuple[str | int, ...]:
    """A definition's tokens, with `#1` to `#9` as numbers."""
    parts: list[str | int] = []
    for before, token in pairwise(["", *tokenize(definition.strip())]):
        if before == "#" and token in "123456789":
            parts[-1] = int(token)
        else:
            parts.append(token)
    return tuple(parts)


def _is_self_contained(body: tuple[str | int, ...]) -> bool:
    r"""Such a body gets braces, so that `\frac\top\bottom` takes each macro whole."""
    if len(body) == 1:
        return isinstance(body[0], int)
    if not body or body[0] in _OPERATOR_COMMANDS:
        return False
    opened = sum(str(part).startswith(r"\begin{") or part == r"\left" for part in body)
    closed = sum(str(part).startswith(r"\end{") or part == r"\right" for part in body)
    return opened == closed and (opened > 0 or _STRUCTURE.isdisjoint(body))
