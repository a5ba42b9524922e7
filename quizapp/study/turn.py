"""One card in front of the learner, from the question to the suggested rating."""

import time
from dataclasses import dataclass, field, replace

from quizapp.decks.cards import is_problem
from quizapp.questions.question import Input, Outcome, Question, Step, Verdict
from quizapp.scheduling.rating import Rating
from quizapp.store.cards import StoredCard
from quizapp.store.decks import DeckRow

# A longer pause between keys is time away. Problems are worked on paper, so they get longer.
LONGEST_PAUSE_SECONDS = 60
LONGEST_PROBLEM_PAUSE_SECONDS = 300


@dataclass
class Turn:
    stored: StoredCard
    deck: DeckRow
    question: Question
    verdicts: list[Verdict] = field(default_factory=list)
    revealed: bool = False
    helped: bool = False
    seconds: float = 0.0
    _asked_for_digits: bool = False
    _last_active: float = field(default_factory=time.monotonic)

    @property
    def is_new(self) -> bool:
        return self.stored.state.last_day is None

    @property
    def is_problem(self) -> bool:
        return is_problem(self.stored.card.entry)

    @property
    def is_answered(self) -> bool:
        return self.revealed or len(self.verdicts) == len(self.question.steps)

    @property
    def step(self) -> Step:
        """The step being asked, or the last one."""
        return self.question.steps[min(len(self.verdicts), len(self.question.steps) - 1)]

    @property
    def hint(self) -> str | None:
        return self.step.hint or self.question.hint

    @property
    def mistake(self) -> str | None:
        return next((verdict.mistake for verdict in self.verdicts if verdict.mistake), None)

    @property
    def suggestion(self) -> Rating | None:
        """None after a near miss, which only the learner can judge."""
        outcomes = {verdict.outcome for verdict in self.verdicts}
        if Outcome.WRONG in outcomes:
            return Rating.AGAIN
        if Outcome.CLOSE in outcomes:
            return None
        may_be_a_guess = self.is_new and self.step.input is Input.CHOICE
        return Rating.HARD if self.helped or may_be_a_guess else Rating.GOOD

    def submit(self, typed: str) -> Verdict | None:
        """Answer the current step. Returns a verdict only if the step must be asked again."""
        self.note_activity()
        if self.step.input is Input.REVEAL:
            self.revealed = True
            return None
        from quizapp.questions.grade import grade

        verdict = grade(self.question, typed, self.verdicts)
        if verdict.outcome is Outcome.UNREADABLE:
            return verdict
        if verdict.outcome is Outcome.TOO_COARSE:
            if not self._asked_for_digits:
                self._asked_for_digits = True
                return verdict
            verdict = replace(verdict, outcome=Outcome.WRONG, message="That is rounded too far.")
        self._asked_for_digits = False
        self.verdicts.append(verdict)
        return None

    def note_activity(self) -> None:
        """Count the time since the last sign of life."""
        now = time.monotonic()
        longest = LONGEST_PROBLEM_PAUSE_SECONDS if self.is_problem else LONGEST_PAUSE_SECONDS
        self.seconds += min(now - self._last_active, longest)
        self._last_active = now

    def skip_time(self) -> None:
        """Do not count the time since the last sign of life, which went to something else."""
        self._last_active = time.monotonic()
