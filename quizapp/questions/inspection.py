"""What `check` asks of one drawn question. Each finding's keys start from the entry."""

import re
from collections.abc import Iterator, Mapping, Sequence

from quizapp.decks.entries import Entry, Prompt
from quizapp.decks.faults import Finding, KeyPath
from quizapp.questions.grade import grade_step
from quizapp.questions.instance import prompts
from quizapp.questions.question import Input, Outcome, Question, Step, Verdict
from quizapp.questions.texts import texts
from quizapp.typeset.markdown import problems

_INSERTED_NAME = re.compile(r"(?<!\\)<<\w+>>")


def asked(question: Question) -> Iterator[tuple[Step, Prompt, KeyPath]]:
    """Each step that has an answer key, with the keys that lead to where it was written."""
    entry = question.card.entry
    for step, (prompt, path) in zip(question.steps, prompts(entry) or [(entry, ())], strict=True):
        if step.key:
            yield step, prompt, path


def shown_answers(question: Question) -> Iterator[Finding]:
    """The answer that the learner is shown must be right when typed."""
    for step, prompt, path in asked(question):
        if step.input is Input.REVEAL:
            continue
        verdict = grade_step(question, step, step.model_answer)
        if verdict.outcome is not Outcome.RIGHT:
            key = next(k for k in ("number", "formula", "answer", "cloze") if getattr(prompt, k))
            message = f"Typing the shown answer, {step.model_answer}, is {_judgement(verdict)}"
            yield Finding((*path, key), message)


def examples(questions: Sequence[Question]) -> Iterator[Finding]:
    """The author's `tests`. Among a cloze's cards, an answer is right if any card takes it."""
    for steps in zip(*map(asked, questions), strict=True):
        first, prompt, path = steps[0]
        if not prompt.tests or not first.key:
            continue
        scope = questions[0].scope.solving(first.key, "answer")
        for wanted in ("right", "wrong"):
            for position, text in enumerate(getattr(prompt.tests, wanted)):
                keys = (*path, "tests", wanted, position)
                typed = scope.fill(text, keys)
                verdicts = [
                    grade_step(question, step, typed)
                    for question, (step, _, _) in zip(questions, steps, strict=True)
                ]
                best = max(verdicts, key=lambda verdict: verdict.outcome is Outcome.RIGHT)
                if (best.outcome is Outcome.RIGHT) != (wanted == "right"):
                    message = f"'{typed}' is listed as {wanted}, but is {_judgement(best)}"
                    yield Finding(keys, message)


def typesetting(question: Question, macros: Mapping[str, str]) -> Iterator[Finding]:
    """Maths that will not appear as its author meant."""
    scopes = {
        path: question.scope.solving(step.key, "answer")
        for step, _, path in asked(question)
        if step.key
    }
    for keys, text in texts(question.card.entry):
        if "tests" in keys:
            continue
        if keys == ("cloze",):
            shown = question.steps[0].completed or ""
        else:
            shown = scopes.get(keys[:2], question.scope).fill(text, keys)
        yield from (Finding(keys, message, "warning") for message in problems(shown, macros))


def stray_inserts(entry: Entry) -> Iterator[Finding]:
    """On a card of numbers or formulas, `<<name>>` was surely meant to be filled in."""
    if entry.given or not (entry.number or entry.formula or entry.parts):
        return
    for keys, text in texts(entry):
        if insert := _INSERTED_NAME.search(text):
            advice = r"Only a card with 'given' fills values in. Write \<< if you mean it so."
            yield Finding(keys, f"{insert[0]} is shown as it stands. {advice}", "warning")


def _judgement(verdict: Verdict) -> str:
    return f"marked {verdict.outcome.value}. {verdict.message}".strip()
