"""Which cards to study today, and in what order. On the path to the first card, so no numpy."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from operator import attrgetter
from types import MappingProxyType
from typing import NamedTuple, TypeVar

BACKLOG_CARDS = 30
CARDS_BEFORE_RETRY = 5

Card = TypeVar("Card")


class Waiting(NamedTuple):
    """A card that could be studied today. A new one has no `due`, `difficulty` or `last_day`."""

    key: int
    deck: int
    due: int | None
    difficulty: float | None
    last_day: int | None
    seconds: float  # Expected time to get through it, repeats included.


class Allowance(NamedTuple):
    """What is left of today's limits. A deck missing from a mapping has no limit of its own."""

    new: int
    reviews: int
    new_by_deck: Mapping[int, int] = MappingProxyType({})
    reviews_by_deck: Mapping[int, int] = MappingProxyType({})


def is_backlog(overdue: int) -> bool:
    """Whether this many cards due before today are a pile to clear before any new card."""
    return overdue >= BACKLOG_CARDS


def plan_day(
    due: Sequence[Waiting],
    new: Sequence[Waiting],
    today: int,
    allowance: Allowance,
    seconds: float | None = None,
    for_exams: Sequence[Waiting] = (),
) -> list[Waiting]:
    """Today's cards in order: those missed earlier today, those planned for exams, then reviews
    mixed with new cards.

    The first two kinds are exempt from the limits. A time box of `seconds` goes to reviews before
    new cards, and always holds at least one card.
    """
    missed: list[Waiting] = []
    reviews: list[Waiting] = []
    for card in due:
        # Flying west can put the last review on what is now tomorrow.
        (reviews if card.last_day is None or card.last_day < today else missed).append(card)
    backlog = is_backlog(sum(card.due is not None and card.due < today for card in reviews))
    if backlog or seconds is not None:
        reviews.sort(key=_worth, reverse=True)
    else:
        reviews.sort(key=attrgetter("due"))
    reviews = _allowed(reviews, allowance.reviews, allowance.reviews_by_deck)
    fresh = [] if backlog else _allowed(new, allowance.new, allowance.new_by_deck)
    first = [*missed, *for_exams]
    if seconds is not None:
        room = _fitting(first + reviews + fresh, seconds)
        first = first[:room]
        reviews = reviews[: room - len(first)]
        fresh = fresh[: room - len(first) - len(reviews)]
    return first + mix(reviews, fresh)


def mix(reviews: Sequence[Card], new: Sequence[Card]) -> list[Card]:
    """Spread new cards evenly among reviews, keeping the order of each."""
    mixed: list[Card] = []
    taken = 0
    for position, card in enumerate(new, start=1):
        upto = round(position * len(reviews) / (len(new) + 1))
        mixed += [*reviews[taken:upto], card]
        taken = upto
    return [*mixed, *reviews[taken:]]


def _worth(card: Waiting) -> float:
    """Memory saved per second, roughly: a pass adds stability in proportion to 11 - difficulty."""
    return (11 - (card.difficulty or 5.0)) / max(card.seconds, 1.0)


def _allowed(cards: Iterable[Waiting], total: int, by_deck: Mapping[int, int]) -> list[Waiting]:
    left = dict(by_deck)

    def has_room(card: Waiting) -> bool:
        if card.deck not in left:
            return True
        left[card.deck] -= 1
        return left[card.deck] >= 0

    return list(islice(filter(has_room, cards), max(total, 0)))


def _fitting(cards: Sequence[Waiting], seconds: float) -> int:
    """How many cards from the front fit in the time."""
    for count, card in enumerate(cards):
        seconds -= card.seconds
        if seconds < 0:
            return max(count, 1)
    return len(cards)


class SessionQueue:
    """The keys still to be passed in one sitting; `len` counts them."""

    def __init__(self, keys: Iterable[int]) -> None:
        self._keys = deque(keys)

    def __len__(self) -> int:
        return len(self._keys)

    def __iter__(self) -> Iterator[int]:
        """The remaining keys as they stand now, the current one first."""
        return iter(tuple(self._keys))

    @property
    def current(self) -> int | None:
        return self._keys[0] if self._keys else None

    def answer(self, *, passed: bool) -> None:
        """Move on from the current card. A missed one returns after a few others."""
        key = self._keys.popleft()
        if not passed:
            self._keys.insert(CARDS_BEFORE_RETRY, key)

    def put_back(self, key: int) -> None:
        """Make a card the current one, as after an undo."""
        self.drop(key)
        self._keys.appendleft(key)

    def drop(self, key: int) -> None:
        """Take a card out, if it is here."""
        if key in self._keys:
            self._keys.remove(key)
