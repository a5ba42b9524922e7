"""Reduce Unicode, LaTeX and words to the plain signs that the written dialect is read from."""

import re
import unicodedata
from itertools import groupby

from quizapp.algebra.symbols import ACCENTS, GREEK, spelled_out

OVER_CHOOSE = "¦"
OVER = "⌿"
"""These stand for LaTeX's `\\choose` and `\\over`, which take everything on both sides."""

_SIGNS = str.maketrans(
    {"√": " sqrt ", "∛": " cbrt ", "∣": "|", "’": "'", "٫": ".", "٬": ",", "∆": "Δ", "ℯ": "e"}
    | {"⌊": " floor(", "⌋": ")", "⌈": " ceil(", "⌉": ")", "ˆ": "^", "。": "."}
    | dict.fromkeys("−–—‐‑‒", "-")
    | dict.fromkeys("×·⋅∙•∗✕⨯", "*")
    | dict.fromkeys("÷∕⁄", "/")
    | dict.fromkeys("≈≃≅∼", "~")
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\u2061\u2062\ufeff", "")
)
_COMMANDS = (
    {name: letter for letter, name in GREEK.items()}
    | {f"var{name}": letter for letter, name in GREEK.items()}
    | {"cdot": "*", "times": "*", "ast": "*", "div": "/", "approx": "~", "simeq": "~", "sim": "~"}
    | {"pm": "±", "mp": "±", "choose": OVER_CHOOSE, "ldots": "...", "dots": "...", "ell": " l "}
    | {"lfloor": " floor(", "rfloor": ")", "lceil": " ceil(", "rceil": ")"}
    | {"ne": "≠", "neq": "≠", "le": "<", "leq": "<", "lt": "<", "ge": ">", "geq": ">", "gt": ">"}
    | {"over": OVER}
    | dict.fromkeys(("vert", "lvert", "rvert", "mid"), "|")
    | dict.fromkeys(("left", "right", "displaystyle", "textstyle", "quad", "qquad"), " ")
    | {f"{size}{side}": " " for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r")}
)
_MARKS = {name: mark for mark, name in ACCENTS.items()}
_MARKS |= {"overline": _MARKS["bar"], "widehat": _MARKS["hat"], "widetilde": _MARKS["tilde"]}
_GREEK, _ACCENT = "".join(GREEK), f"[{''.join(ACCENTS)}]"
_LETTER = f"(?:{'|'.join(GREEK.values())}|[A-Za-z{_GREEK}])"
_DECORATED = re.compile(
    rf"\\?\b({'|'.join(_MARKS)})(?:\s*[{{(]\s*({_LETTER})(_\w+)?\s*[}})]|\s*([{_GREEK}]))"
    rf"|\\({'|'.join(_MARKS)})\s+([A-Za-z])"
)
_SYMBOL = re.compile(rf"([A-Za-z]{_ACCENT}|[{_GREEK}]{_ACCENT}?)(?=([A-Za-z])?)")
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?s)^\s*(?:\$\$?|`|\\[(\[])(.*?)(?:(?<![\\$])\$\$?|`|\\[)\]])[\s.]*$", r"\1"),
        (r"\\(?:text\w*|math(?:rm|it|bf|sf)|operatorname|boxed)\s*\{([^{}]*)\}", r"\1"),
        (r"\\[,;:! ]", " "),
        (r"\{,\}", ","),
        (r"\\([%${}])", r"\1"),
        (r"\*\*", "^"),
        (r"(\^[({]?2[)}]?)(_(?:\{\w+\}|[^\W_]+))", r"\2\1"),
        (r"\^(?:\\circ|\{\\circ\})", "°"),
        (r"\b(?:math|np|numpy|Math)\.(?=[A-Za-z])", ""),
        (r"(?i)\s*(?<![a-z])per ?cent\b", "%"),
        (r"(?<!\\)\btimes\b", "*"),
        (r"(?<!\\)\b(?:over|divided by|out of)\b", "/"),
        (r"\bplus\b", "+"),
        (r"\b(?:minus|negative)\b", "-"),
        (r"\bsquared\b", "^2"),
        (r"\bcubed\b", "^3"),
        (r"\bsquare root of\b", "sqrt"),
    )
]


def tidy(text: str) -> str:
    """`nτ²` and `n\\tau^2` both become `n tau^(2)`, give or take spaces and brackets."""
    if not text.isascii():
        text = "".join(_flattened(kind, "".join(run)) for kind, run in groupby(text, _position))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    text = re.sub(r"\\([A-Za-z]+)", lambda match: _COMMANDS.get(match[1], match[0]), text)
    text = _DECORATED.sub(_accented, text)
    text = _SYMBOL.sub(lambda match: f" {spelled_out(match[1])}{' ' if match[2] else ''}", text)
    text = re.sub(r"\\(?=[A-Za-z])", " ", text)
    return re.sub(r"(_[{(]?) ", r"\1", " ".join(text.split()))


def _position(character: str) -> str:
    return unicodedata.decomposition(character).partition(" ")[0]


def _flattened(kind: str, run: str) -> str:
    plain = unicodedata.normalize("NFKD", run).translate(_SIGNS)
    if kind == "<super>":
        return f"^({plain})"
    if kind == "<sub>":
        return f"_{{{plain}}}"
    if kind == "<fraction>":
        return re.sub(r"([0-9]+)/([0-9]+)", r" frac{\1}{\2}", plain)
    return re.sub(r"\d", lambda digit: str(int(digit[0])), plain).replace("=\u0338", "≠")


def _accented(match: re.Match[str]) -> str:
    accent, letter = match[1] or match[5], match[2] or match[4] or match[6]
    return _COMMANDS.get(letter, letter) + _MARKS[accent] + (match[3] or "")
