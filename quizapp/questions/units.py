"""Take a card's own unit off a typed number. Nothing is converted."""

import re
from functools import lru_cache

from quizapp.algebra.handwriting import tidy

_CURRENCIES = (
    r"\$|(?i:usd|dollars?)",
    "€|(?i:eur|euros?)",
    "£|(?i:gbp|pounds?)",
    "¥|(?i:jpy|yen)",
    "₹|(?i:inr|rupees?)",
)
_RESPELLINGS = {"mu": "(?:mu|u|mc)", "°": r"(?:°|deg(?:rees?)?|\(o\))", "/": "(?:/|per)"}
_RESPELLINGS |= {"L": "[Ll]", "l": "[Ll]", "Omega": "(?:Omega|[Oo]hms?)"}
_FILLER = r"[\s^*({]*"


def without_unit(text: str, unit: str) -> str:
    """The tidied text, less the unit wherever the learner may have put it."""
    return _pattern(unit).sub("", text).strip()


@lru_cache(maxsize=64)
def _pattern(unit: str) -> re.Pattern[str]:
    name = tidy(unit)
    for currency in _CURRENCIES:
        if re.fullmatch(currency, name):
            return re.compile(rf"(?<![A-Za-z])(?:{currency})(?![A-Za-z])")
    if re.fullmatch(r"[A-Za-z][a-z]{3,}", name):
        spelling = f"(?i:{name.removesuffix('s')}s?)"
    else:
        pieces = re.findall(r"mu\b|Omega|[^\s^*(){}]", name)
        parts = [_RESPELLINGS.get(piece, re.escape(piece)) for piece in pieces]
        if pieces[:1] == ["°"] and len(pieces) > 1:
            parts[0] += "?"
        if pieces[:2] == ["1", "/"]:  # In 51/s the 1 belongs to the number.
            parts[0] = r"(?:(?<=\s)1)?"
        spelling = _FILLER.join(parts)
    closers = r"[)}]?" if re.search(r"[\^(]", name) else ""
    return re.compile(rf"(?<![A-Za-z])[\s^]*{spelling}{closers}$")
