"""What the graders of numbers, formulas and words all have to say."""

import re

from quizapp.questions.question import Outcome, Verdict

WRONG_SIGN = ("wrong sign", "The size is right but the sign is not.")
RECIPROCAL = ("reciprocal", "That is the reciprocal: it is upside down.")


def unreadable(typed: str, reason: str) -> Verdict:
    """The reason may quote what was typed, so it is kept from being read as Markdown."""
    return Verdict(Outcome.UNREADABLE, typed, re.sub(r"[\\`*_\[\]<>$&~]", r"\\\g<0>", reason))
