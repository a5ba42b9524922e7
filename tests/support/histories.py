"""Answer cards at chosen moments, through the same session that a learner uses."""

from datetime import datetime
from zoneinfo import ZoneInfo

import time_machine

from quizapp.decks.cards import sides
from quizapp.scheduling.rating import Rating
from quizapp.study import search, shelf
from quizapp.study.session import Request, Session

RATES = """\
title: Rates
tags: [Rates]
cards:
  - question: Three clicks in twelve views give what rate?
    number: 3/12
    tags: [bernoulli::mle]
    mistakes:
      - {name: odds for probability, number: 3/9, say: Those are the odds.}
      - {number: 9/12, say: 'That is $1 - p$, or E[X] [b]reversed.'}
  - question: One click in five views gives what rate?
    number: 1/5
    tags: [bernoulli::map]
    mistakes:
      - {name: odds for probability, number: 1/4, say: Those are the odds.}
  - front: What is a rate?
    back: A count per unit.
"""


def at(moment):
    """Set the clock, in a zone whose clocks change on 2026-03-08 and 2026-11-01."""
    zone = ZoneInfo("America/New_York")
    return time_machine.travel(datetime.fromisoformat(moment).replace(tzinfo=zone))


def keys_of(library, deck):
    return search.find(library, search.Query(), [deck])


def answer(library, key, rating=Rating.GOOD, typed="", seconds=10, practice=False):
    """Review one card, whether it is due or not."""
    turn = Session(library, Request(keys=[key])).next_turn()
    turn.submit(typed)
    turn.seconds = seconds
    session = Session(library, Request(keys=[key]))
    session.request = Request(practice=practice)
    return session.rate(turn, rating)


def flashcards(count, word="Question"):
    return "cards:\n" + "".join(
        f"  - {{front: {word} {n}, back: Back {n}}}\n" for n in range(count)
    )


def cards_by_question(library):
    """The cards of every deck but the bundled ones, as their files are now."""
    shelf.refresh(library)
    sources = shelf.sources(library)
    own = [row for row in shelf.listed(library) if not sources[row.source].bundled]
    found = search.load(library, search.find(library, search.Query(), own))
    return {sides(stored.card)[0]: stored for stored in found}


def progress_of(library):
    return {question: stored.state for question, stored in cards_by_question(library).items()}


def study_all(library, rate=lambda turn: Rating.GOOD, request=None):
    """Answer until the day's queue ends, and return the questions in the order asked."""
    session, asked = Session(library, request or Request()), []
    while turn := session.next_turn():
        asked.append(turn.step.prompt)
        assert len(asked) < 2_000, "the queue never ends"
        session.rate(turn, rate(turn))
    return asked
