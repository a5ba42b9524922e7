"""Answer cards at chosen moments, through the same session that a learner uses."""

from datetime import datetime
from zoneinfo import ZoneInfo

import time_machine

from quizapp.scheduling.rating import Rating
from quizapp.study import search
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
