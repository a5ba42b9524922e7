"""Multiple choice: reading which options were picked, and judging them."""

import re
from collections.abc import Iterable, Sequence
from string import ascii_lowercase

from quizapp.questions.question import Outcome, Step, Verdict

LETTERS = ascii_lowercase
MAX_OPTIONS = len(LETTERS)

_SEPARATORS = re.compile(r"\band\b|[\s,;.()&+]")


def letters(options: Iterable[int]) -> str:
    return ", ".join(LETTERS[option] for option in sorted(options))


def picked(typed: str, options: Sequence[str]) -> set[int] | None:
    """The options named by their letters or by their text, or None if that is unclear."""
    offered = LETTERS[: len(options)]
    marks = _SEPARATORS.sub("", typed.lower())
    are_letters = bool(marks) and set(marks) <= set(offered)
    if are_letters and len(marks) == 1:
        return {offered.index(marks)}
    if (whole := option_named(typed, options)) is not None:
        return {whole}
    if are_letters:
        return set(map(offered.index, marks))
    named = [option_named(item, options) for item in re.split(r"[,;]\s| and ", typed)]
    return None if None in named else {option for option in named if option is not None}


def grade_choice(typed: str, step: Step) -> Verdict:
    chosen = picked(typed, step.options)
    if chosen is None or (len(chosen) > 1 and not step.select_all):
        wanted = "the letter of each right option" if step.select_all else "one letter"
        last = LETTERS[len(step.options) - 1]
        return Verdict(Outcome.UNREADABLE, typed, f"Type {wanted}, from a to {last}.")
    if chosen == step.right_options:
        return Verdict(Outcome.RIGHT, typed)
    for mistake in step.option_mistakes:
        if mistake.value in chosen:
            return Verdict(Outcome.WRONG, typed, mistake.say, mistake.name)
    return Verdict(Outcome.WRONG, typed, _shortfall(chosen, step) if step.select_all else "")


def option_named(typed: str, options: Sequence[str]) -> int | None:
    wanted = _squeezed(typed)
    for fold in (str, str.casefold):
        found = [i for i, option in enumerate(options) if fold(_squeezed(option)) == fold(wanted)]
        if len(found) == 1:
            return found[0]
    return None


def _squeezed(text: str) -> str:
    return re.sub(r"[\s`$]", "", text).removesuffix(".")


def _shortfall(chosen: set[int], step: Step) -> str:
    missed, extra = step.right_options - chosen, chosen - step.right_options
    sentences = [f"You left out {letters(missed)}."] if missed else []
    if extra:
        sentences.append(f"You should not have picked {letters(extra)}.")
    return " ".join(sentences)
