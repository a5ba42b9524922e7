"""The parts of a card, as passages of a document."""

from collections.abc import Collection, Iterator

from textual.content import Content

from quizapp.questions.choices import LETTERS
from quizapp.questions.question import Input, Outcome, Question, Step, Verdict
from quizapp.questions.verdicts import headline
from quizapp.tui.document import RULE, Passage
from quizapp.typeset.safe import printable

_LOOKS = {Outcome.RIGHT: ("✓", "$text-success"), Outcome.CLOSE: ("≈", "$text-warning")}
_WRONG = ("✗", "$text-error")
_EDITS = {
    "same": ("{}", ""),
    "extra": ("[-{}]", "$text-error"),
    "missing": ("[+{}]", "$text-success"),
}


def label(text: str, style: str = "$text-muted") -> Content:
    return Content.styled(f"{text}  ", style)


def worked(question: Question) -> Iterator[Passage]:
    """The whole question with its answers and solution."""
    if question.intro:
        yield Passage(question.intro)
    for index, step in enumerate(question.steps):
        yield prompt(question, index, answered=True)
        yield from options(step, answered=True)
        yield from revealed(step, alone=len(question.steps) == 1)
    yield from solution(question.solution)


def prompt(question: Question, index: int, *, answered: bool) -> Passage:
    step, count = question.steps[index], len(question.steps)
    text = (answered and step.completed) or step.prompt
    return Passage(text, lead=label(f"{index + 1}/{count}")) if count > 1 else Passage(text)


def options(step: Step, chosen: Collection[int] = (), *, answered: bool) -> Iterator[Passage]:
    for index, option in enumerate(step.options):
        mark, style = ("▸", "$text-primary") if index in chosen else (" ", "")
        if answered and index in step.right_options:
            mark, style = _LOOKS[Outcome.RIGHT]
        elif answered and index in chosen:
            mark, style = _WRONG
        lead = label(f"{mark} {LETTERS[index]}", f"bold {style or '$text-muted'}")
        yield Passage(option, style and f"bold {style}", lead, tight=index > 0)


def revealed(step: Step, *, alone: bool) -> Iterator[Passage]:
    """The answer to a step that nobody typed. A filled gap or a ticked option has shown it."""
    if step.answer and not step.completed and not step.options:
        if alone and step.key is None:
            yield from (RULE, Passage(step.answer))
        else:
            yield Passage(step.answer, "bold", label("Answer"))
    yield from solution(step.solution)


def judged(step: Step, verdict: Verdict) -> Iterator[Passage]:
    """What was typed, what it was worth, and why."""
    mark, colour = _WRONG if not verdict.carried else _LOOKS[Outcome.CLOSE]
    mark, colour = _LOOKS.get(verdict.outcome, (mark, colour))
    gutter = Content.styled("▎ ", colour)
    typed = Content(printable(verdict.typed))
    yield Passage(typed, lead=label(f"{mark} {headline(verdict)}", f"bold {colour}"), gutter=gutter)
    details = []
    if any(kind == "same" for kind, _ in verdict.difference):
        edits = ((_EDITS[kind], printable(text)) for kind, text in verdict.difference)
        difference = Content.assemble(
            *((form.format(text), style) for (form, style), text in edits)
        )
        details.append(Passage(difference, lead=label("Difference")))
    is_shown = step.completed or step.input is Input.CHOICE or step.answer == verdict.typed.strip()
    if not is_shown or (verdict.outcome is not Outcome.RIGHT and step.input is not Input.CHOICE):
        details.append(Passage(step.answer, "bold", label("Answer")))
    if verdict.message:
        details.append(Passage(verdict.message))
    yield from (detail._replace(gutter=gutter, tight=True) for detail in details)
    yield from solution(step.solution)


def solution(text: str | None) -> Iterator[Passage]:
    if text:
        yield Passage(text)
