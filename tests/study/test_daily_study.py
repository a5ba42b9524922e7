import random
import tempfile
from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.scheduling.rating import Rating
from quizapp.study import actions, agenda, journal, shelf, statistics
from quizapp.study.home import Home
from quizapp.study.library import Library
from quizapp.study.session import Request, Session
from quizapp.study.settings import save_settings

from support.histories import answer, at, cards_by_question, flashcards, progress_of, study_all


def noon(day):
    return at(f"{date(2026, 2, 1) + timedelta(day)} 12:00")


def test_over_sixty_days_misses_return_sooner_and_every_queue_ends(library, add_deck):
    add_deck(flashcards(50))
    rng, last, gaps = random.Random(0), {}, {True: [], False: []}
    for day in range(60):
        first_tries = {}

        def rate(turn, first_tries=first_tries):
            passed = rng.random() < 0.75
            first_tries.setdefault(turn.stored.key, passed)
            return Rating.GOOD if passed else Rating.AGAIN

        with noon(day):
            offered = agenda.overview(library)
            study_all(library, rate)
            assert len(first_tries) == offered.due + offered.new
            assert study_all(library) == []
        for key, passed in first_tries.items():
            if key in last:
                gaps[last[key][1]].append(day - last[key][0])
            last[key] = day, passed
    after_pass, after_miss = (sum(gaps[kind]) / len(gaps[kind]) for kind in (True, False))
    assert len(last) == 50
    assert after_pass > 2 * after_miss >= 2


def test_new_cards_come_in_file_order_twenty_a_day(library, add_deck):
    add_deck(flashcards(30))
    with noon(0):
        assert study_all(library) == [f"Question {n}" for n in range(20)]
        assert len(study_all(library, request=Request(extra_new=3))) == 3
    with at("2026-02-02 03:59"):
        assert study_all(library) == []
    with at("2026-02-02 04:00"):
        assert len(study_all(library)) == 7


def test_a_deck_has_its_own_limit(library, add_deck):
    add_deck(flashcards(9, "A"), "a.yaml")
    add_deck(flashcards(9, "B"), "b.yaml")
    save_settings(library, {"new_per_day": 5, "decks": {"a": {"new_per_day": 2}}})
    assert study_all(library) == ["A 0", "A 1", "B 0", "B 1", "B 2"]


def test_siblings_come_on_different_days(library, add_deck):
    add_deck("- {front: one, back: uno, reverse: true}")
    for day, asked in enumerate((["one"], ["uno"])):
        with noon(day):
            assert study_all(library) == asked


def test_a_bundled_deck_joins_the_queue_once_it_is_started(library):
    assert study_all(library) == []
    study_all(library, request=Request([shelf.resolve(library, "estimation")[0].id], limit=1))
    assert agenda.overview(library).new == 19


def test_practice_changes_no_schedule(library, add_deck):
    add_deck(flashcards(3))
    before = progress_of(library)
    assert len(study_all(library, request=Request(practice=True))) == 3
    assert progress_of(library) == before


def test_after_a_break_new_cards_wait_and_a_time_box_is_kept(library, add_deck):
    add_deck(flashcards(70))
    for day in range(2):
        with noon(day):
            for stored in list(cards_by_question(library).values())[20 * day : 20 * day + 20]:
                answer(library, stored.key, seconds=10)
    with noon(50):
        overview = agenda.overview(library)
        assert (overview.due, overview.new, overview.backlog) == (40, 0, True)
        assert Session(library, Request(minutes=2)).remaining == 12
        assert len(study_all(library)) == 40
        assert agenda.overview(library).new == 20


def test_cards_learned_together_fall_due_on_different_days(library, add_deck):
    add_deck(flashcards(18))
    study_all(library)
    dues = [state.due - library.today() for state in progress_of(library).values()]
    assert [dues.count(days) for days in (4, 5, 6)] == [6, 6, 6]


def test_a_clock_set_backwards_cannot_reorder_the_log(library, add_deck):
    add_deck(flashcards(1))
    key = cards_by_question(library)["Question 0"].key
    with noon(10):
        answer(library, key)
    with noon(0):
        answer(library, key, Rating.AGAIN)
        state = progress_of(library)["Question 0"]
        actions.flag(library, [key])  # Replays the log.
        assert progress_of(library)["Question 0"].due == state.due == library.today()


def test_time_away_is_not_study_time(library, add_deck):
    add_deck(flashcards(1))
    session = Session(library)
    turn = session.next_turn()
    turn._last_active -= 3_600
    session.rate(turn, Rating.GOOD)
    assert session.seconds == pytest.approx(60, abs=1)


def test_a_card_passed_in_another_window_is_not_asked_again(library, add_deck, home):
    add_deck(flashcards(2))
    session = Session(library)
    with Library.open(home) as other:
        study_all(other, request=Request(limit=1))
    assert session.next_turn().step.prompt == "Question 1"


DEEDS = [
    *(lambda library, key, rating=rating: answer(library, key, rating) for rating in Rating),
    lambda library, key: answer(library, key, practice=True),
    *(
        lambda library, key, action=action: action(library, [key])
        for action in (
            actions.toggle_suspended,
            actions.toggle_flagged,
            actions.bury,
            actions.reset,
        )
    ),
]


@settings(max_examples=20)
@given(
    st.lists(st.tuples(st.sampled_from(DEEDS), st.integers(0, 2), st.integers(0, 9)), max_size=14)
)
def test_undo_restores_the_exact_earlier_state_even_after_a_restart(steps):
    def snapshot(library):
        states = progress_of(library)
        for state in states.values():
            for name in ("stability", "fast", "difficulty"):
                value = getattr(state, name)
                setattr(state, name, value and float(f"{value:.10g}"))
        return states, statistics.gather(library).days

    with tempfile.TemporaryDirectory() as scratch:
        (deck := Path(scratch, "deck.yaml")).write_text(flashcards(3))
        earlier, day = [], 0
        with Library.open(Home(Path(scratch, "home"))) as library:
            shelf.add(library, deck)
            keys = [stored.key for stored in cards_by_question(library).values()]
            for deed, card, wait in steps:
                earlier.append(snapshot(library))
                with noon(day := day + wait):
                    deed(library, keys[card])
        with Library.open(Home(Path(scratch, "home"))) as library:
            while earlier:
                journal.undo(library)
                assert snapshot(library) == earlier.pop()
            assert journal.undo(library) is None
