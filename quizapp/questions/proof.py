"""Tries a card out over many seeds, as its learners will meet it."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random

from quizapp.algebra.display import show
from quizapp.algebra.values import Value
from quizapp.decks.cards import Card, cards_of
from quizapp.decks.entries import Entry
from quizapp.decks.faults import Finding
from quizapp.errors import QuizappError
from quizapp.questions import inspection
from quizapp.questions.draw import worded
from quizapp.questions.fairness import Fairness
from quizapp.questions.figure import plotted
from quizapp.questions.instance import PATIENCE, Instance, instance, prompts, varies
from quizapp.questions.keys import Key, NumberKey
from quizapp.questions.question import Question
from quizapp.questions.scope import DrawError

SEEDS = 200
WORDED_SEEDS = 5
"""On this many seeds every text is written out and typeset, and the plot is drawn."""

_PLOT_POINTS = 9
_LONGEST_VALUE = 120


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
    return (
        f"[{text}]" if isinstance(value, list) else f'"{text}"' if isinstance(value, str) else text
    )


class _Trial:
    def __init__(self, entry: Entry, macros: Mapping[str, str]) -> None:
        self.entry = entry
        self.macros = macros
        self.findings: dict[object, Finding] = {}
        self.unused = inspection.wrong_answers(entry)
        self.questions: list[Question] = []
        self.fairness = Fairness(entry) if entry.given else None
        self.inserts = _computed_inserts(entry)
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
        if self.questions:
            self._conclude()

    def _try(self, seed: int, drawn: Instance, rng: Random) -> None:
        if self.fairness:
            self._note(self.fairness.findings(drawn), seed, drawn)
        if len(self.questions) < WORDED_SEEDS or not self._is_routine(drawn):
            self._ask(seed, drawn, rng)

    def _is_routine(self, drawn: Instance) -> bool:
        """Whether the numbers alone show that this draw holds nothing new or wrong."""
        for (_, path), key in zip(prompts(self.entry), drawn.keys, strict=True):
            if self.unused and not self.unused.isdisjoint(inspection.present(key, path)):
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
        if isinstance(key, NumberKey):
            identity: object = (key.value, key.precision)
        else:
            identity = key.written()
        if identity not in self.graded and inspection.shown_answer_is_right(key):
            self.graded.add(identity)
        return identity in self.graded

    def _ask(self, seed: int, drawn: Instance, rng: Random) -> None:
        questions = [worded(card, seed, drawn, rng) for card in cards_of(self.entry)]
        is_sample = len(self.questions) < WORDED_SEEDS
        self.questions.append(questions[0])
        try:
            for question in questions:
                self._note(inspection.shown_answers(question), seed, drawn)
                self.unused -= inspection.used(question, self.unused)
            if is_sample:
                self._note(inspection.examples(questions), seed, drawn)
        except QuizappError as error:
            self._note([Finding(_first_formula(self.entry), str(error))], seed, drawn)
            self.unused.clear()
        if is_sample:
            for finding in inspection.typesetting(questions[0], self.macros):
                self.findings.setdefault(finding, finding)
        if is_sample and self.entry.plot:
            try:
                plotted(self.entry.plot, drawn.scope, points=_PLOT_POINTS)
            except DrawError:
                self._plot_in_full(seed, drawn)

    def _plot_in_full(self, seed: int, drawn: Instance) -> None:
        """A narrow curve can fall between a few points."""
        assert self.entry.plot
        try:
            plotted(self.entry.plot, drawn.scope)
        except DrawError as error:
            self._note([Finding(error.keys, str(error))], seed, drawn)

    def _note(self, findings: Iterable[Finding], seed: int, drawn: Instance) -> None:
        for finding in findings:
            self.findings.setdefault(finding.keys, _in_draw(finding, seed, drawn.given))

    def _conclude(self) -> None:
        first = self.questions[0]
        for keys in sorted(self.unused, key=str):
            finding = inspection.why_unused(first, keys)
            self.findings[keys] = _in_draw(finding, first.seed, _given(first))
        for finding in (*self._sameness(), *inspection.stray_inserts(self.entry)):
            self.findings[finding] = finding

    def _sameness(self) -> Iterator[Finding]:
        if not varies(self.entry):
            return
        answers: dict[object, set[object]] = {}
        for seed in range(SEEDS):
            try:
                rng = Random(seed)
                question = worded(Card(self.entry), seed, instance(self.entry, rng), rng)
            except DrawError:
                continue
            asked = question.intro, *((s.prompt, frozenset(s.options)) for s in question.steps)
            answers.setdefault(asked, set()).add(tuple(_answer(s) for s in question.steps))
            if len(answers) > 1:
                return
        message = "This problem draws values, but its question is the same every time."
        yield Finding(("given",), f"{message} Show them with <<name>>, and let them range.")
