"""Finds the faults in what a card means. Each finding's keys start from its entry."""

from collections.abc import Mapping

from quizapp.decks.cards import Card
from quizapp.decks.entries import Entry
from quizapp.decks.faults import Finding
from quizapp.questions.choices import MAX_OPTIONS


def vet(entry: Entry) -> list[Finding]:
    """The faults that would stop the card from being asked. Quick enough for every card."""
    has_expressions = entry.given or entry.number or entry.formula or entry.parts or entry.plot
    if not has_expressions and len(entry.answer) + len(entry.distractors) <= MAX_OPTIONS:
        return []
    from quizapp.questions.draw import DrawError, draw
    from quizapp.questions.proof import failure
    from quizapp.questions.vetting import misspellings

    if findings := list(misspellings(entry)):
        return findings
    try:
        draw(Card(entry), 0)
    except DrawError as error:
        return [failure(error, 0)]
    return []


def prove(entry: Entry, macros: Mapping[str, str] | None = None) -> list[Finding]:
    """Everything that `vet` finds, or else the faults that show when the card is tried out."""
    from quizapp.questions.proof import trials

    return vet(entry) or trials(entry, macros or {})
