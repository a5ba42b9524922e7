"""`preview --watch`: a deck as learners will see it, redrawn whenever it is saved."""

from pathlib import Path
from typing import Any, ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from quizapp.decks.cards import cards_of
from quizapp.decks.reader import Reading
from quizapp.errors import QuizappError
from quizapp.questions.deck_check import vet_deck
from quizapp.questions.draw import short_seed
from quizapp.study.scanning import stamp_of
from quizapp.tui.base_app import BaseApp
from quizapp.tui.card_view import CardView
from quizapp.tui.page import Frame
from quizapp.typeset.safe import printable

_POLL_SECONDS = 0.2
_FAULTS_SHOWN = 4


class PreviewScreen(Frame):
    """A save turns it to the first card that changed. With errors, the last good deck stays."""

    DEFAULT_CSS = """
    PreviewScreen {
        CardView { height: 1fr; margin-top: 1; }
        #faults { color: $text-error; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,n", "turn(1)", "Next card", key_display="←→", priority=True),
        Binding("left,p", "turn(-1)", show=False, priority=True),
        Binding("r", "redraw", "Other numbers", tooltip="Draw the card again"),
        Binding("q,escape", "back", "Quit"),
    ]

    def __init__(self, path: Path, card_id: str | None = None, seed: int | None = None) -> None:
        super().__init__()
        self._path, self._wanted = path, card_id
        self._seed = short_seed() if seed is None else seed
        self._reading, self._stamp, self._at = Reading(path), "", 0
        self._view, self._faults = CardView(classes="column"), Static(id="faults", classes="column")

    def body(self) -> ComposeResult:
        yield from (self._view, self._faults)

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self._poll)
        self._poll()

    def action_turn(self, step: int) -> None:
        self._at += step
        self._show()

    def action_redraw(self) -> None:
        self._seed = short_seed()
        self._show()

    def _poll(self) -> None:
        try:
            stamp = stamp_of(self._path)
        except OSError:
            return  # Some editors save by removing the file and writing it again.
        if stamp != self._stamp:
            self._stamp = stamp
            self._read(stamp)

    @work(thread=True)
    def _read(self, stamp: str) -> None:
        self.call_later(self._take, stamp, vet_deck(self._path))

    def _take(self, stamp: str, reading: Reading) -> None:
        if stamp != self._stamp:
            return
        faults = "\n".join(map(str, reading.faults[:_FAULTS_SHOWN]))
        self._faults.update(Content(printable(faults)))
        if not reading.errors:
            old = set(map(repr, self._reading.deck.cards))
            cards = [card for entry in reading.deck.cards for card in cards_of(entry)]
            news = (
                at
                for at, (entry, _) in enumerate(cards)
                if repr(entry) not in old and (old or self._wanted in (None, entry.id))
            )
            self._reading, self._at = reading, next(news, self._at)
        self._show()

    def _show(self) -> None:
        reading = self._reading
        placed = zip(reading.deck.cards, reading.lines, strict=True)
        cards = [(card, line) for entry, line in placed for card in cards_of(entry)]
        if not cards:
            self.set_heading(reading.title)
            self._view.show_message("There are no cards to show yet.")
            return
        self._at %= len(cards)
        card, line = cards[self._at]
        seed = f" · seed {self._seed}" * bool(card.entry.given)
        self.set_heading(reading.title, f"{self._at + 1} of {len(cards)} · line {line}{seed}")
        self._view.show_card(card, reading.deck.macros, self._seed)


class PreviewApp(BaseApp):
    def __init__(self, path: Path, card_id: str | None = None, seed: int | None = None) -> None:
        if not path.is_file():
            raise QuizappError(f"--watch follows one deck file, and there is none at {path}.")
        super().__init__()
        self._watched = path, card_id, seed

    def get_default_screen(self) -> Screen[Any]:
        return PreviewScreen(*self._watched)
