"""Tell a fixed typo from a change of meaning."""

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
    changed = [pair for pair in zip(old_words, new_words, strict=True) if pair[0] != pair[1]]
    return len(changed) <= MAX_CHANGED_WORDS and all(_is_slip(*pair) for pair in changed)


def _is_slip(before: str, after: str) -> bool:
    from rapidfuzz.distance import OSA

    before, after = before.strip(_PUNCTUATION), after.strip(_PUNCTUATION)
    if before == after:
        return True
    # In numbers, formulas and very short words, one character is the meaning.
    if not (before + after).replace("-", "").replace("'", "").isalpha():
        return False
    longest = max(len(before), len(after))
    if longest <= 3:
        return longest == 3 and sorted(before) == sorted(after)
    # Two edits at the start make opposites: biased, unbiased; increase, decrease.
    allowed = 2 if longest >= 8 and before[:4] == after[:4] else 1
    return OSA.distance(before, after) <= allowed
