"""Fit the memory model to the library's log, and say how well it knows the learner.

Asking whether a fit is due is on the way to the first frame, so numpy is imported late.
"""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from quizapp.progress import Progress, silent
from quizapp.scheduling.parameters import DEFAULTS, is_refit_due
from quizapp.store import facts, ratings
from quizapp.study.library import PARAMETERS, Library

if TYPE_CHECKING:
    from quizapp.scheduling.calibration import Bin
    from quizapp.scheduling.fit import Fit

_TRIED_AT_REVIEWS = "fit_tried_at_reviews"
_FITTED_AT = "fitted_at"
_REPLAY_FROM = "replay_from"  # The first card whose memory may predate the parameters.

_CALIBRATION_REVIEWS = 30_000
_CARDS_PER_BATCH = 4_000


class Calibration(NamedTuple):
    """`bins` is empty until a card has been reviewed on a second day."""

    bins: "list[Bin]"
    fitted: bool
    summary: str


def is_due(library: Library) -> bool:
    """Whether `refit` has work: the log has grown enough, or an earlier refit was cut short."""
    with library.database.read() as connection:
        tried_at = facts.get(connection, _TRIED_AT_REVIEWS) or 0
        is_unfinished = facts.get(connection, _REPLAY_FROM) is not None
        return is_unfinished or is_refit_due(ratings.answered(connection), tried_at)


def refit(library: Library, progress: Progress = silent) -> "Fit":
    """Adopt new parameters if they predict no worse. No due date moves.

    Study can go on meanwhile, and it is safe to stop at any point, as by raising from `progress`.
    """
    from quizapp.scheduling.fit import MOST_REVIEWS, fit
    from quizapp.study.recollection import sample

    with library.database.read() as connection:
        reviews, fitted_at = ratings.answered(connection), facts.get(connection, _FITTED_AT) or 0
        log, current = sample(library, MOST_REVIEWS), library.parameters()
    result = fit(*log, current, progress, fitted_at_ms=fitted_at)
    with library.database.write() as connection:
        facts.put(connection, _TRIED_AT_REVIEWS, reviews)
        if result.kept and result.parameters != current:
            facts.put(connection, PARAMETERS, result.parameters)
            facts.put(connection, _FITTED_AT, library.now())
            facts.put(connection, _REPLAY_FROM, 0)
    _finish_replay(library, progress)
    return replace(result, reviews=reviews)


def calibration(library: Library) -> Calibration:
    """Predicted against actual recall, on a sample of cards if the log is long."""
    from quizapp.scheduling import calibration as model
    from quizapp.study.recollection import sample

    w = library.parameters()
    bins = model.calibration(w, *sample(library, _CALIBRATION_REVIEWS))
    return Calibration(bins, w != DEFAULTS, model.describe(w))


def _finish_replay(library: Library, progress: Progress) -> None:
    """Bring every card's memory up to the parameters, holding the write lock only briefly."""
    from quizapp.study.recollection import memories

    while True:
        with library.database.read() as connection:
            first, last = facts.get(connection, _REPLAY_FROM), ratings.last_card(connection)
            if first is None:
                return
            keys = ratings.remembered_cards(connection, first, _CARDS_PER_BATCH)
            stop = keys[-1] if len(keys) == _CARDS_PER_BATCH else last
            basis, rows = _basis(library, first, stop), memories(library, keys)
        with library.database.write() as connection:
            # An answer or another fit may have come in between; the batch is then done again.
            if _basis(library, first, stop) == basis:
                ratings.put_memory(connection, rows)
                facts.put(connection, _REPLAY_FROM, stop + 1 if stop < last else None)
        progress("Updating memory", stop, last)


def _basis(library: Library, first: int, last: int) -> tuple[tuple[float, ...], int]:
    with library.database.read() as connection:
        return library.parameters(), ratings.events_between(connection, first, last)
