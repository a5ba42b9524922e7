"""What each command or character looks like, and the part it plays."""

import re
import unicodedata
from functools import cache

from pylatexenc.latex2text import get_default_latex_context_db

from quizapp.typeset.formula import Kind, Symbol

INTEGRALS = {"∫": 1, "∬": 2, "∭": 3}

_FUNCTION = re.compile(
    r"(?:arc)?(?:sin|cos|tan|cot|sec|csc)h?|log|ln|lg|exp|arg|deg|det|dim|gcd|hom|ker|Pr|Re|Im"
)
_WORD_OPERATORS = {
    **{name: name for name in ("lim", "max", "min", "sup", "inf")},
    "limsup": "lim sup",
    "liminf": "lim inf",
}
_SPACES = {
    **dict.fromkeys([*",:;> ", "enspace", "thinspace", "medspace", "thickspace", "space"], " "),
    "quad": "   ",
    "qquad": "      ",
}
_BEYOND_THE_LIBRARY = {
    "%": "%", "|": "‖", "ne": "≠", "lt": "<", "gt": ">", "gets": "←", "implies": "⟹",
    "impliedby": "⟸", "iff": "⟺", "land": "∧", "lor": "∨", "neg": "¬", "lbrack": "[",
    "rbrack": "]", "imath": "ı", "jmath": "ȷ", "degree": "°", "triangle": "△", "Box": "□",
    "checkmark": "✓", "models": "⊨", "coloneqq": "≔", "coloneq": "≔", "eqqcolon": "≕",
    "nsim": "≁", "ncong": "≇", "ddagger": "‡", "bigoplus": "⨁", "bigotimes": "⨂",
    "bigsqcup": "⨆", "oiint": "∯", "eth": "ð", "hbar": "ℏ", "diamond": "⋄", "S": "§",
    "pounds": "£", "euro": "€", "leadsto": "⇝", "dotsb": "⋯", "cdotp": "·", "Perp": "⫫",
    "varGamma": "Γ", "varDelta": "Δ", "varTheta": "Θ", "varLambda": "Λ", "varSigma": "Σ",
    "varPhi": "Φ", "varPsi": "Ψ", "varOmega": "Ω", "llbracket": "⟦", "rrbracket": "⟧",
}  # fmt: skip
_NOT_SYMBOLS = {"today", "id", "Ident"}
_SPECIAL = {
    r"\mid": ("|", Kind.RELATION),
    r"\bot": ("⊥", Kind.OPERAND),
    r"\colon": (":", Kind.PUNCTUATION),
    r"\bmod": ("mod", Kind.BINARY),
    r"\mod": ("mod", Kind.RELATION),
    r"\lvert": ("|", Kind.OPENING),
    r"\rvert": ("|", Kind.CLOSING),
    r"\lVert": ("‖", Kind.OPENING),
    r"\rVert": ("‖", Kind.CLOSING),
    r"\backslash": ("\\", Kind.BINARY),
    "~": (" ", Kind.SPACE),
    "-": ("−", Kind.BINARY),
    "'": ("′", Kind.POSTFIX),
}
_KINDS = {
    Kind.BINARY: "[+−±∓×÷·⋅*∗∘∙∧∨∩∪⊎⊓-⊡∖⋆⋄⋉⋊]",
    Kind.RELATION: "[=<>:←-⇿∈-∍∝∣-∦∴∵∼-⊋⊏-⊒⊢⊣⊥-⊵⋘-⋭⟵-⟿⩽-⫿]",
    Kind.OPERATOR: "[∑∏∐∫-∰⋀-⋃⨀-⨆]",
    Kind.OPENING: r"[(\[{⟨⌊⌈⟦]",
    Kind.CLOSING: r"[)\]}⟩⌋⌉⟧]",
    Kind.PUNCTUATION: "[,;]",
    Kind.POSTFIX: "[!%°′″²³¹⁰-₎]",
    Kind.SLASH: "/",
}
_LETTERLIKE_FONTS = {"FRAKTUR": "BLACK-LETTER"}


def symbol(token: str) -> Symbol | None:
    """None for a command that names no symbol."""
    found = _look_up(token)
    return found and Symbol(*found)


@cache
def _look_up(token: str) -> tuple[str, Kind] | None:
    if token in _SPECIAL:
        return _SPECIAL[token]
    if not token.startswith("\\") or token == "\\":
        return token, _kind(token)
    name = token[1:]
    if name in _SPACES:
        return _SPACES[name], Kind.SPACE
    if name in _WORD_OPERATORS:
        return _WORD_OPERATORS[name], Kind.OPERATOR
    if _FUNCTION.fullmatch(name):
        return name, Kind.FUNCTION
    character = _BEYOND_THE_LIBRARY.get(name) or _library_symbols().get(name)
    return (character, _kind(character)) if character else None


@cache
def _library_symbols() -> dict[str, str]:
    return {
        macro.macroname: macro.simplify_repl
        for macro in reversed(list(get_default_latex_context_db().iter_macro_specs()))
        if isinstance(macro.simplify_repl, str)
        and len(macro.simplify_repl) == 1
        and macro.simplify_repl.isprintable()
        and macro.macroname not in _NOT_SYMBOLS
    }


def _kind(character: str) -> Kind:
    kinds = (kind for kind, pattern in _KINDS.items() if re.match(pattern, character))
    return next(kinds, Kind.OPERAND)


@cache
def in_font(character: str, font: str) -> str:
    """A letter or digit in one of Unicode's mathematical alphabets, if it is there."""
    name = re.sub("LATIN |GREEK |LETTER |LUNATE ", "", unicodedata.name(character, ""))
    for styled in (f"MATHEMATICAL {font} {name}", f"{_LETTERLIKE_FONTS.get(font, font)} {name}"):
        try:
            return unicodedata.lookup(styled)
        except KeyError:
            continue
    return character
