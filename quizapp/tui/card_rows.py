"""The browser's rows. Cards are loaded a few at a time, as they come into sight."""

from contextlib import suppress

from textual.content import Content

from quizapp.decks.cards import Card, is_problem, sides
from quizapp.errors import QuizappError
from quizapp.phrases import span
from quizapp.questions.draw import draw
from quizapp.study import search, shelf
from quizapp.study.library import Library
from quizapp.study.search import StoredCard
from quizapp.typeset.markdown import one_line

_AT_A_TIME = 60
_STATE_WIDTH = 12


class CardRows:
    def __init__(self, library: Library) -> None:
        self.keys: list[int] = []
        self.marked: set[int] = set()
        self._library = library
        self.forget()

    def forget(self) -> None:
        """Read cards afresh, since some have changed."""
        self.decks = {deck.id: deck for deck in shelf.listed(self._library)}
        self._loaded: dict[int, StoredCard | None] = {}
        self._questions: dict[int, str] = {}

    def card(self, index: int) -> StoredCard | None:
        """None past the end, or if the card has left its file."""
        if index >= len(self.keys):
            return None
        if self.keys[index] not in self._loaded:
            near = self.keys[max(index - _AT_A_TIME // 4, 0) : index + _AT_A_TIME]
            found = {each.key: each for each in search.load(self._library, near)}
            self._loaded |= {key: found.get(key) for key in near}
        stored = self._loaded[self.keys[index]]
        return stored if stored and stored.deck in self.decks else None

    def heading(self, width: int) -> Content:
        return _columns(Content("  Question"), "Deck", Content("Due"), width)

    def line(self, index: int, width: int) -> Content:
        stored = self.card(index)
        if stored is None:
            return Content.styled("  (no longer in its deck)", "$text-muted")
        deck = self.decks[stored.deck]
        if stored.key not in self._questions:
            self._questions[stored.key] = one_line(_question(stored.card), deck.macros)[:300]
        question = Content.assemble(
            ("● " if stored.key in self.marked else "  ", "$text-primary"),
            ("⚑ " if stored.state.flagged else "", "$text-error"),
            (self._questions[stored.key], "$text-muted" if stored.state.suspended else ""),
        )
        return _columns(question, one_line(deck.title), self._standing(stored), width)

    def _standing(self, stored: StoredCard) -> Content:
        state, today = stored.state, self._library.today()
        if state.suspended:
            return Content.styled("suspended", "$text-warning")
        if state.buried_until > today:
            return Content.styled("buried", "$text-warning")
        if state.due is None:
            return Content.styled("new", "$text-primary")
        if state.due <= today:
            return Content.styled("today", "$text-success")
        return Content.styled(f"in {span(state.due - today)}", "$text-muted")


def _question(card: Card) -> str:
    """A problem is listed with the same numbers that the preview shows."""
    with suppress(QuizappError):
        if is_problem(card.entry):
            drawn = draw(card, 0)
            return drawn.intro or drawn.steps[0].prompt
    return sides(card)[0]


def _columns(question: Content, deck: str, standing: Content, width: int) -> Content:
    deck_width = width // 5
    room = max(width - deck_width - _STATE_WIDTH - 2, 1)
    return Content.assemble(
        question.truncate(room, ellipsis=True, pad=True),
        "  ",
        Content.styled(deck, "$text-muted").truncate(max(deck_width, 1), ellipsis=True, pad=True),
        standing.pad_left(_STATE_WIDTH - standing.cell_length),
    )
