"""Notice an answer that only repeats the question's own expression."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from quizapp.algebra.display import show
from quizapp.algebra.errors import ExpressionError
from quizapp.algebra.functions import ALIASES
from quizapp.algebra.handwriting import tidy
from quizapp.algebra.numerals import number_readings
from quizapp.algebra.tree import Apply, Name, Node, Number, apply
from quizapp.algebra.values import Value
from quizapp.algebra.vocabulary import is_known
from quizapp.algebra.written import read_written

_LONGEST_PROMPT = 3000
_BREAK = re.compile(r"\$|`|\\[()\[\]]|\n|(?<![\w)])\*\*|\*\*(?![\w(-])")
_PUNCTUATION = re.compile(r"[=~?:;\"<>&]|[.,](?: |$)|_{2,}")
_WORD = re.compile(r"(?<![0-9_])[^\W\d_]+")
_JOINERS = ("x", "of")


def repeats(typed: Node, prompt: str, variables: tuple[str, ...] = ()) -> bool:
    """Whether the prompt holds this very expression, in any order of terms and factors."""
    return isinstance(typed, Apply) and shape(typed) in _shapes(prompt, variables)


def shape(node: Node, values: Mapping[str, Value] | None = None) -> str:
    """Text that is the same for two spellings of one expression, but not for a rearrangement."""
    if isinstance(node, Name):
        return show(values[node.name]) if values and node.name in values else node.name
    if not isinstance(node, Apply):
        return show(node.value) if isinstance(node, Number) else node.value
    if node.operator == "exp":
        return shape(apply("^", apply("e"), *node.arguments), values)
    if node.operator in ("+", "*"):
        parts = sorted(shape(part, values) for part in _operands(node, node.operator))
    else:
        parts = [shape(part, values) for part in node.arguments]
    return f"{ALIASES.get(node.operator, node.operator)}({','.join(parts)})"


def _operands(node: Node, operator: str) -> Iterator[Node]:
    if isinstance(node, Apply) and node.operator == operator:
        for argument in node.arguments:
            yield from _operands(argument, operator)
    else:
        yield node


@lru_cache(maxsize=32)
def _shapes(prompt: str, variables: tuple[str, ...]) -> frozenset[str]:
    found = set()
    for fragment in _fragments(prompt[:_LONGEST_PROMPT], variables):
        for text in [fragment] if variables else number_readings(fragment):
            with suppress(ExpressionError):
                found.add(shape(read_written(text, variables)))
    return frozenset(found)


def _fragments(prompt: str, variables: tuple[str, ...]) -> Iterator[str]:
    """The stretches of the prompt that lie between words of prose."""

    def cut(word: re.Match[str]) -> str:
        joins = not variables and word[0] in _JOINERS
        return word[0] if joins or is_known(word[0], variables) else ";"

    for stretch in _BREAK.split(prompt):
        for fragment in _PUNCTUATION.split(_WORD.sub(cut, tidy(stretch))):
            if trimmed := re.sub(r"^(?:[\s)}\]]|of )+|(?:[\s({\[]| of)+$", "", fragment):
                yield trimmed
