"""Tries a card out over many seeds, as its learners will meet it."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from random import Random

from quizapp.algebra.display import show
from quizapp.algebra.values import Value
from quizapp.decks.cards import cards_of
from quizapp.decks.entries import Entry
from quizapp.decks.faults import Finding
from quizapp.questions import inspection, wrong_answers
from quizapp.questions.draw import worded
from quizapp.questions.fairness import Fairness
from quizapp.questions.figure import plotted
from quizapp.questions.inserts import template
from quizapp.questions.instance import PATIENCE, Instance, instance, prompts, varies
from quizapp.questions.keys import Key, NumberKey
from quizapp.questions.precision import is_right_as_shown
from quizapp.questions.question import Question
from quizapp.questions.scope import DrawError
from quizapp.questions.texts import texts

SEEDS = 200
WORDED_SEEDS = 5
"""On this many seeds every text is written out and typeset, and the plot is drawn."""

_PLOT_POINTS = 9
_LONGEST_VALUE = 120
_NEVER_VARIES = (
    "This problem draws values, but its question is the same every time. "
    "Show them with <<name>>, and let them range."
)


def trials(entry: Entry, macros: Mapping[str, str]) -> list[Finding]:
    trial = _Trial(entry, macros)
    trial.run()
    return list(trial.findings.values())


def failure(error: DrawError, seed: int) -> Finding:
    return _in_draw(Finding(error.keys, str(error)), seed, error.given)


def _in_draw(finding: Finding, seed: int, given: Mapping[str, Value]) -> Finding:
    if not given:
        return finding
    values = ", ".join(f"{name} = {_quoted(value)}" for name, value in given.items())
    return finding._replace(message=f"{finding.message} (seed {seed}: {values})")


def _quoted(value: Value) -> str:
    text = show(value)
    text = text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "…"
    if isinstance(value, list):
        return f"[{text}]"
    return f'"{text}"' if isinstance(value, str) else text


class _Trial:
    """Wording a question is slow, so most draws are judged by their numbers alone."""

    def __init__(self, entry: Entry, macros: Mapping[str, str]) -> None:
        self.entry = entry
        self.macros = macros
        self.findings: dict[object, Finding] = {}
        self.unused = wrong_answers.declared(entry)
        self.fairness = Fairness(entry) if entry.given else None
        self.inserts = _computed_inserts(entry)
        self.asked: list[tuple[Question, Instance]] = []
        self.wordings: set[object] = set()
        self.graded: set[object] = set()

    def run(self) -> None:
        seen = set()
        patience, crowded = PATIENCE, 0
        for seed in range(SEEDS if varies(self.entry) else 1):
            rng = Random(seed)
            try:
                drawn = instance(self.entry, rng, strict=True, patience=patience)
                if (values := repr(drawn.given)) not in seen:
                    seen.add(values)
                    self._try(seed, drawn, rng)
            except DrawError as error:
                self.findings.setdefault(error.keys, failure(error, seed))
                if error.keys[0] == "require":
                    return
                continue
            # Redrawing is slow, and futile once it has kept failing.
            crowded = crowded + 1 if drawn.clashes else 0
            patience = 1 if crowded >= WORDED_SEEDS else patience
        if self.asked:
            self._conclude()

    def _try(self, seed: int, drawn: Instance, rng: Random) -> None:
        if self.fairness:
            self._note(self.fairness.findings(drawn), seed, drawn)
        if len(self.asked) < WORDED_SEEDS or not self._is_routine(drawn):
            self._ask(seed, drawn, rng)

    def _is_routine(self, drawn: Instance) -> bool:
        """Whether the numbers alone show that this draw holds nothing new or wrong."""
        if len(self.wordings) < 2:
            return False
        for (_, path), key in zip(prompts(self.entry), drawn.keys, strict=True):
            if self.unused and not self.unused.isdisjoint(wrong_answers.kept(key, path)):
                return False
            if not self._grades_right(key):
                return False
        try:
            for source in self.inserts:
                drawn.scope.value(source, ())
        except DrawError:
            return False
        return True

    def _grades_right(self, key: Key) -> bool:
        if not isinstance(key, NumberKey):
            return key.written() in self.graded
        identity = key.value, key.precision
        if identity not in self.graded and is_right_as_shown(key.value, key.precision):
            self.graded.add(identity)
        return identity in self.graded

    def _ask(self, seed: int, drawn: Instance, rng: Random) -> None:
        questions = [worded(card, seed, drawn, rng) for card in cards_of(self.entry)]
        first = questions[0]
        self.asked.append((first, drawn))
        self.wordings.add((first.intro, *((s.prompt, frozenset(s.options)) for s in first.steps)))
        self.graded.update(key.written() for key in drawn.keys)
        for question in questions:
            self._note(inspection.shown_answers(question), seed, drawn)
            self.unused -= set(wrong_answers.used(question, self.unused))
        if len(self.asked) <= WORDED_SEEDS:
            self._note(inspection.examples(questions), seed, drawn)
            for finding in inspection.typesetting(first, self.macros):
                self.findings[finding] = finding
            self._plot(seed, drawn)

    def _plot(self, seed: int, drawn: Instance) -> None:
        if not self.entry.plot:
            return
        with suppress(DrawError):
            plotted(self.entry.plot, drawn.scope, points=_PLOT_POINTS)
            return
        try:  # A narrow curve can fall between a few points.
            plotted(self.entry.plot, drawn.scope)
        except DrawError as error:
            self._note([Finding(error.keys, str(error))], seed, drawn)

    def _note(self, findings: Iterable[Finding], seed: int, drawn: Instance) -> None:
        for finding in findings:
            self.findings.setdefault(finding.keys, _in_draw(finding, seed, drawn.given))

    def _conclude(self) -> None:
        first, drawn = self.asked[0]
        unused = (wrong_answers.why_unused(first, keys) for keys in sorted(self.unused, key=str))
        self._note(unused, first.seed, drawn)
        if varies(self.entry) and len(self.wordings) == 1:
            self.findings["given",] = Finding(("given",), _NEVER_VARIES)
        for finding in inspection.stray_inserts(self.entry):
            self.findings[finding] = finding


def _computed_inserts(entry: Entry) -> set[str]:
    """The inserts that could fail in some draw, as a bare name cannot."""
    written = (text for _, text in texts(entry) if entry.given)
    sources = (insert.source for text in written for insert in template(text).inserts)
    return {source for source in sources if not source.strip().isidentifier()}
