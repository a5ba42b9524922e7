"""A calendar of study days, a column to a week."""

from bisect import bisect_right
from calendar import day_abbr, month_abbr
from collections.abc import Mapping

from textual.content import Content

from quizapp.scheduling.days import to_date

_MARGIN = 4
_REST = ("· ", "$foreground 25%")
_LEVELS = [("▪ ", "$success 55%"), ("■ ", "$success 75%"), ("▆ ", "$success")]


def heat_map(answers: Mapping[int, int], today: int, width: int) -> list[Content]:
    """As many weeks as fit. A day's mark grows with its rank among the days shown."""
    weeks = max((width - _MARGIN + 1) // 2, 1)
    this_monday = today - to_date(today).weekday()
    mondays = range(this_monday - 7 * (weeks - 1), this_monday + 1, 7)
    ranked = sorted(count for day, count in answers.items() if day >= mondays[0])

    def mark(day: int) -> tuple[str, str]:
        if day not in answers:
            return _REST
        rank = bisect_right(ranked, answers[day])
        return _LEVELS[(rank * len(_LEVELS) - 1) // len(ranked)]

    rows = [
        Content.assemble(
            ((day_abbr[weekday] * (weekday % 2 == 0)).ljust(_MARGIN), "$text-muted"),
            *(mark(monday + weekday) for monday in mondays if monday + weekday <= today),
        )
        for weekday in range(7)
    ]
    return [Content.styled(" " * _MARGIN + _months(mondays), "$text-muted"), *rows]


def legend() -> Content:
    return Content.assemble("fewer ", *_LEVELS, "more reviews")


def _months(mondays: range) -> str:
    """Each month's name over its first Monday, and the year in place of January."""
    line = ""
    for week, date in enumerate(map(to_date, mondays[:-1])):
        if date.day <= 7:
            line = line.ljust(2 * week) + (
                month_abbr[date.month] if date.month > 1 else str(date.year)
            )
    return line
