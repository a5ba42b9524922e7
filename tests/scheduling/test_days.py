from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
import time_machine

from quizapp.scheduling.days import from_date, study_day, study_days, to_date

BERLIN = ZoneInfo("Europe/Berlin")


def ms(text, zone=BERLIN):
    return int(datetime.fromisoformat(text).replace(tzinfo=zone).timestamp() * 1000)


@pytest.mark.parametrize("day", ["2026-06-10", "2026-03-29", "2026-10-25"])
def test_the_day_starts_at_four_even_when_the_clocks_change(day):
    start = ms(f"{day} 04:00")
    assert to_date(study_day(start, zone=BERLIN)) == date.fromisoformat(day)
    assert study_day(start - 1, zone=BERLIN) == study_day(start, zone=BERLIN) - 1


def test_the_start_hour_can_be_midnight():
    assert to_date(study_day(ms("2026-06-10 00:00"), 0, BERLIN)) == date(2026, 6, 10)


@pytest.mark.parametrize(("zone", "day"), [("Asia/Tokyo", 11), ("America/Los_Angeles", 10)])
def test_the_day_follows_the_systems_zone(zone, day):
    with time_machine.travel(datetime(2026, 6, 10, tzinfo=ZoneInfo(zone))):
        assert to_date(study_day(ms("2026-06-10 23:00"))) == date(2026, 6, day)


@pytest.mark.parametrize("name", ["Asia/Kathmandu", "Australia/Lord_Howe", "Europe/Berlin"])
def test_days_in_bulk_match_days_one_by_one(name):
    zone = ZoneInfo(name)
    times = range(ms("2026-03-27"), ms("2026-04-07"), 421_337)
    assert study_days(times, 4, zone) == [study_day(time, 4, zone) for time in times]


def test_days_count_from_1970():
    assert from_date(date(1970, 1, 2)) == 1
    assert to_date(20_000) == date(2024, 10, 4)
