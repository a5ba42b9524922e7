"""Decide which cards are the same cards after their files were edited. In doubt, a card is new."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from hashlib import blake2b
from typing import NamedTuple

from quizapp.decks.cards import Card, sides
from quizapp.decks.typos import is_typo

MAX_CANDIDATES = 12

_COMMON_ANSWER = re.compile(r"\W*(?:yes|no|true|false|none|both|\w{0,2}|[\d\W]+)\W*", re.IGNORECASE)
_TELLING_WORD = re.compile(r"\d+|[^\W\d]{4,}")


class Look(NamedTuple):
    """What a card is recognised by. `face` tells an entry's cards apart."""

    deck: int
    id: str | None
    face: str
    question: str
    answer: str

    @property
    def fingerprint(self) -> str:
        content = f"{self.question.strip()}\0{self.answer.strip()}"
        return blake2b(content.encode(), digest_size=8).hexdigest()


def look_of(card: Card, deck: int) -> Look:
    question, answer = sides(card)
    face = f"<<{answer}>>" if card.entry.cloze else "reverse" if card.facet else ""
    return Look(deck, card.entry.id, face, question, answer)


def is_telling(answer: str) -> bool:
    """An answer such as "true" or "4" fits many questions, and so says little about its card."""
    return not _COMMON_ANSWER.fullmatch(answer)


class Matcher:
    """Pairs old cards with new ones, by the surest evidence first."""

    def __init__(self, old: Sequence[Look], new: Sequence[Look]) -> None:
        self.old, self.new = old, new
        self.old_left = dict(enumerate(old))
        self.new_left = dict(enumerate(new))
        self.old_for_new: dict[int, int] = {}

    def match_exactly(self) -> None:
        """Pair by id, then by unchanged content. Of several candidates the earliest wins."""
        self._pair_by(lambda look: look)
        if any(look.id for look in self.old_left.values()):
            self._pair_by(lambda look: look.id and (look.deck, look.id, look.face))
            self._pair_by(lambda look: look.id and (look.deck, look.id), _same_facet)
        self._pair_by(lambda look: (look.deck, look.question.strip(), look.answer.strip()))
        self._pair_by(lambda look: (look.question.strip(), look.answer.strip()))

    def match_edits(self) -> None:
        """Pair what is left by one unchanged side that is peculiar to it, or by typos alone."""
        self._pair_by_peculiar(lambda look: look.question, _ids_agree)
        self._pair_by_peculiar(lambda look: look.answer, _reworded)
        only_typos = cache(_only_typos)  # Each index brings up the same pairs again.
        for candidates_share in _TYPO_INDEXES:
            self._pair_by(candidates_share, only_typos, if_sole=True)

    def pair(self, old: int, new: int) -> None:
        self.old_for_new[new] = old
        del self.old_left[old], self.new_left[new]

    def _pair_by_peculiar(
        self, side: Callable[[Look], str], fits: Callable[[Look, Look], bool]
    ) -> None:
        if self.old_left and self.new_left:
            before, after = Counter(map(side, self.old)), Counter(map(side, self.new))
            self._pair_by(
                lambda look: before[text := side(look)] == after[text] == 1 and (text,), fits
            )

    def _pair_by(
        self,
        key_of: Callable[[Look], Hashable],
        fits: Callable[[Look, Look], bool] | None = None,
        if_sole: bool = False,
    ) -> None:
        """Pair cards that share a key. A false key shares nothing."""
        if not (self.old_left and self.new_left):
            return
        index: dict[Hashable, list[int]] = defaultdict(list)
        for old, look in reversed(self.old_left.items()):
            if key := key_of(look):
                index[key].append(old)
        for new, look in list(self.new_left.items()) if index else ():
            candidates = index.get(key_of(look))
            if not candidates or (if_sole and len(candidates) > MAX_CANDIDATES):
                continue
            if fits:
                fitting = [old for old in candidates if fits(self.old[old], look)]
                if not fitting or (if_sole and len(fitting) > 1):
                    continue
                candidates.remove(old := fitting[-1])
            else:
                old = candidates.pop()
            self.pair(old, new)


def _same_facet(old: Look, new: Look) -> bool:
    """Within one id: whether this is the same card changed, not another side or span of it."""
    if "reverse" in (old.face, new.face):
        return False
    gap_moved = old.answer in new.question and new.answer in old.question
    return not (old.face and new.face and gap_moved)


def _ids_agree(old: Look, new: Look) -> bool:
    return not (old.id and new.id) or old.id == new.id


def _reworded(old: Look, new: Look) -> bool:
    if not _ids_agree(old, new):
        return False
    if is_telling(old.answer):
        return True
    before, after = (set(_TELLING_WORD.findall(look.question.casefold())) for look in (old, new))
    return bool(before and after) and (before <= after or after <= before)


def _only_typos(old: Look, new: Look) -> bool:
    return (
        _ids_agree(old, new)
        and is_typo(old.question, new.question)
        and is_typo(old.answer, new.answer)
    )


# A few typos leave one of these stretches whole; comparing all pairs would take hours.
_TYPO_INDEXES: tuple[Callable[[Look], Hashable], ...] = (
    lambda look: look.question[:24],
    lambda look: look.question[-24:],
    lambda look: look.answer[:24],
    lambda look: look.answer[-24:],
    lambda look: look.question[:8],
    lambda look: look.question[-8:],
    lambda look: look.answer[:8],
    lambda look: look.answer[-8:],
    lambda look: tuple(re.findall(r"\d+", look.question)),
    lambda look: (look.question[:2], look.answer[:2]),
    lambda look: (look.question[-2:], look.answer[-2:]),
    lambda look: (look.deck,),
)
