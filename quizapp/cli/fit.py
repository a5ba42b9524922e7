"""`quizapp fit`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizapp.cli.terminal import progress_bar, show, show_json
from quizapp.phrases import counted

if TYPE_CHECKING:
    from quizapp.progress import Progress
    from quizapp.scheduling.fit import Fit


@click.command("fit")
@click.option(
    "--log",
    type=click.Path(path_type=Path),
    help="Fit this CSV (card_id, review_time, review_rating) instead, and store nothing.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(log: Path | None, as_json: bool) -> None:
    """Fit the memory model to your reviews.

    New parameters are kept only if they predict held-out reviews at least as well. This also
    happens by itself as your log grows. No due date moves.
    """
    from quizapp.scheduling.calibration import describe

    with progress_bar() as progress:
        result = _fit_file(log, progress) if log else _fit_library(progress)
    if as_json:
        show_json(vars(result))
        return
    if result.new_loss is None:
        show("No card has been reviewed on a second day yet, so the parameters stay as they are.")
    else:
        losses = f"{result.new_loss:.4f} fitted, {result.current_loss:.4f} before"
        show(f"Held-out log loss on {counted(result.reviews, 'review')}: {losses}.")
        show("The new parameters predict better." if result.kept else "The old parameters stay.")
        show(describe(result.parameters))
    show(f"Parameters: {', '.join(f'{w:.4f}' for w in result.parameters)}", dim=True)


def _fit_library(progress: "Progress") -> "Fit":
    from quizapp.study.fitting import refit
    from quizapp.study.library import Library

    with Library.open() as library:
        return refit(library, progress)


def _fit_file(path: Path, progress: "Progress") -> "Fit":
    from quizapp.exchange.review_log import read_log
    from quizapp.scheduling.fit import fit

    return fit(*read_log(path), progress=progress)
