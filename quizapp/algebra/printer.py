"""Write a tree out again, as text or LaTeX, with only the brackets that it needs."""

import re
from collections.abc import Callable
from enum import IntEnum

from quizapp.algebra.parser import COMPARISONS
from quizapp.algebra.symbols import name_to_latex
from quizapp.algebra.tree import Apply, Name, Node, Number, String


class _Binding(IntEnum):
    OR = 1
    AND = 2
    NOT = 3
    COMPARISON = 4
    SUM = 5
    PRODUCT = 6
    SIGN = 7
    POWER = 8
    ATOM = 9


_INFIX = {
    "or": _Binding.OR,
    "and": _Binding.AND,
    **dict.fromkeys(COMPARISONS, _Binding.COMPARISON),
    **dict.fromkeys("+-", _Binding.SUM),
    **dict.fromkeys("*/", _Binding.PRODUCT),
    "^": _Binding.POWER,
}
_BINDINGS = _INFIX | {"not": _Binding.NOT, "-x": _Binding.SIGN}
_LATEX_SIGNS = {"<=": r"\le", ">=": r"\ge", "==": "=", "!=": r"\ne", "and": r"\land", "or": r"\lor"}
_LATEX_FORMS = {
    "/": r"\frac{%s}{%s}",
    "sqrt": r"\sqrt{%s}",
    "cbrt": r"\sqrt[3]{%s}",
    "abs": r"\left|%s\right|",
    "floor": r"\lfloor %s \rfloor",
    "ceil": r"\lceil %s \rceil",
    "binomial": r"\binom{%s}{%s}",
    "pi": r"\pi",
    "e": "e",
}
_LATEX_FUNCTIONS = {
    "log10": r"\log_{10}",
    "log2": r"\log_{2}",
    "gamma": r"\Gamma",
    **{f"a{name}": rf"\arc{name}" for name in ("sin", "cos", "tan")},
    **{name: "\\" + name for name in ("exp", "log", "ln", "min", "max", "sinh", "cosh", "tanh")},
    **{name: "\\" + name for name in ("sin", "cos", "tan", "cot", "sec", "csc", "coth")},
}


def to_text(node: Node) -> str:
    """Text that reads back as the same expression."""
    match node:
        case Number(text=text) | Name(text):
            return text
        case String(text):
            return next(q[0] + text + q[1] for q in ('""', "''", "“”") if q[1] not in text)
        case Apply("pi" | "e" as constant, ()):
            return constant
        case Apply("-x", (operand,)):
            return "-" + _text(operand, _Binding.POWER)
        case Apply("not", (operand,)):
            return "not " + _text(operand, _Binding.NOT)
        case Apply("^", (base, exponent)):
            return f"{_text(base, _Binding.ATOM)}^{_text(exponent, _Binding.ATOM)}"
        case Apply("x[]", (items, index)):
            return f"{_text(items, _Binding.ATOM)}[{to_text(index)}]"
        case Apply(sign, (left, right)) if sign in _INFIX:
            return _infix(sign, sign, left, right, _text)
    listed = ", ".join(map(to_text, node.arguments))
    return f"[{listed}]" if node.operator == "[]" else f"{node.operator}({listed})"


def to_latex(node: Node) -> str:
    match node:
        case Number(text=text):
            return re.sub(r"[eE]\+?(.*)", r" \\times 10^{\1}", text)
        case Name(name):
            return name_to_latex(name)
        case String(text):
            return r"\text{" + re.sub(r"[\\{}$%&#_^~]", " ", text) + "}"
    form = _LATEX_FORMS.get(node.operator)
    if form and form.count("%s") == len(node.arguments):
        return form % tuple(map(to_latex, node.arguments))
    return _latex_operation(node)


def _latex_operation(node: Apply) -> str:
    match node:
        case Apply("-x", (Apply("-x") as operand,)):
            return "-" + _bracketed(to_latex(operand))
        case Apply("-x", (operand,)):
            return "-" + _latex(operand, _Binding.PRODUCT)
        case Apply("not", (operand,)):
            return r"\lnot " + _latex(operand, _Binding.ATOM)
        case Apply("*", (left, right)):
            return _latex_product(left, right)
        case Apply("^", (base, exponent)):
            return f"{_latex(base, _Binding.ATOM)}^{{{to_latex(exponent)}}}"
        case Apply("factorial", (operand,)):
            return _latex(operand, _Binding.ATOM) + "!"
        case Apply("root", (operand, degree)):
            return rf"\sqrt[{to_latex(degree)}]{{{to_latex(operand)}}}"
        case Apply("log", (operand, base)):
            return rf"\log_{{{to_latex(base)}}}{_bracketed(to_latex(operand))}"
        case Apply("x[]", (items, index)):
            return f"{{{_latex(items, _Binding.ATOM)}}}_{{{to_latex(index)}}}"
        case Apply(sign, (left, right)) if sign in _INFIX:
            return _infix(sign, _LATEX_SIGNS.get(sign, sign), left, right, _latex)
    listed = ", ".join(map(to_latex, node.arguments))
    if node.operator == "[]":
        return rf"\left[{listed}\right]"
    plain = r"\operatorname{" + node.operator.replace("_", r"\_") + "}"
    return _LATEX_FUNCTIONS.get(node.operator, plain) + _bracketed(listed)


def _latex_product(left: Node, right: Node) -> str:
    first, second = _latex(left, _Binding.PRODUCT), _latex(right, _Binding.PRODUCT)
    if second.startswith("-"):
        second = _bracketed(second)
    # Side by side, 2 and 3 would be 23, and 2 and 1/3 a mixed number.
    dotted = re.match(r"[0-9.]|\\frac|\\mathrm", second) or re.search(r"\\mathrm{[^{}]*}$", first)
    return rf"{first} \cdot {second}" if dotted else f"{first} {second}"


def _infix(
    sign: str, shown: str, left: Node, right: Node, write: Callable[[Node, int], str]
) -> str:
    binding = _INFIX[sign]
    first = write(left, binding + (binding is _Binding.COMPARISON))
    second = write(right, binding + 1)
    if second.startswith("-") and binding >= _Binding.SUM:
        second = write(right, _Binding.ATOM)
    return f"{first} {shown} {second}"


def _binding(node: Node) -> int:
    return _BINDINGS.get(node.operator, _Binding.ATOM) if isinstance(node, Apply) else _Binding.ATOM


def _text(node: Node, least: int) -> str:
    return to_text(node) if _binding(node) >= least else f"({to_text(node)})"


def _latex(node: Node, least: int) -> str:
    binding = _binding(node)
    if isinstance(node, Number) and "e" in node.text.lower():
        binding = _Binding.PRODUCT
    elif isinstance(node, Apply) and node.operator == "factorial":
        binding = _Binding.POWER
    return to_latex(node) if binding >= least else _bracketed(to_latex(node))


def _bracketed(latex: str) -> str:
    return rf"\left({latex}\right)"
