"""A card as it is typed into a form."""

from typing import NamedTuple

from msgspec.structs import replace

from quizapp.decks import rules
from quizapp.decks.entries import Entry
from quizapp.errors import QuizappError
from quizapp.questions.check import vet

_SIDES = (("Front", "Markdown, with $maths$"), ("Back", ""))
KINDS = {
    "Flashcard": _SIDES,
    "Flashcard, both ways": _SIDES,
    "Typed words": (("Question", "It may have a _____"), ("Answer", "One accepted answer a line")),
    "Typed number": (("Question", ""), ("Number", "Such as 0.25 or 1/4")),
    "Typed formula": (("Question", ""), ("Formula", "Such as (a + b) / 2")),
    "Fill in the blanks": (("Text", "Put <<each blank>> in double angle brackets"),),
}
"""For each kind of card, the label and placeholder of each text it needs."""


class Draft(NamedTuple):
    kind: str
    first: str
    second: str
    tags: str

    def entry(self) -> Entry:
        """Raises if the card could not be studied."""
        for (label, _), text in zip(KINDS[self.kind], self[1:3], strict=False):
            if not text and label != "Back":
                raise QuizappError(f"Fill in the {label.lower()}.")
        tags = tuple(dict.fromkeys(filter(None, map(str.strip, self.tags.split(",")))))
        entry = replace(self._untagged(), tags=tags)
        for finding in list(rules.conflicts(entry, ())) or vet(entry):
            if finding.severity == "error":
                raise QuizappError(finding.message)
        return entry

    def _untagged(self) -> Entry:
        kind, first, second, _ = self
        match kind:
            case "Typed words":
                answers = filter(None, map(str.strip, second.splitlines()))
                return Entry(question=first, answer=tuple(answers))
            case "Typed number":
                return Entry(question=first, number=second)
            case "Typed formula":
                return Entry(question=first, formula=second)
            case "Fill in the blanks":
                return Entry(cloze=first)
        return Entry(front=first, back=second, reverse=kind != "Flashcard")
