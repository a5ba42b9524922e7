"""Study days: whole numbers counting local dates from 1970-01-01."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta, tzinfo
from functools import cache

DAY_MS = 86_400_000
HOUR_MS = 3_600_000
START_HOUR = 4

_EPOCH = date(1970, 1, 1)
_QUARTER_HOUR_MS = 900_000


def study_day(time_ms: int, start_hour: int = START_HOUR, zone: tzinfo | None = None) -> int:
    """The day a moment belongs to, by the wall clock in `zone` (the system's if None)."""
    wall_clock = datetime.fromtimestamp(time_ms // 1000, zone)
    return from_date(wall_clock.date()) - (wall_clock.hour < start_hour)


def study_days(
    times_ms: Iterable[int], start_hour: int = START_HOUR, zone: tzinfo | None = None
) -> list[int]:
    """`study_day` for many moments. Every zone's offset is a whole number of quarter hours."""

    @cache
    def day_of(quarter: int) -> int:
        return study_day(quarter * _QUARTER_HOUR_MS, start_hour, zone)

    return [day_of(time_ms // _QUARTER_HOUR_MS) for time_ms in times_ms]


def to_date(day: int) -> date:
    return _EPOCH + timedelta(days=day)


def from_date(when: date) -> int:
    return when.toordinal() - _EPOCH.toordinal()
