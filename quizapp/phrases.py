"""Counts and lengths of time, as people say them."""


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def span(days: int) -> str:
    """A number of days, shortly: 5d, 3.1mo, 1.5y."""
    if days < 60:
        return f"{days}d"
    amount, unit = (days / 30.44, "mo") if days < 365 else (days / 365.25, "y")
    return f"{round(amount, 1):g}{unit}"


def when(days: int) -> str:
    """A day counted from today: tomorrow, in 5 days, 2 days ago."""
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return near.get(days) or (f"in {days:,} days" if days > 0 else f"{-days:,} days ago")


def duration(seconds: float) -> str:
    minutes = round(seconds / 60)
    if seconds < 59.5:
        return f"{seconds:.0f} s"
    return f"{minutes} min" if minutes < 100 else f"{minutes / 60:,.1f} h"


def undid(action: str | None) -> str:
    return f"Undid the last {action}." if action else "There is nothing to undo."
