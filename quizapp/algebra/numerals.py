"""The ways that numbers are written around the world, as plain arithmetic."""

import re
from fractions import Fraction
from typing import NamedTuple

from quizapp.algebra.parser import numeral
from quizapp.algebra.tokens import NUMBER

_START, _END = r"(?<![\w.,])", r"(?![0-9]|[.,][0-9])"
_COMMA_GROUPS = re.compile(
    rf"{_START}[1-9][0-9]{{0,2}}(?:(?:,[0-9]{{3}})+|(?:,[0-9]{{2}})+,[0-9]{{3}})(?:\.[0-9]*)?{_END}"
)
# A lone point is always a decimal point: 1.234 is never 1234.
_DECIMAL_COMMA = re.compile(
    rf"{_START}(?:[1-9][0-9]{{0,2}}(?:\.[0-9]{{3}})+,[0-9]+|[1-9][0-9]{{0,2}}(?:\.[0-9]{{3}}){{2,}}"
    rf"|[0-9]*,[0-9]+){_END}"
)
_SPACED_GROUPS = re.compile(
    rf"{_START}[1-9][0-9]{{0,2}}(?:[ '_][0-9]{{3}})+(?![0-9])"
    r"|(?<=[0-9]\.)(?:[0-9]{3} )+[0-9]{1,3}(?![0-9./])"
)
_MIXED = re.compile(
    r"(?<![\w.,^/])([0-9]+)(?: (?:and )?([0-9]+) ?/ ?([0-9]+)(?![0-9.,^])"
    r"| ?[dt]?frac\{([0-9]+)\}\{([0-9]+)\})"
)
_REPEATING = re.compile(
    r"([0-9]*)[.,]([0-9]*)(?:\(([0-9]+)\)| ?(?:overline|bar|dot)\{([0-9]+)\}"
    r"|((?:[0-9][\u0304\u0305\u0307])+))"
)
_LITERAL = re.compile(
    rf"[-+]?\(?({NUMBER})\)?(?:(?:\*\(?|\()(?:10\^|1[eE])[({{]?([-+]?[0-9]+)[)}}]{{0,2}})?(%?)"
)
_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_SPOKEN = {word: str(value) for value, word in enumerate(_WORDS.split())} | {
    f"{article}{word}": f"1/{parts}"
    for article in ("", "a ", "one ", "one-")
    for word, parts in (("half", 2), ("third", 3), ("quarter", 4))
}
_SCALES = {"thousand": 3, "million": 6, "billion": 9}


class Written(NamedTuple):
    """How finely a lone number was written: the place of its last digit, and its digits."""

    places: int
    digits: str


def separator_readings(text: str) -> list[str]:
    """The text under each convention for commas and points, the likeliest first."""
    text = _SPACED_GROUPS.sub(lambda match: re.sub("[ '_]", "", match[0]), text)
    grouped = _COMMA_GROUPS.sub(lambda match: match[0].replace(",", ""), text)
    continental = _DECIMAL_COMMA.sub(lambda m: m[0].replace(".", "").replace(",", "."), text)
    return list(dict.fromkeys((text, grouped, continental)))


def number_readings(text: str) -> list[str]:
    """Every arithmetic expression that a typed number may stand for."""
    text = _SPOKEN.get(text.lower(), text)
    text = re.sub(r"(?<=[0-9)]) ?[xX] ?(?=[-(]?[0-9.])|(?<=[0-9%]) of ", "*", text)
    text = re.sub(r"(?<=[0-9]) in (?=[0-9])", "/", text)
    text = re.sub(r"(?<=[0-9]) ?([eE]) ?(?=[-+]?[0-9]+$)", r"\1", text)
    text = re.sub(rf" ?({'|'.join(_SCALES)})\b", lambda match: f"e{_SCALES[match[1]]}", text)
    text = _MIXED.sub(_mixed, re.sub(r"(?<=[0-9])\.\.\.", "", text))
    if repeating := _REPEATING.fullmatch(text.removeprefix("-")):
        return ["-" * text.startswith("-") + _repeating(repeating), text]
    return separator_readings(text)


def as_written(text: str) -> Written | None:
    """None for arithmetic, which has no last digit."""
    match = _LITERAL.fullmatch(text.replace(" ", ""))
    if not match:
        return None
    mantissa, _, exponent = match[1].lower().partition("e")
    places = len(mantissa.partition(".")[2]) - int(exponent or 0) - int(match[2] or 0)
    return Written(places + 2 * len(match[3]), mantissa.replace(".", "").lstrip("0"))


def _mixed(match: re.Match[str]) -> str:
    top, bottom = match[2] or match[4], match[3] or match[5]
    is_proper = 0 < int(top) < int(bottom) and not top.startswith("0")
    return f"({match[1]}+{top}/{bottom})" if is_proper else match[0]


def _repeating(match: re.Match[str]) -> str:
    cycle = re.sub(r"\D", "", match[3] or match[4] or match[5])
    start = numeral(f"0{match[1]}.{match[2]}").value
    return str(start + Fraction(int(cycle), (10 ** len(cycle) - 1) * 10 ** len(match[2])))
