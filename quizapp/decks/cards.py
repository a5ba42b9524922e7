"""The cards that an entry makes, each with its own schedule."""

from typing import NamedTuple

from quizapp.decks import cloze
from quizapp.decks.entries import Entry, Prompt

GAP = "[…]"


class Card(NamedTuple):
    """`facet` is 1 for the reverse of a flashcard, or the index of a cloze's blank."""

    entry: Entry
    facet: int = 0


def cards_of(entry: Entry) -> list[Card]:
    if entry.cloze is not None:
        return [Card(entry, facet) for facet in range(len(cloze.blanks(entry.cloze)))]
    return [Card(entry), Card(entry, 1)] if entry.reverse else [Card(entry)]


def sides(card: Card) -> tuple[str, str]:
    """The question and the answer as the author wrote them, with nothing drawn."""
    entry = card.entry
    if entry.front is not None:
        return (entry.back or "", entry.front) if card.facet else (entry.front, entry.back or "")
    if entry.cloze is not None:
        blank = cloze.blanks(entry.cloze)[card.facet]
        return cloze.replaced(entry.cloze, blank, lambda _: GAP), blank.hidden
    questions = [prompt.question for prompt in (entry, *entry.parts) if prompt.question]
    return "\n\n".join(questions), " | ".join(map(_answer, entry.parts or (entry,)))


def is_problem(entry: Entry) -> bool:
    """Whether the card is worked from values drawn at each review."""
    return bool(entry.given)


def _answer(prompt: Prompt) -> str:
    return prompt.number or prompt.formula or " | ".join(prompt.answer)
