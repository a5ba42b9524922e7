"""`quizapp stats`."""

import click

from quizapp.cli.opening import current_library
from quizapp.cli.terminal import show, show_json


@click.command("stats")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every day and tag.")
def command(as_json: bool) -> None:
    """Show your streak, forecast, retention, mastery and commonest mistakes."""
    from quizapp.cli import stats_text
    from quizapp.study import fitting, statistics

    with current_library() as library:
        figures, model = statistics.gather(library), fitting.calibration(library)
    if as_json:
        show_json(stats_text.as_json(figures, model))
        return
    for line in stats_text.summary(figures):
        show(line)
    for heading, lines in stats_text.sections(figures, model).items():
        if lines:
            show(f"\n{heading}", bold=True)
            show("\n".join(f"  {line}" for line in lines))
