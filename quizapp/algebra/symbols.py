"""The spellings of one symbol: `mu0`, `mu_0` and `μ₀`; `xbar`, `x̄` and `\\bar{x}`."""

import re

_LOWER = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
    "sigma tau upsilon phi chi psi omega"
)
_UPPER = "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"
GREEK = dict(zip("αβγδεζηθικλμνξοπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩ", f"{_LOWER} {_UPPER}".split(), strict=True))
ACCENTS = {"\u0304": "bar", "\u0305": "bar", "\u0302": "hat", "\u0303": "tilde", "\u0307": "dot"}

_SPELLED = str.maketrans(GREEK | ACCENTS)
_LETTER = "|".join([*(name for name in GREEK.values() if name != "omicron"), "[A-Za-z]"])
_SYMBOL = re.compile(rf"({_LETTER})(?:_?(bar|hat|tilde|dot))?(?:_(\w+)|([0-9]+))?")


def spelled_out(text: str) -> str:
    """The text with Greek letters and combining accents as words."""
    return text.translate(_SPELLED)


def name_to_latex(name: str) -> str:
    if name[0] == "Δ" and name[1:2].isalpha():
        return rf"\Delta {name_to_latex(name[1:])}"
    match = _SYMBOL.fullmatch(spelled_out(name))
    if not match:
        return r"\mathrm{" + name.replace("_", r"\_") + "}"
    letter, accent, subscript = match[1], match[2], match[3] or match[4]
    text = letter if len(letter) == 1 else "\\" + letter
    if accent:
        text = rf"\{accent}{{{text}}}"
    if subscript:
        text += f"_{{{subscript if subscript.isdigit() else name_to_latex(subscript)}}}"
    return text
