"""A card that its author corrected comes due again, and says so."""

import json
import zlib
from collections.abc import Mapping

from msgspec.structs import replace

from quizapp.decks.cards import Card, sides
from quizapp.decks.entries import Entry
from quizapp.errors import QuizappError
from quizapp.questions.draw import draw
from quizapp.questions.question import Input, Outcome, Verdict
from quizapp.store import states
from quizapp.store.cards import Indexed
from quizapp.store.events import Kind
from quizapp.study import journal
from quizapp.study.library import Library

_SEEDS = range(5)


def announce(library: Library, edits: Mapping[int, tuple[Indexed, Card]]) -> list[int]:
    """Log which of these edits, each the old card and the new, correct something learned."""
    with library.database.read() as connection:
        learned = [key for key, state in states.load(connection, edits).items() if state.reviews]
    corrected = [key for key in learned if is_correction(edits[key][0].card, edits[key][1])]
    notices = [
        event._replace(due=event.day, detail=_name(edits[event.card][1]))
        for event in (journal.stamped(library, corrected, Kind.CORRECT) if corrected else ())
    ]
    journal.merge(library, notices)
    return corrected


def is_correction(old: Card, new: Card) -> bool:
    """Whether the revision was raised, or the old typed answer is no longer right."""
    if new.entry.revision > old.entry.revision:
        return True
    if old.entry.front or new.entry.front:
        return False
    if sides(old)[1] == sides(new)[1] and old.entry.given == new.entry.given:
        return False
    return any(_old_answer_fails(old, new, seed) for seed in _SEEDS)


def _old_answer_fails(old: Card, new: Card, seed: int) -> bool:
    from quizapp.questions.grade import grade

    try:
        now = draw(new, seed)
        # The old answer to the very question that the new text asks.
        then = draw(old._replace(entry=_with_values(old.entry, now.given)), seed)
    except QuizappError:
        return False
    if len(then.steps) != len(now.steps):
        return False
    verdicts: list[Verdict] = []
    for before, after in zip(then.steps, now.steps, strict=True):
        if Input.REVEAL in (before.input, after.input):
            return False
        if Input.CHOICE in (before.input, after.input):
            return sorted(old.entry.answer) != sorted(new.entry.answer)
        verdicts.append(grade(now, before.model_answer, verdicts))
    return any(verdict.outcome is not Outcome.RIGHT for verdict in verdicts)


def _with_values(entry: Entry, values: Mapping[str, object]) -> Entry:
    """The entry with its drawn values fixed, and those computed from them left to be computed."""
    given = dict(entry.given)
    if given:
        from quizapp.algebra.evaluate import is_random
        from quizapp.algebra.parser import parse

        for name in given.keys() & values.keys():
            if is_random(parse(given[name])):
                given[name] = json.dumps(values[name], ensure_ascii=False)
    return replace(entry, given=given, require=(), mistakes=())


def _name(card: Card) -> str:
    """The same on every machine that notices this correction."""
    return json.dumps([card.entry.revision, zlib.crc32(repr(sides(card)).encode())])
