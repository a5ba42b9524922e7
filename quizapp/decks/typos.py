"""Tell a fixed typo from a change of meaning."""

from collections.abc import Callable
from functools import cache
from itertools import compress, starmap
from operator import ne

MAX_CHANGED_WORDS = 3

_PUNCTUATION = ".,;:!?'\"’*`"
_NOT_SPELLING = str.maketrans("", "", _PUNCTUATION + " \n")


def is_typo(before: str, after: str) -> bool:
    """Whether two texts differ only in case, punctuation, spacing and a few misspelt words."""
    old_words, new_words = before.casefold().split(), after.casefold().split()
    if len(old_words) != len(new_words):
        return before.casefold().translate(_NOT_SPELLING) == after.casefold().translate(
            _NOT_SPELLING
        )
    changed = list(compress(zip(old_words, new_words, strict=True), map(ne, old_words, new_words)))
    return len(changed) <= MAX_CHANGED_WORDS and all(starmap(_is_slip, changed))


def _is_slip(before: str, after: str) -> bool:
    before, after = before.strip(_PUNCTUATION), after.strip(_PUNCTUATION)
    if before == after:
        return True
    # In numbers, formulas and very short words, one character is the meaning.
    if not (before + after).replace("-", "").replace("'", "").isalpha():
        return False
    shorter, longer = sorted((before, after), key=len)
    if len(shorter) <= 3 and longer.startswith(shorter):  # As sin and sinh.
        return False
    longest = len(longer)
    if longest <= 3:
        return longest == 3 and sorted(before) == sorted(after)
    # Two edits at the start make opposites: biased, unbiased; increase, decrease.
    allowed = 2 if longest >= 8 and before[:4] == after[:4] else 1
    return _edit_distance()(before, after) <= allowed


@cache
def _edit_distance() -> Callable[[str, str], int]:
    """Imported late and only once, as it is needed either never or 100,000 times."""
    from rapidfuzz.distance import OSA

    return OSA.distance
