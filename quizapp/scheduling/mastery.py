"""What it means to have mastered a card, for a learner's statistics and for a class alike."""

from collections.abc import Iterable
from typing import Any, NamedTuple

MASTERED_DAYS = 21


def is_mastered(stability: Any) -> Any:
    """Whether a memory lasts for weeks. `stability` is a number of days, or a column of them."""
    return stability >= MASTERED_DAYS


class Mastery(NamedTuple):
    """Some cards, counted by how far the learner has come with them."""

    mastered: int = 0
    learning: int = 0
    unseen: int = 0

    @classmethod
    def of(cls, stabilities: Iterable[float | None]) -> "Mastery":
        """From each card's stability, which is None if it was never answered."""
        stages = [None if days is None else is_mastered(days) for days in stabilities]
        return cls(stages.count(True), stages.count(False), stages.count(None))

    @classmethod
    def total(cls, parts: Iterable["Mastery"]) -> "Mastery":
        return cls(*map(sum, zip(*parts, strict=True)))

    @property
    def cards(self) -> int:
        return sum(self)

    @property
    def share(self) -> float:
        """The mastered part of all the cards, seen or not."""
        return self.mastered / self.cards if self.cards else 0.0
