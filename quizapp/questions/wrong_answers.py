"""Whether each of a card's mistakes and distractors ever reaches a learner."""

from collections.abc import Iterator
from dataclasses import replace

from quizapp.decks.entries import Entry, Prompt
from quizapp.decks.faults import Finding, KeyPath
from quizapp.questions.choices import letters
from quizapp.questions.grade import grade_step
from quizapp.questions.inspection import asked
from quizapp.questions.instance import prompts
from quizapp.questions.keys import FormulaKey, Key, NumberKey
from quizapp.questions.question import Input, Question, Step
from quizapp.questions.scope import DrawError


def declared(entry: Entry) -> set[KeyPath]:
    return {
        (*path, group, position)
        for prompt, path in prompts(entry) or [(entry, ())]
        for group in ("mistakes", "distractors")
        for position in range(len(getattr(prompt, group)))
    }


def kept(key: Key, path: KeyPath) -> set[KeyPath]:
    """Those that this draw could tell from the answer and from each other."""
    mistakes = {(*path, "mistakes", mistake.position) for mistake in key.mistakes}
    return mistakes | {(*path, "distractors", position) for position in key.distractors}


def used(question: Question, candidates: set[KeyPath]) -> Iterator[KeyPath]:
    """The candidates that this question offers as an option, or names when they are typed."""
    for step, _, path in asked(question):
        assert step.key
        yield from ((*path, "distractors", position) for position in step.key.distractors)
        for typed, name, position in _mistaken_answers(step, step.key):
            keys = (*path, "mistakes", position)
            if keys in candidates and grade_step(question, step, typed).mistake == name:
                yield keys


def why_unused(question: Question, keys: KeyPath) -> Finding:
    step, prompt, _ = next(found for found in asked(question) if found[2] == keys[:-2])
    *_, group, position = keys
    assert isinstance(position, int)
    if source := _number_source(prompt, group, position):
        assert step.key
        try:
            question.scope.solving(step.key, "answer").number(source, keys)
        except DrawError as error:
            return Finding(keys, str(error))
    if group == "distractors":
        return Finding(keys, "This option is never shown: it repeats the answer or another option.")
    cause = "it is graded right, or an earlier mistake catches it first"
    if step.input is Input.CHOICE:
        cause = "it is not one of the 'distractors'"
    return Finding(keys, f"This mistake can never be named: {cause}.")


def _number_source(prompt: Prompt, group: str | int, position: int) -> str | None:
    if group == "mistakes":
        return prompt.mistakes[position].number
    return prompt.distractors[position] if prompt.number else None


def _mistaken_answers(step: Step, key: Key) -> Iterator[tuple[str, str, int]]:
    """What a learner who made each mistake would type, with its name and its place."""
    if step.input is Input.CHOICE:
        yield from ((letters([m.value]), m.name, m.position) for m in step.option_mistakes)
    elif isinstance(key, NumberKey):
        for number, name, _, position in key.mistakes:
            yield replace(key, value=number).written().text, name, position
    elif isinstance(key, FormulaKey):
        yield from ((key.typed(m.value), m.name, m.position) for m in key.mistakes)
    else:
        yield from ((text, m.name, m.position) for m in key.mistakes for text in m.value)
