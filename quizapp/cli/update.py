"""`quizapp update`."""

from typing import TYPE_CHECKING

import click

from quizapp.cli.opening import current_library
from quizapp.cli.terminal import progress_bar, show, tell
from quizapp.errors import QuizappError
from quizapp.phrases import counted

if TYPE_CHECKING:
    from quizapp.study.courses import Fetched
    from quizapp.study.library import Library

_MOST_LISTED = 10


@click.command("update")
@click.pass_context
def command(ctx: click.Context) -> None:
    """Fetch the changes to courses that were added from git.

    Your history carries over. A course whose update fails stays as it was.
    """
    from quizapp.study import courses

    has_failed = False
    with current_library() as library:
        if not (urls := courses.followed(library)):
            tell("No course was added from git.")
        for url in urls:
            try:
                with progress_bar() as progress:
                    fetched = courses.fetch(library, url, progress)
            except QuizappError as error:
                has_failed = True
                tell(str(error))
            else:
                _account(library, fetched)
    ctx.exit(int(has_failed))


def _account(library: "Library", fetched: "Fetched") -> None:
    from quizapp.exchange.haul import excerpt
    from quizapp.study.search import questions_of
    from quizapp.typeset.markdown import one_line

    changes, name = fetched.changes, fetched.folder.name
    added, changed, removed = map(len, (changes.added, changes.changed, changes.removed))
    counts = f"{counted(added, 'card')} added, {changed:,} changed, {removed:,} removed"
    show(f"{name}: {counts if added or changed or removed else 'no card has changed'}.", bold=True)
    kinds = {
        "added": changes.added,
        "changed": sorted(set(changes.changed).difference(changes.corrected)),
        "corrected, so due again": changes.corrected,
        "removed": changes.removed,
    }
    for kind, keys in kinds.items():
        for question in questions_of(library, keys[:_MOST_LISTED]):
            show(f"  {kind}: {excerpt(one_line(question))}")
        if len(keys) > _MOST_LISTED:
            show(f"  {kind}: {len(keys) - _MOST_LISTED:,} more")
    for copy in fetched.kept:
        tell(f"Your edited version is kept as {copy}.")
