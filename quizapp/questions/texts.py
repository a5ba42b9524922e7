"""Every text on a card that the learner may be shown."""

from collections.abc import Iterator

from quizapp.decks.entries import Entry, Prompt
from quizapp.decks.faults import KeyPath


def texts(entry: Entry) -> Iterator[tuple[KeyPath, str]]:
    """Each text as the author wrote it, with the keys that lead to it."""
    yield from _named(entry, "front", "back", "cloze")
    yield from _of_prompt(entry)
    for index, part in enumerate(entry.parts):
        yield from ((("parts", index, *keys), text) for keys, text in _of_prompt(part))


def _of_prompt(prompt: Prompt) -> Iterator[tuple[KeyPath, str]]:
    yield from _named(prompt, "question", "unit", "hint", "solution")
    yield from ((("answer", i), text) for i, text in enumerate(prompt.answer))
    if prompt.answer:
        yield from ((("distractors", i), text) for i, text in enumerate(prompt.distractors))
    for position, mistake in enumerate(prompt.mistakes):
        yield from ((("mistakes", position, "answer"), text) for text in mistake.answer)
        yield ("mistakes", position, "say"), mistake.say
    for verdict in ("right", "wrong") if prompt.tests else ():
        examples = getattr(prompt.tests, verdict)
        yield from ((("tests", verdict, i), text) for i, text in enumerate(examples))


def _named(prompt: Prompt, *names: str) -> Iterator[tuple[KeyPath, str]]:
    return (((name,), text) for name in names if (text := getattr(prompt, name)))
