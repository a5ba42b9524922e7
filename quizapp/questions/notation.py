"""Sets a value into the text around it as a person would, so that it cannot be misread."""

import re
from typing import Literal, NamedTuple

from quizapp.questions.inserts import Setting

_CONTEXT = 200
"""How many characters before a value can bear on how it is written."""

_POWER_NEXT = re.compile(r"\s*\^|[²³]|\s*\*\*\s*\d")
_ALONE_IN_GROUP = re.compile(r"(?<![_^])\{\s*\Z")
_PLUS = re.compile(r"[^\s+][ \t]*\+(\s*)\Z")
_MATHS_PLUS = re.compile(r"[^\s^_]\s*\+(\s*)\Z")
_TEXT_OPERATOR = re.compile(r"(?:[^\s-][ \t]*-|[−×·÷±/]|[\d)]\*|\S +\*+ )[ \t]*\Z|(?<![^\s(])-\Z")
_FUNCTIONS = r"log|ln|exp|(?:arc)?(?:sin|cos|tan)h?|sec|csc|cot"
_MATHS_OPERATOR = re.compile(rf"(?:[-−×·÷*/]|\\(?:cdot|times|div|pm|mp|ast|{_FUNCTIONS}))\s*\Z")
_DIVISION = re.compile(r"(?:[/÷]|\\div)\s*\Z")
_THIN_SPACES = r"(?:\s|\\[,!])*"
_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_ARGUMENT = re.compile(
    rf"(?:[_^]|\\sqrt(?:\[[^]]*\])?|\\[dtc]?(?:frac|binom)\s*(?:{_GROUP}|\w)?)\s*\Z"
)
_GREEK = "alpha|beta|gamma|theta|lambda|sigma|tau|omega|phi|pi"
# After these a value starts afresh: \sum_{i=1}^{n} -3 is no subtraction.
_NO_FACTOR = re.compile(
    rf"\\(?:text[a-z]*|mbox|begin|color|operatorname|sum|prod|i*nt|lim|{_FUNCTIONS})"
    rf"(?:\s*[_^]?{_GROUP}|[_^]\w)+{_THIN_SPACES}\Z"
)
_FACTOR = re.compile(
    rf"(?:[\d}}!']|(?<!\\)[)\]]|(?<![\\a-zA-Z])[a-zA-Z]+|\\(?:{_GREEK}|mu|r(?:vert|floor|ceil)))"
    rf"{_THIN_SPACES}\Z"
)
_DIGIT = re.compile(rf"(?:\d|\{{\(?-?[\d.]+\)?\}}){_THIN_SPACES}\Z")
_DIGIT_NEXT = re.compile(rf"{_THIN_SPACES}[1-9]")
# Letters that are seldom units: $1x$ is written $x$, but $1m$ must stay.
_VARIABLE_NEXT = re.compile(
    rf" ?(?:[a-cefi-knp-ru-z]+|t|\\(?:{_GREEK}|{_FUNCTIONS}|sqrt))(?![a-zA-Z])"
)
_UNIT_NEXT = re.compile(r" ?[a-z]{2}(?<![xyz]{2})")
_TERM_START = re.compile(r"(?:[-+=(${&,<>]|\\[(\[]|\\(?:le|ge|ne)q?)\s*\Z")
_FACTOR_NEXT = re.compile(r"\s*(?:[\w(/*]|\\(?:cdot|times|div|frac|sqrt|left))")
_WORDS = re.compile(r"(?=.*[^\W\d_]{2})[^\\^_{}$=+]*")


class Written(NamedTuple):
    """A value as it appears in ordinary text and inside maths."""

    text: str
    latex: str
    kind: Literal["number", "formula", "words", "list"]


def words(text: str) -> Written:
    """A string. Inside maths, words are set upright, and symbols or LaTeX are left to be maths."""
    if len(text) > 2 and text[0] == text[-1] == "$" and "$" not in text[1:-1]:
        return Written(text, text[1:-1], "words")
    upright = r"\text{" + re.sub(r"[%&#]", r"\\\g<0>", text) + "}"
    return Written(text, upright if _WORDS.fullmatch(text) else text, "words")


def appended(before: str, value: Written, after: str, setting: Setting) -> str:
    """`before` with the value added. `after` is the text that will follow."""
    head, tail = before[:-_CONTEXT], before[-_CONTEXT:]
    if setting == "maths":
        return head + _in_maths(tail, value, after)
    if value.kind != "number":
        return before + value.text
    return head + _in_text(tail, value.text, after)


def _in_text(before: str, number: str, after: str) -> str:
    negative, scientific = number[0] == "-", "×" in number
    if not negative and not scientific:
        return before + number
    if _POWER_NEXT.match(after) or (scientific and _DIVISION.search(before)):
        return f"{before}({number})"
    if negative and _PLUS.search(before):
        return _subtracting(before) + number[1:]
    if negative and _TEXT_OPERATOR.search(before):
        return f"{before}({number})"
    return before + number


def _in_maths(before: str, value: Written, after: str) -> str:
    latex = value.latex
    if value.kind in ("words", "list") or _ARGUMENT.search(before):
        return f"{before}{{{latex}}}"
    if _needs_brackets(before, value, after):
        return f"{before}{{({latex})}}"
    if latex[0] == "-" and _MATHS_PLUS.search(before):
        before, latex = _subtracting(before), latex[1:]
    if value.kind == "formula":
        return f"{before}{{{latex}}}"
    if latex in ("1", "-1") and _is_coefficient(before, after):
        return before + latex[:-1] + " " * before[-1].isalpha()
    if _follows_factor(before) and _DIGIT.search(before):
        before += r" \cdot "
    return f"{before}{{{latex}}}" + (r" \cdot " if _DIGIT_NEXT.match(after) else "")


def _needs_brackets(before: str, value: Written, after: str) -> bool:
    latex = value.latex
    compound = not re.fullmatch(r"-?[\d.]+|-?\\?[a-zA-Z]+", latex)
    if latex[0] != "-" and not compound:
        return False
    if _ALONE_IN_GROUP.search(before):
        after = after.lstrip("} ")
    if _POWER_NEXT.match(after) or after.startswith("!") or _DIVISION.search(before):
        return True
    if value.kind == "formula" and compound and _FACTOR_NEXT.match(after):
        return True
    bound = bool(_MATHS_OPERATOR.search(before)) or _follows_factor(before)
    return bound and (latex[0] == "-" or value.kind == "formula")


def _follows_factor(before: str) -> bool:
    formula = before.rpartition("$")[2].rstrip()
    if formula.endswith("|"):
        return formula.count("|") % 2 == 0
    return bool(_FACTOR.search(before[-24:])) and not _NO_FACTOR.search(before)


def _is_coefficient(before: str, after: str) -> bool:
    is_variable = _VARIABLE_NEXT.match(after) and not _UNIT_NEXT.match(after)
    return bool(is_variable and _TERM_START.search(before))


def _subtracting(before: str) -> str:
    head, _, spaces = before.rpartition("+")
    return f"{head}-{spaces}"
