"""Where an answer is typed, with its unit and how it is being read."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, Static

from quizapp.questions import question
from quizapp.questions.question import Step
from quizapp.tui.document import Document, Passage
from quizapp.tui.sizing import settled_size
from quizapp.typeset.markdown import one_line

_PLACEHOLDERS = {
    question.Input.TEXT: "Type your answer",
    question.Input.NUMBER: "Type a number, a fraction or a calculation",
    question.Input.FORMULA: "Type a formula, such as (a + b) / 2",
    question.Input.CHOICE: "Type a letter",
}


class AnswerInput(Input):
    """While it is empty, `?` asks for help, unless the answer itself starts so."""

    expects_question_mark = False

    def check_consume_key(self, key: str, character: str | None) -> bool:
        if key == "question_mark" and not self.value and not self.expects_question_mark:
            return False
        return super().check_consume_key(key, character)


class AnswerField(Vertical):
    DEFAULT_CSS = """
    AnswerField {
        height: auto;
        margin-top: 1;

        Horizontal {
            height: 3;
            padding: 0 1;
            border: round $primary;
        }

        AnswerInput, AnswerInput:focus {
            width: 1fr;
            background: transparent;
            background-tint: transparent;
        }

        Static {
            width: auto;
            max-width: 50%;
            color: $text-muted;
        }

        Document {
            min-height: 1;
            padding: 0 2;
        }
    }
    """

    virtual_size = settled_size()

    def __init__(self) -> None:
        super().__init__()
        self.input = AnswerInput(compact=True, select_on_focus=False)
        self.input.cursor_blink = False
        self._unit, self._remark = Static(Content()), Document()
        self._remarked: Passage | None = None

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield self.input
            yield self._unit
        yield self._remark

    def ask(self, step: Step) -> None:
        every = "Type every letter that applies"
        self.input.placeholder = every if step.select_all else _PLACEHOLDERS[step.input]
        self.input.expects_question_mark = step.model_answer.startswith("?")
        self.input.value = ""
        if (unit := Content(one_line(step.unit or ""))) != self._unit.content:
            self._unit.update(unit)
        self.remark(None)

    def remark(self, passage: Passage | None) -> None:
        """Show something under the field, or nothing."""
        if passage != self._remarked:
            self._remarked = passage
            self._remark.show([passage] if passage else [])
