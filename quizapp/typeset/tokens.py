"""LaTeX as a list of commands and single characters."""

import re
import unicodedata
from collections.abc import Iterable

from pylatexenc.latexwalker import LatexWalker, LatexWalkerEndOfStream
from pylatexenc.macrospec import LatexContextDb

from quizapp.typeset.formula import MalformedFormula
from quizapp.typeset.highlight import END, START

MAX_FORMULA_CHARACTERS = 10_000
CLOSERS = {"{": "}", START: END}

_BLANK = re.compile(r"((?<!\\)_{3,}|(?:\\_){3,})")
_SPELLINGS = {"macro": "\\%s", "begin_environment": r"\begin{%s}", "end_environment": r"\end{%s}"}
_NO_DEFINITIONS = LatexContextDb()


def tokenize(latex: str) -> list[str]:
    """A run of spaces or a blank is one token, and `%` is a percent sign, not a comment."""
    if len(latex) > MAX_FORMULA_CHARACTERS:
        raise MalformedFormula(f"it is longer than {MAX_FORMULA_CHARACTERS:,} characters")
    latex = re.sub(r"(\\.)|%", lambda found: found[1] or r"\%", re.sub(r"\s+", " ", latex))
    tokens: list[str] = []
    for index, stretch in enumerate(_BLANK.split(latex)):
        tokens += [stretch.replace("\\", "")] if index % 2 else _lex(stretch)
    return tokens


def untokenize(tokens: Iterable[str]) -> str:
    pieces = [""]
    for token in tokens:
        runs_on = is_command(pieces[-1]) and pieces[-1][-1].isalpha() and token[0].isalpha()
        pieces.append(f" {token}" if runs_on else token)
    return "".join(pieces)


def is_command(token: str) -> bool:
    return token.startswith("\\") and len(token) > 1


def take_argument(pending: list[str], command: str) -> list[str]:
    """Pop one argument off `pending`, which holds the next token last."""
    while pending and pending[-1] == " ":
        pending.pop()
    if not pending or pending[-1] == "}":
        raise MalformedFormula(f"{command} lacks an argument")
    first = pending.pop()
    if first not in CLOSERS:
        return [first]
    taken: list[str] = []
    depth = 1
    while pending:
        token = pending.pop()
        depth += (token == first) - (token == CLOSERS[first])
        if not depth:
            return taken if first == "{" else [START, *taken, END]
        taken.append(token)
    raise MalformedFormula("its braces are unbalanced: a { is never closed")


def _lex(latex: str) -> list[str]:
    walker = LatexWalker(latex, latex_context=_NO_DEFINITIONS)
    state = walker.make_parsing_state()
    tokens: list[str] = []
    position = 0
    while True:
        try:
            token = walker.get_token(position, parsing_state=state)
        except LatexWalkerEndOfStream:
            return tokens + list(latex[position:])
        position = token.pos + token.len
        text = _SPELLINGS.get(token.tok, "%s") % token.arg
        tokens += token.pre_space
        if tokens and tokens[-1][0].isalnum() and unicodedata.combining(text[0]):
            tokens[-1] += text
        else:
            tokens.append(text)
