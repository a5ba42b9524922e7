"""Sentences with a gap in them, and the same sentences completed."""

import re

from quizapp.decks.cloze import Blank, Span, replaced
from quizapp.questions.inserts import setting_at
from quizapp.questions.notation import Written, appended, words
from quizapp.typeset.highlight import highlight

_BLANK = re.compile(r"_{3,}|(?:\\_){3,}")


def with_gaps(text: str, blank: Blank) -> str:
    return replaced(text, blank, _gap)


def with_answers(text: str, blank: Blank) -> str:
    return replaced(text, blank, lambda span: highlight(span.hidden))


def hidden_markdown(blank: Blank) -> str:
    """The hidden text, fit to be shown away from the maths or code around it."""
    fences = {None: "", "maths": "$", "code": "`"}
    return ", ".join(fences[s.within] + s.hidden + fences[s.within] for s in blank.spans)


def completed(prompt: str, answer: Written, unit: str | None) -> str | None:
    """The prompt with the answer in its `_____`, if it has exactly one."""
    blanks = list(_BLANK.finditer(prompt))
    if len(blanks) != 1:
        return None
    before, after = prompt[: blanks[0].start()], prompt[blanks[0].end() :]
    setting = setting_at(prompt, len(before))
    if setting == "maths":
        written = appended(before, answer, after, setting)
        kept = len(before) if written.startswith(before) else before.rindex("+")
        return written[:kept] + highlight(written[kept:]) + after
    if setting == "code":
        return before + highlight(answer.text.strip("`")) + after
    needs_unit = unit and not after.lstrip(" $").startswith(unit.strip("$"))
    return before + highlight(with_unit(answer.text, unit if needs_unit else None)) + after


def with_unit(amount: str, unit: str | None) -> str:
    if not unit:
        return amount
    if unit in ("$", "£", "€", "¥"):
        return f"-{unit}{amount[1:]}" if amount[0] == "-" else unit + amount
    return amount + unit if unit in ("%", "°") else f"{amount} {unit}"


def _gap(span: Span) -> str:
    if span.within == "maths":
        return highlight(f"[{words(span.hint).latex}]" if span.hint else r"[\ldots]")
    return highlight(f"[{span.hint or '…'}]")
