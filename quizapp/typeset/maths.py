"""LaTeX formulas as terminal text."""

from collections.abc import Mapping


def inline(latex: str, macros: Mapping[str, str]) -> str:
    return " ".join(latex.split())


def display(latex: str, width: int, macros: Mapping[str, str]) -> list[str]:
    return [inline(latex, macros)]


def problems(latex: str, macros: Mapping[str, str]) -> list[str]:
    return [] if latex.count("{") == latex.count("}") else ["unbalanced braces in a formula"]
