"""Bounds that keep any expression, from any deck, quick to refuse."""

MAX_LENGTH = 4000
"""Characters in an author's expression."""

MAX_TYPED_LENGTH = 500
"""Characters in a learner's number or formula."""

MAX_NESTING = 40
"""Brackets, signs and powers inside one another."""

MAX_DEPTH = 120
"""Operations that each need the previous one's result, as in a long sum."""

MAX_EXPONENT = 1000
"""The power of ten in a number such as 1e23."""

MAX_BITS = 10_000
"""The size of an exact number, about 3,000 digits. A longer fraction becomes a float."""

MAX_FACTORIAL = 1000
MAX_LIST = 1000

MAX_PARAMETER = 1_000_000
"""A distribution's shape, count or degrees of freedom."""

MAX_WORK = 20_000
"""Steps in one evaluation. A step is about one operation on one ordinary number."""

MAX_REDRAW_WORK = 600_000
"""Steps in all the redraws for one question."""


class Effort:
    """Counts the steps of many evaluations."""

    steps = 0
