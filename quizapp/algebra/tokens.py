"""Split an author's expression into numbers, names, strings and signs."""

import re
from typing import Literal, NamedTuple

from quizapp.algebra.errors import ExpressionError, LimitError
from quizapp.algebra.limits import MAX_LENGTH

Kind = Literal["number", "name", "string", "function", "constant", "sign", "end"]


class Token(NamedTuple):
    kind: Kind
    text: str


END = Token("end", "")
DECIMAL = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)"
NUMBER = rf"{DECIMAL}(?:[eE][-+]?[0-9]+)?"

_TOKEN = re.compile(
    rf"""(?P<number>{NUMBER})
    |(?P<string>"[^"]*"|'[^']*'|“[^”]*”)
    |(?P<name>[^\W\d²³][^\W²³]*)
    |(?P<sign>\*\*|[<>=!]=|<>|\S)""",
    re.VERBOSE,
)
_WORDS = {"and", "or", "not"}
_SYNONYMS = {"**": "^", "=": "==", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">="} | {
    "−": "-",
    "–": "-",
    "×": "*",
    "·": "*",
    "÷": "/",
}
_ADVICE = {
    "%": "'%' is not an operator. Write 20% as 0.2, and a remainder as mod(a, b).",
    "&": "Write 'and' instead of '&'.",
    "|": "Write 'or' for either condition, and abs(x) for |x|.",
    "²": "Write a square as ^2.",
    "³": "Write a cube as ^3.",
} | dict.fromkeys("\"'“", "A quoted text is never closed.")


def tokenize(text: str) -> list[Token]:
    if len(text) > MAX_LENGTH:
        raise LimitError(f"An expression can have at most {MAX_LENGTH:,} characters.")
    return [_token(match.lastgroup, match[0]) for match in _TOKEN.finditer(text)]


def _token(group: str | None, text: str) -> Token:
    if group == "number":
        return Token("number", text)
    if group == "string":
        return Token("string", text[1:-1])
    if group == "name" and text not in _WORDS:
        return Token("name", text)
    if text in _ADVICE:
        raise ExpressionError(_ADVICE[text])
    return Token("sign", _SYNONYMS.get(text, text))
