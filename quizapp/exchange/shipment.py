"""What each export format is given, and what it gives back."""

from collections.abc import Iterator
from typing import NamedTuple

from quizapp.decks.cards import sides
from quizapp.errors import QuizappError
from quizapp.exchange.haul import Remarks, excerpt
from quizapp.exchange.selection import Chosen, Selection
from quizapp.exchange.versions import versions_of
from quizapp.progress import Progress, silent
from quizapp.questions.question import Question
from quizapp.study.library import Library

MOST_QUESTIONS = 1_000_000


class Order(NamedTuple):
    library: Library
    selection: Selection
    versions: int
    seed: int
    progress: Progress = silent

    def drawn(self) -> Iterator[tuple[Chosen, list[Question]]]:
        """Each card with its versions."""
        cards = self.selection.cards
        if self.versions * sum(bool(each.card.entry.given) for each in cards) > MOST_QUESTIONS:
            raise QuizappError(
                f"That is over {MOST_QUESTIONS:,} questions. Ask for fewer versions."
            )
        for done, chosen in enumerate(cards):
            if chosen.card.entry.given or not done % 500:
                self.progress("Writing cards", done, len(cards))
            yield chosen, versions_of(chosen, self.versions, self.seed)


class Shipment(NamedTuple):
    data: bytes
    summary: str
    remarks: Remarks


def mention(chosen: Chosen) -> str:
    """Enough to find a card by."""
    return f"{chosen.deck.path.name}:{chosen.line}: {excerpt(sides(chosen.card)[0])}"
