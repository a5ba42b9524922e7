"""The card being studied, as far as the learner has come with it."""

from collections.abc import Collection, Iterator

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Input as TextInput

from quizapp.errors import QuizappError
from quizapp.questions.choices import LETTERS, picked
from quizapp.questions.figure import figure
from quizapp.questions.question import Figure, Input
from quizapp.study.turn import Turn
from quizapp.tui import passages
from quizapp.tui.answer_field import AnswerField
from quizapp.tui.document import Document, Passage
from quizapp.tui.plot import FigureView
from quizapp.tui.sizing import settled_size


class TurnView(VerticalScroll, can_focus=False):
    DEFAULT_CSS = """
    TurnView {
        height: 1fr;
        scrollbar-gutter: stable;

        FigureView {
            height: 45vh;
            min-height: 10;
            max-height: 20;
            margin-top: 1;
        }
    }
    """

    virtual_size = settled_size()

    def __init__(self) -> None:
        super().__init__(classes="column")
        self.field = AnswerField()
        self._sheet, self._figure = Document(), FigureView()
        self._turn: Turn | None = None
        self._hinted: set[int] = set()
        self._news = 0  # The first passage that the latest answer brought.

    def compose(self) -> ComposeResult:
        yield self._sheet
        yield self._figure
        yield self.field

    @property
    def is_typing(self) -> bool:
        turn = self._turn
        return turn is not None and not turn.is_answered and turn.step.input is not Input.REVEAL

    def show(self, turn: Turn | None) -> None:
        """Show a new card, or the same one a step further on."""
        is_new = turn is not self._turn
        self._turn = turn
        if is_new:
            self._hinted, self._news = set(), 0
            self.scroll_to(y=0, animate=False, immediate=True)
        self.rewrite()
        self._figure.show(_figure(turn) if turn else None)
        self.field.display = self.is_typing
        if turn and self.is_typing:
            self.field.ask(turn.step)
        self.screen.set_focus(self.field.input if self.is_typing else None, scroll_visible=False)
        if not is_new:
            self.call_after_refresh(self._bring_into_view)

    def show_hint(self) -> None:
        assert self._turn
        self._hinted.add(len(self._turn.verdicts))
        self.rewrite()
        self.call_after_refresh(self.scroll_end, animate=False)

    def refuse(self, message: str) -> None:
        """Say why the answer must be typed again."""
        self.field.remark(Passage(message, "$text-warning", passages.label("!", "$text-warning")))
        self.call_after_refresh(self.scroll_end, animate=False)

    def move(self, rows: int) -> None:
        """Move through the options of a single choice, or else scroll."""
        step = self._turn.step if self._turn and self.is_typing else None
        if step and step.options and not step.select_all:
            at = min(self._chosen(), default=-1 if rows > 0 else 0)
            self.field.input.value = LETTERS[(at + rows) % len(step.options)]
            self.field.input.action_end()
        else:
            self.scroll_relative(y=rows, animate=False)

    def on_input_changed(self, event: TextInput.Changed) -> None:
        turn = self._turn
        if turn is None or not self.is_typing:
            return
        from quizapp.questions.grade import reading

        read = reading(turn.question, len(turn.verdicts), event.value) if event.value else None
        self.field.remark(Passage(read, lead=passages.label("Read as")) if read else None)
        if turn.step.options:
            self.rewrite()
        if event.value:
            turn.note_activity()
            if self.scroll_y < self.max_scroll_y:
                self.scroll_end(animate=False)

    def _chosen(self) -> Collection[int]:
        typed = self.field.input.value
        return (self._turn and typed and picked(typed, self._turn.step.options)) or ()

    def rewrite(self) -> None:
        turn = self._turn
        if turn is None:
            self._sheet.show([])
            return
        written = [Passage(_labels(turn))]
        if turn.question.intro:
            written.append(Passage(turn.question.intro))
        for asked, outcome in _steps(turn, self._chosen()):
            written += asked
            self._news = len(written) if outcome else self._news
            written += outcome
        if turn.is_answered:
            written += passages.solution(turn.question.solution)
        elif turn.hint and len(turn.verdicts) in self._hinted:
            written.append(Passage(turn.hint, lead=passages.label("Hint", "bold $text-warning")))
        self._sheet.show(written, turn.deck.macros)

    def _bring_into_view(self) -> None:
        """Scroll only if the verdict, or the next step's field, would be out of sight."""
        if self.is_typing:
            self.scroll_end(animate=False)
            return
        line = self._sheet.line_of(self._news)
        if line > self.scroll_y + self.size.height * 2 // 3:
            self.scroll_to(y=line - 2, animate=False)


def _steps(turn: Turn, chosen: Collection[int]) -> Iterator[tuple[list[Passage], list[Passage]]]:
    """For each step reached, what was asked and what came of it."""
    question = turn.question
    for index, step in enumerate(question.steps):
        verdict = turn.verdicts[index] if index < len(turn.verdicts) else None
        answered = turn.revealed or verdict is not None
        marked = (picked(verdict.typed, step.options) or ()) if verdict and step.options else chosen
        asked = [
            passages.prompt(question, index, answered=answered),
            *passages.options(step, marked, answered=answered),
        ]
        if verdict:
            yield asked, list(passages.judged(step, verdict))
        elif answered:
            yield asked, list(passages.revealed(step, alone=len(question.steps) == 1))
        else:
            yield asked, []
            return


def _labels(turn: Turn) -> Content:
    state = turn.stored.state
    labels = [("NEW", "bold $text-primary") if turn.is_new else ("REVIEW", "bold $text-muted")]
    if state.corrected:
        labels.append(("Corrected by its author since you last saw it", "$text-warning"))
    if state.flagged:
        labels.append(("⚑ Flagged", "$text-error"))
    if turn.is_problem and turn.is_new and not turn.is_answered:
        key = "w" if turn.step.input is Input.REVEAL else "^n"
        labels.append((f"First time? {key} shows one worked with other numbers", "$text-muted"))
    return Content("  ").join(Content.styled(*label) for label in labels)


def _figure(turn: Turn) -> Figure | None:
    plot = turn.stored.card.entry.plot
    if plot is None or not (turn.is_answered or plot.show == "question"):
        return None
    answer = turn.verdicts[-1].value if turn.verdicts and turn.is_answered else None
    try:
        return figure(turn.question, answer)
    except QuizappError:
        return None  # `check` reports it, and the card can be studied without.
