"""Write plain text as Markdown that shows the same characters, with as few escapes as will do."""

import re

from quizapp.decks.verbatim import IN_ROUND, IN_SQUARE, VERBATIM
from quizapp.typeset import dialect

BREAK = "\ufdd0"
"""Stands before a newline that must show, until `settle` writes it out."""

STAND_IN = "\ufdd3"
"""Holds the place of something that must not be escaped, such as a formula."""

_AT_MARGIN = "\ufdd1"  # A backslash, if it turns out to stand at the start of a line.

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufeff\ufffe\uffff]")
"""What a deck may not hold, and the noncharacters that serve as markers during conversion."""

_ONE_TEXT = ["paragraph_open", "inline", "text", "paragraph_close"]
_MARKUP = re.compile(r"[\\`*_$~&\]]")
_INLINE = re.compile(
    r"(_{3,})|\\(?![^\W_])|[`$]|(?<! )\*|\*(?! )|(?<![^\W_])_|_(?![^\W_])|~(?=~)"
    r"|!(?=\[)|\](?=\(\s*<?(?:http|mailto))|&(?=#?\w+;)"
)
_BLOCK = re.compile(
    r"\s*(?:\d{1,9}(?=[.)](?:\s|$))|(?=>|#{1,6}(?:\s|$)|[-+*](?:\s|$)|[-=|:][-=|:\s]*$))"
)
_MARGIN = re.compile(rf"^((?:[> ]|[-*+] |\d+\. )*\d*){_AT_MARGIN}", re.MULTILINE)
_IDLE_BREAK = re.compile(
    rf"(?m)^([> ]*){BREAK}$|{BREAK}(?=\n[> ]*(?:{BREAK}?$|[-*+] |\d+\. |```|#+ )|\n?\Z|[^\n])"
)
_MEANT = re.compile(
    rf"{VERBATIM.pattern}|(?<![\w*])\*\*\w(?:[^*\n]*\w)?\*\*(?![\w*])"
    rf"|!\[[^\[\]]*\]\([^()]+\)|\\\({IN_ROUND}\\\)|\\\[{IN_SQUARE}\\\]",
    re.DOTALL,
)
# Dollars as in $HOME/$USER, =$A$1+$B$2 and "$5 to 10$".
_NO_FORMULA = re.compile(r"\$[^$\\^_]+\$(?!(?:th|s)\b)[A-Za-z]|\$[\d.,]+ [a-z]{2,} [\d.,]+\$")


def is_ordinary(text: str) -> bool:
    """Whether the text is one line that plainly holds no Markdown."""
    return text.isprintable() and not (_MARKUP.search(text) or text.startswith("#"))


def escape(text: str) -> str:
    """A stretch of text within a line."""
    return _INLINE.sub(lambda match: match[1] or f"\\{match[0]}", text)


def escape_start(text: str) -> str:
    """A stretch that may come to start a line. The whole must then pass through `settle`."""
    text = escape(text)
    block = _BLOCK.match(text)
    return f"{block[0]}{_AT_MARGIN}{text[block.end() :]}" if block else text


def settle(marked: str) -> str:
    """Write out line breaks and margin escapes, now that it is known where lines start."""
    if BREAK in marked:
        marked = _IDLE_BREAK.sub(lambda match: match[1] or "", marked)
        marked = re.sub(f" *{BREAK}", r"\\", marked)
    if _AT_MARGIN in marked:
        marked = _MARGIN.sub(r"\1\\", marked).replace(_AT_MARGIN, "")
    return marked


def from_lines(lines: list[str]) -> str:
    """Lines of plain text, each to show as a line."""
    if len(lines) == 1 and _reads_as_is(lines[0]):
        return lines[0].strip()
    marked = f"{BREAK}\n".join(escape_start(line.strip()) for line in lines)
    return re.sub(r"\n{3,}", "\n\n", settle(marked)).strip()


def from_cell(text: str) -> str:
    """Text from a spreadsheet, where only maths, code, media and **bold** are meant as markup."""
    if is_ordinary(text):
        return text
    kept: list[str] = []

    def keep(match: re.Match[str]) -> str:
        if _NO_FORMULA.match(match.string, match.start()):
            return match[0]
        kept.append(match[0])
        return STAND_IN

    marked = from_lines(_MEANT.sub(keep, CONTROL.sub("", text)).split("\n"))
    stretches = iter(kept)
    return re.sub(STAND_IN, lambda _: next(stretches), marked)


def _reads_as_is(line: str) -> bool:
    if is_ordinary(line):
        return True
    if STAND_IN in line:  # What it stands for might pair up with a mark in this line.
        return False
    tokens = list(dialect.walk(dialect.parse(line)))
    kinds = [token.type for token in tokens]
    return kinds == _ONE_TEXT and tokens[2].content == line.strip()
