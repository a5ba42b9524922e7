r"""The everyday part of mhchem's `\ce{...}`, rewritten as ordinary LaTeX."""

import re

from quizapp.typeset.highlight import END, START

_ARROWS = {
    "->": r"\longrightarrow",
    "<-": r"\longleftarrow",
    "<->": r"\longleftrightarrow",
    "<-->": r"\rightleftarrows",
    **dict.fromkeys(("<=>", "<=>>", "<<=>"), r"\rightleftharpoons"),
}
_WORDS = {"+": "+", "-": "-", "=": "=", "v": r"\downarrow", "^": r"\uparrow"}
_BONDS = {"-": r"\text{–}", "=": r"\text{=}", "#": r"\text{≡}", "*": r"\cdot ", ".": r"\cdot "}
_ARROW = re.compile(r"(<-->|<->|<=>>?|<<=>|->|<-)(?:\[([^]]*)\])?(?:\[([^]]*)\])?")
_AMOUNT = re.compile(rf"{START}?\d+(?:[./]\d+)?")
_PART = re.compile(
    rf"""(?P<kept>\\[a-zA-Z]+|_(?:\{{[^}}]*\}}|\d+(?!\d))|_{{3,}})
    |\^(?:\{{(?P<braced>[^}}]*)\}}|(?P<raised>\d*[+-]|\d+))
    |(?P<charge>[+-]+)(?={END}?(?:$|[)\]]|\((?:aq|s|l|g)\)))
    |(?P<bond>[-=\#*.])(?P<amount>\d*)
    |(?P<count>0\.\d+|\d+)""",
    re.VERBOSE,
)


def reaction_as_latex(reaction: str) -> str:
    return rf"\mathrm{{{_reaction(reaction)}}}"


def _reaction(reaction: str) -> str:
    arrow = _ARROW.search(reaction)
    pieces = []
    while arrow:
        pieces += [_mixture(reaction[: arrow.start()]), _arrow(*arrow.groups())]
        reaction = reaction[arrow.end() :]
        arrow = _ARROW.search(reaction)
    return " ".join([*pieces, _mixture(reaction)])


def _arrow(sign: str, above: str | None, below: str | None) -> str:
    arrow = _ARROWS[sign]
    for command, label in (("overset", above), ("underset", below)):
        if label:
            arrow = rf"\{command}{{{_mixture(label)}}}{{{arrow}}}"
    return arrow


def _mixture(words: str) -> str:
    pieces = [_WORDS.get(word) or _species(word) for word in words.split()]
    return re.sub(r"\\ ([-+=])\\ ", r" \1 ", r"\ ".join(pieces))


def _species(word: str) -> str:
    amount = found[0] if (found := _AMOUNT.match(word)) else ""
    if "/" in amount:
        return f"({amount})" + _PART.sub(_part, word[len(amount) :])
    isotope = "{}" if word.startswith(("^", "_")) else ""
    return amount + isotope + _PART.sub(_part, word[len(amount) :])


def _part(found: re.Match[str]) -> str:
    if found["kept"]:
        return re.sub(r"^_(\d+)", r"_{\1}", found["kept"])
    if found["bond"]:
        return _BONDS[found["bond"]] + found["amount"]
    if found["count"]:
        return f"_{{{found['count']}}}"
    return f"^{{{found['braced'] or found['raised'] or found['charge'] or ''}}}"
