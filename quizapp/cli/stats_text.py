"""The statistics as lines of text, and as JSON."""

from quizapp.phrases import counted, duration
from quizapp.scheduling.days import to_date
from quizapp.scheduling.mastery import Mastery
from quizapp.study.fitting import Calibration
from quizapp.study.statistics import MISTAKE_DAYS, Statistics


def summary(figures: Statistics) -> list[str]:
    today, (streak, longest) = figures.so_far_today, figures.streak
    return [
        f"Cards    {figures.cards:,}, of which {figures.mastery.mastered:,} mastered",
        f"Reviews  {figures.reviews:,} in {duration(figures.seconds)}, "
        f"on {counted(len(figures.days), 'day')}",
        f"Today    {counted(today.answers, 'review')} in {duration(today.ms / 1000)}",
        f"Streak   {counted(streak, 'day')} (longest {longest:,})",
    ]


def sections(figures: Statistics, model: Calibration) -> dict[str, list[str]]:
    """Lines by heading. Names come last on a line, so that any script keeps the columns."""
    more_tags = len(figures.tags) - len(figures.main_tags)
    return {
        "Falling due": [
            f"{name:<9}{counted(load.cards, 'card'):>14}{duration(load.seconds):>9}"
            for name, load in figures.outlook.items()
            if figures.has_forecast
        ],
        f"True retention, against a target of {figures.target:.0%}": [
            f"{each.period:<11}{each.share:>7.1%} of {each.tested:<9,} {each.verdict}"
            for each in figures.retention
            if each.share is not None
        ],
        f"Commonest mistakes of the past {MISTAKE_DAYS} days": [
            f"{times:>4} ×  {name} ({counted(len(keys), 'card')})"
            for name, times, keys in figures.mistakes
        ],
        "Mastery by deck": [_mastery_line(deck.title, own) for deck, own in figures.decks],
        "Mastery by tag": [_mastery_line(*tag) for tag in figures.main_tags]
        + [f"and {counted(more_tags, 'smaller tag')}, which --json lists"] * (more_tags > 0),
        "Predicted against actual recall": [
            f"{each.predicted:>4.0%} predicted, {each.actual:>4.0%} recalled, "
            f"of {counted(each.reviews, 'review')}"
            for each in model.bins
        ]
        + [model.summary] * bool(model.bins),
    }


def as_json(figures: Statistics, model: Calibration) -> dict[str, object]:
    return {
        "cards": figures.cards,
        "reviews": figures.reviews,
        "minutes": _minutes(figures.seconds),
        "streak": figures.streak.current,
        "longest_streak": figures.streak.longest,
        "days": [
            {"date": str(to_date(day)), "reviews": own.answers, "minutes": _minutes(own.ms / 1000)}
            for day, own in figures.days.items()
        ],
        "forecast": [
            {"date": str(to_date(day)), "cards": load.cards, "minutes": _minutes(load.seconds)}
            for day, load in enumerate(figures.forecast, start=figures.today)
        ],
        "target_retention": figures.target,
        "retention": [
            {
                "period": each.period.lower(),
                "tested": each.tested,
                "passed": each.passed,
                "share": each.share,
            }
            for each in figures.retention
        ],
        "mastery": figures.mastery._asdict(),
        "decks": [{"name": deck.name, **own._asdict()} for deck, own in figures.decks],
        "tags": [{"name": tag, **own._asdict()} for tag, own in figures.tags],
        "mistakes": [
            {"name": name, "times": times, "cards": len(keys)}
            for name, times, keys in figures.mistakes
        ],
        "calibration": {**model._asdict(), "bins": [each._asdict() for each in model.bins]},
    }


def _mastery_line(name: str, mastery: Mastery) -> str:
    counts = f"{mastery.mastered:,} of {mastery.cards:,}"
    return f"{mastery.share:>4.0%}{counts:>19}  {' '.join(name.split())}"


def _minutes(seconds: float) -> float:
    return round(seconds / 60, 1)
