"""A simulated learner, and the study policies that the simulations compare.

The learner forgets by `truth`. The policies see only the ratings given, and the normal and exam
ones call the app's own queue, intervals and planner.
"""

import random
from collections import Counter

import numpy as np

from quizapp.scheduling.exam import Exam, ExamCards, plan_exam_day
from quizapp.scheduling.intervals import Policy, next_intervals
from quizapp.scheduling.memory import Memory, after, first, recall
from quizapp.scheduling.parameters import DEFAULTS
from quizapp.scheduling.queue import SessionQueue, Waiting, plan_day
from quizapp.scheduling.rating import Rating

SECONDS = {Rating.AGAIN: 32, Rating.HARD: 18, Rating.GOOD: 12, Rating.EASY: 9}
# The rating frequencies that the fsrs-rs simulator uses by default.
FIRST_RATINGS = (0.24, 0.094, 0.495, 0.171)
PASS_RATINGS = (0.224, 0.631, 0.145)
PASS_SECONDS = float(np.dot(PASS_RATINGS, list(SECONDS.values())[1:]))


class Learner:
    def __init__(self, cards, seed, truth=DEFAULTS, lengths=None, even=True):
        self.truth, self.policy, self.even = truth, Policy(), even
        self.lengths = lengths or [1.0] * cards  # How many times longer than usual each card takes.
        self.luck = [random.Random(f"{seed} {key}") for key in range(cards)]
        self.true, self.believed, self.last, self.due = {}, {}, {}, {}
        self.due_counts, self.minutes = Counter(), Counter()

    def recall(self, day):
        """The true share of the deck that is remembered at the start of a day's study."""
        chances = (recall(self.truth, self.true[key], day - self.last[key]) for key in self.true)
        return sum(chances) / len(self.luck)

    def study(self, day, keys):
        queue = SessionQueue(keys)
        while (key := queue.current) is not None:
            queue.answer(passed=self.answer(key, day) != Rating.AGAIN)

    def answer(self, key, day):
        now = day + self.minutes[day] / 1440
        elapsed = now - self.last.get(key, now)
        rating = self.rate(key, elapsed)
        self.schedule(key, day, self.interval(key, day, elapsed, rating))
        for w, memories in ((self.truth, self.true), (self.policy.parameters, self.believed)):
            known = memories.get(key)
            memories[key] = after(w, known, elapsed, rating) if known else first(w, rating)
        self.last[key] = now
        self.minutes[day] += SECONDS[rating] * self.lengths[key] / 60
        return rating

    def rate(self, key, elapsed):
        weights = FIRST_RATINGS
        if key in self.true:
            chance = recall(self.truth, self.true[key], elapsed)
            weights = [1 - chance, *(chance * share for share in PASS_RATINGS)]
        return self.luck[key].choices(list(Rating), weights)[0]

    def interval(self, key, day, elapsed, rating):
        def load(earliest, latest):
            return {days: self.due_counts[day + days] for days in range(earliest, latest + 1)}

        memory = self.believed.get(key)
        return next_intervals(self.policy, memory, elapsed, load if self.even else None)[rating]

    def schedule(self, key, day, days):
        self.due_counts[self.due.get(key)] -= 1
        self.due[key] = day + days
        self.due_counts[day + days] += 1

    def waiting(self, key):
        seconds = PASS_SECONDS * self.lengths[key]
        if key not in self.due:
            return Waiting(key, 0, None, None, None, seconds)
        difficulty = self.believed[key].difficulty
        return Waiting(key, 0, self.due[key], difficulty, int(self.last[key]), seconds)

    def due_cards(self, day):
        return [self.waiting(key) for key, due in self.due.items() if due <= day]

    def normal_day(self, day, allowance):
        new = [self.waiting(key) for key in range(len(self.luck)) if key not in self.due]
        plan = plan_day(self.due_cards(day), new, day, allowance)
        self.study(day, [card.key for card in plan])

    def exam_cards(self, day):
        keys, lengths = range(len(self.luck)), np.array(self.lengths)
        return ExamCards(
            Memory(*np.array([self.believed.get(key, [np.nan] * 3) for key in keys]).T),
            elapsed_days=np.array([day - self.last.get(key, np.nan) for key in keys]),
            new=np.array([key not in self.last for key in keys]),
            pass_seconds=PASS_SECONDS * lengths,
            miss_seconds=SECONDS[Rating.AGAIN] * lengths,
            family=np.array(keys),
            done_today=np.zeros(len(keys), dtype=bool),
        )

    def exam_day(self, day, exam_on, minutes):
        exam = Exam(self.policy.parameters, exam_on - day, minutes * 60)
        self.study(day, plan_exam_day(exam, self.exam_cards(day)))


class Sm2Learner(Learner):
    """Scheduled by SM-2 with Anki's defaults, without its fuzz.

    A new card takes two learning steps, a lapsed one takes one, and ease starts at 2.5.
    """

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.ease, self.days, self.steps = {}, {}, {}

    def study(self, day, keys):
        queue = SessionQueue(keys)
        while (key := queue.current) is not None:
            self.answer(key, day)
            queue.answer(passed=self.due[key] > day)

    def interval(self, key, day, elapsed, rating):
        if self.steps.setdefault(key, 2):
            return self.learning_step(key, rating)
        ease, days, late = self.ease[key], self.days[key], day - self.due[key]
        self.ease[key] = max(ease + (-0.2, -0.15, 0, 0.15)[rating - 1], 1.3)
        if rating == Rating.AGAIN:
            self.steps[key], self.days[key] = 1, 1
            return 0
        hard = max(round(days * 1.2), days + 1)
        good = max(round((days + late / 2) * ease), hard + 1)
        easy = max(round((days + late) * ease * 1.3), good + 1)
        self.days[key] = (hard, good, easy)[rating - 2]
        return self.days[key]

    def learning_step(self, key, rating):
        lapsed = key in self.ease
        left = self.steps[key]
        self.steps[key] = (1 if lapsed else 2, left, left - 1, 0)[rating - 1]
        if self.steps[key]:
            return 0
        self.ease.setdefault(key, 2.5)
        self.days[key] = (2 if lapsed else 4) if rating == Rating.EASY else 1
        return self.days[key]
