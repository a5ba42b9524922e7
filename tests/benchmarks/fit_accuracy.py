"""Held-out log loss of the fitted memory model against fsrs-rs, Anki's optimiser.

Usage: fit_accuracy.py LOG.csv[.gz]...    (columns card_id, review_time, review_rating)

Scored reviews are cut, in time order, into six equal parts, and each of the last five is
predicted from a fit on everything before it. "First 100" fits once, on the first 100 scored
reviews, and predicts the same five parts. The fsrs-rs columns need fsrs-rs-python.
"""

import importlib.util
import sys
from pathlib import Path

import numpy as np

from quizapp.scheduling.fit import fit
from quizapp.scheduling.memory import histories
from quizapp.scheduling.parameters import DEFAULTS
from quizapp.scheduling.reviews import Reviews, days_without_zone, log_loss

PARTS = 6
FEW = 100


def read(path):
    table = np.genfromtxt(path, delimiter=",", names=True, dtype=None, encoding="utf-8")
    card, time, rating = (table[name] for name in ("card_id", "review_time", "review_rating"))
    kept = Reviews.of(card, time, time, rating)
    return Reviews.of(kept.card, kept.time_ms, days_without_zone(kept.time_ms), kept.rating)


def quizapp(log, known):
    """Predictions for every scored review, from a fit on the rows marked `known`."""
    day = days_without_zone(log.time_ms)
    columns = (column[known] for column in (log.card, log.time_ms, day, log.rating))
    return log.predict(fit(*columns).parameters)


def fsrs_rs_items(log, rows):
    """For each row, its card's history up to and including it."""
    from fsrs_rs_python import FSRSItem, FSRSReview

    starts, _ = histories(log.card)
    gaps = np.diff(days_without_zone(log.time_ms), prepend=0)
    gaps[starts] = 0
    steps = list(map(FSRSReview, log.rating.tolist(), gaps.tolist()))
    return [FSRSItem(steps[starts[log.card[row]] : row + 1]) for row in rows]


def fsrs_rs_predictions(log, w):
    from fsrs_rs_python import FSRS

    model, rows = FSRS(w), np.flatnonzero(log.scored)
    stability = np.array([model.memory_state(i).stability for i in fsrs_rs_items(log, rows - 1)])
    day = days_without_zone(log.time_ms)
    return (1 + (0.9 ** (-1 / w[20]) - 1) * (day[rows] - day[rows - 1]) / stability) ** -w[20]


def fsrs_rs(log, known):
    from fsrs_rs_python import DEFAULT_PARAMETERS, FSRS

    rows = np.flatnonzero(known & log.scored)
    rows = rows[log.time_ms[rows].argsort(kind="stable")]
    items, cards = fsrs_rs_items(log, rows), log.card[rows].tolist()
    return fsrs_rs_predictions(log, FSRS(DEFAULT_PARAMETERS).compute_parameters(items, cards))


def losses(log, model):
    """Mean held-out loss with expanding folds, and after the first 100 scored reviews."""
    rank = log.time_ms.argsort(kind="stable").argsort()
    scored_rank = np.sort(rank[log.scored])
    size = scored_rank.size // PARTS
    cuts = scored_rank[scored_rank.size - size * np.arange(PARTS - 1, 0, -1)]

    def loss_from(cut):
        return log_loss(model(log, rank < cut).clip(1e-4, 1 - 1e-4), log.passed)

    expanding = np.zeros(scored_rank.size)
    for cut in cuts:
        expanding = np.where(rank[log.scored] >= cut, loss_from(cut), expanding)
    tested = rank[log.scored] >= cuts[0]
    unseen = tested & (rank[log.scored] >= scored_rank[FEW])
    return expanding[tested].mean(), loss_from(scored_rank[FEW])[unseen].mean()


def main(paths):
    models = {"defaults": lambda log, _: log.predict(DEFAULTS), "quizapp": quizapp}
    if importlib.util.find_spec("fsrs_rs_python"):
        models["fsrs-rs"] = fsrs_rs
    table = np.array([[losses(log, m) for m in models.values()] for log in map(read, paths)])
    for column, title in enumerate(["Expanding folds", "First 100"]):
        print(f"{title:24}", *(f"{name:>9}" for name in models))
        rows = [*table[..., column], table[..., column].mean(axis=0)]
        for name, row in zip([*(Path(path).name for path in paths), "mean"], rows, strict=True):
            print(f"  {name:22}", *(f"{loss:9.4f}" for loss in row))
        if "fsrs-rs" in models:
            print(f"  quizapp is {1 - rows[-1][1] / rows[-1][2]:.1%} below fsrs-rs")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
