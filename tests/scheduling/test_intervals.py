from hypothesis import given
from hypothesis import strategies as st

from quizapp.scheduling.intervals import Policy, next_intervals
from quizapp.scheduling.memory import Memory, after, first
from quizapp.scheduling.parameters import DEFAULTS
from quizapp.scheduling.rating import Rating


def goods(memory, elapsed, count):
    """The intervals of a card rated Good on every due date."""
    days = []
    for _ in range(count):
        days.append(next_intervals(Policy(), memory, elapsed)[Rating.GOOD])
        memory = after(DEFAULTS, memory, elapsed, 3) if memory else first(DEFAULTS, 3)
        elapsed = days[-1]
    return days


def test_good_on_every_due_date():
    assert goods(None, 0, 3) == [5, 27, 94]


def test_a_miss_then_good_a_minute_later():
    assert goods(first(DEFAULTS, 1), 1 / 1440, 5) == [1, 1, 3, 10, 28]


def test_higher_retention_brings_a_card_back_sooner():
    days = [next_intervals(Policy(retention=r), None, 0)[Rating.GOOD] for r in (0.97, 0.9, 0.8)]
    assert days == [1, 5, 38]


def test_the_quietest_nearby_day_is_picked():
    def load(first, last):
        return {4: 3, 5: 9, 6: 7}

    assert next_intervals(Policy(), None, 0, load)[Rating.GOOD] == 4


def test_an_even_load_leaves_the_ideal_days():
    even = next_intervals(Policy(), None, 0, lambda a, b: dict.fromkeys(range(a, b + 1), 4))
    assert even == next_intervals(Policy(), None, 0)


@given(
    st.builds(Memory, st.floats(1e-4, 36_500), st.floats(1e-4, 36_500), st.floats(1, 10)),
    st.floats(0, 5000),
    st.integers(1, 3650),
    st.integers(0, 100),
)
def test_better_ratings_never_wait_less(memory, elapsed, longest, salt):
    def load(first, last):
        assert last - first <= 14
        return {day: day * salt % 11 for day in range(first, last + 1)}

    for chosen in (None, load):
        again, hard, good, easy = next_intervals(
            Policy(longest=longest), memory, elapsed, chosen
        ).values()
        assert 0 == again < hard <= good <= easy <= longest
