"""Questions, verdicts and answers as plain lines."""

from collections.abc import Mapping
from string import ascii_lowercase

from quizapp.questions.question import Question, Step, Verdict
from quizapp.questions.verdicts import headline
from quizapp.typeset.markdown import plain

Macros = Mapping[str, str]

_EDIT_MARKS = {"same": "{}", "extra": "[-{}]", "missing": "[+{}]"}


def step_lines(step: Step, macros: Macros) -> str:
    lettered = zip(ascii_lowercase, step.options, strict=False)
    options = [f"  {letter}) {plain(option, macros)}" for letter, option in lettered]
    return "\n".join([plain(step.prompt, macros), *options])


def answer_lines(step: Step, macros: Macros) -> str:
    lines = [f"Answer: {plain(step.answer, macros)}"] if step.answer else []
    return "\n".join(lines + ([plain(step.solution, macros)] if step.solution else []))


def verdict_lines(verdict: Verdict, macros: Macros) -> str:
    text = f"{headline(verdict)}. {plain(verdict.message, macros)}".strip()
    if verdict.difference:
        edits = (_EDIT_MARKS[kind].format(piece) for kind, piece in verdict.difference)
        text += f"\nDifference: {''.join(edits)}"
    return text


def worked_lines(question: Question, macros: Macros) -> str:
    """The whole question with its answers and solution."""
    lines = [plain(question.intro or "", macros)]
    for step in question.steps:
        lines += [step_lines(step, macros), answer_lines(step, macros)]
    return "\n".join(filter(None, [*lines, plain(question.solution or "", macros)]))
