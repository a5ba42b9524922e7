"""Reduce typed words to what matters when they are compared."""

import re
import unicodedata
from decimal import Decimal

_LOOKALIKES = str.maketrans(
    dict.fromkeys("’‘ʼ′´", "'")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")
)
_LETTER = r"[^\W\d_]"
_DECIMAL = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)")
_ARTICLE = re.compile(r"(?i)^(?:a|an|the) (?=\w)")
# The marks in `git add .` and `n!` close no sentence.
_CLOSING = re.compile(
    rf"(?:(?<=[^\s.,;:?/\\])(?:[.,;:。]| ?\?)|(?:(?<={_LETTER}{{2}})|(?<=[^\x00-\u2fff])) ?!)"
    r"[.,;:?!。]*$"
)
_OPTIONAL = re.compile(
    # Apostrophes, but not the prime in f'(x).
    rf"(?<={_LETTER})'(?= ?{_LETTER})|(?<={_LETTER}{{2}})'|(?<!\S)'(?={_LETTER})|(?<=[0-9])'(?=s)"
    # Hyphens beside a word, but not the minus in x-y or n-1, or the dash of a flag.
    rf"|(?<={_LETTER}{{2}})(?:- ?| - )(?=\w)|(?<=\w)(?:- ?| - )(?={_LETTER}{{2}})"
)
_FLAG = re.compile(rf"--?{_LETTER}")


def essence(text: str, *, keep_article: bool = False) -> str:
    """The same for two answers that differ only in ways that do not count."""
    text = " ".join(_unified(text).split()).lstrip("¿¡") or text
    text = _CLOSING.sub("", text)
    if quoted := re.fullmatch(r'"(\w[^"]*)"', text):
        text = _CLOSING.sub("", quoted[1])
    if _DECIMAL.fullmatch(text):
        plain = f"{Decimal(text) or Decimal(0):f}"
        return plain.rstrip("0").rstrip(".") if "." in plain else plain
    words = (text if keep_article else _ARTICLE.sub("", text)).split(" ")
    if len(words) == 1 and len(words[0]) <= 2:
        return words[0]
    text = " ".join(word if _FLAG.match(word) else word.lower().replace("ς", "σ") for word in words)
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", _OPTIONAL.sub("", text))


def without_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def _unified(text: str) -> str:
    """Full-width letters and ligatures made ordinary. Superscripts and ℝ keep their meaning."""
    if text.isascii():
        return text
    kinds = ("<wide>", "<narrow>", "<compat>", "<noBreak>")
    characters = (
        unicodedata.normalize("NFKC", c) if unicodedata.decomposition(c).startswith(kinds) else c
        for c in text.translate(_LOOKALIKES)
    )
    return unicodedata.normalize("NFC", "".join(characters))
