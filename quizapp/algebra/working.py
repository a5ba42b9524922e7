"""Take apart a line of working such as `p = 4/20 = 0.2`."""

import re

from quizapp.algebra.errors import ExpressionError, LimitError
from quizapp.algebra.handwriting import tidy
from quizapp.algebra.limits import MAX_TYPED_LENGTH

_HEDGE = re.compile(r"[±∓]|\+/?-|-/?\+|\+ / -|;|(?i:\b(?:or|either|between|not)\b)")
_LEAD_IN = re.compile(
    r"(?i)^(?:(?:the )?(?:answer|ans|result)(?: is\b| ?:)|it(?: is|'s)\b|[a-z]\w* ?:(?!=)|\w+ is\b)"
)
_ROUGHLY = re.compile(r"(?i)\b(?:approx(?:imately|\.)?|about|around|roughly|circa|ca\.)(?![a-z])")
_EQUALS = re.compile(r"[(\[{]|[)\]}]|:?[=~](?: ?[=~])*")
_BRACKETED = r"\([^()]*\)|\[[^][]*\]"
_INEQUALITY = re.compile(r"[<>≤≥≠]|!$")


def links(typed: str) -> list[str]:
    """The tidied expressions on each side of the equals signs."""
    if len(typed) > MAX_TYPED_LENGTH:
        raise LimitError(f"An answer can have at most {MAX_TYPED_LENGTH} characters.")
    text = tidy(typed).rstrip(" .,;?")
    if _HEDGE.search(re.sub(rf"(?<=\w)(?:{_BRACKETED})(?= ?[=~])", "", text, count=1)):
        raise ExpressionError("Give one answer, with no alternatives.")
    parts = split_at_equals(_ROUGHLY.sub("~", _LEAD_IN.sub("", text)))
    return parts[1:] if len(parts) > 1 and not parts[0] else parts


def split_at_equals(text: str) -> list[str]:
    """An equals sign in brackets, as in P(X = 2), splits nothing."""
    parts, start, depth = [], 0, 0
    for match in _EQUALS.finditer(text):
        depth += (match[0] in "([{") - (match[0] in ")]}")
        if depth <= 0 and match[0] not in "([{)]}":
            parts.append(text[start : match.start()].strip())
            start = match.end()
    return [*parts, text[start:].strip()]


def could_be_label(link: str) -> bool:
    """Whether a link with no value of its own just names the answer: `P(A|B)`, `dy/dx`."""
    outside = re.sub(_BRACKETED, "", link)
    return bool(re.match(r"\|?[^\W\d_]", link)) and not (
        _INEQUALITY.search(outside) or "," in outside
    )


def is_bare_name(link: str) -> bool:
    """Whether the link is a label even though it can be read as maths: `p`, `s^2`, `p(k)`."""
    return bool(re.fullmatch(r"[^\W\d_][\w{}]*(?:\^[({]?2[)}]?)?|[^\W\d_]\([a-z, ]+\)", link))
