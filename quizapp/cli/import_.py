"""`quizapp import`."""

from pathlib import Path

import click

from quizapp.cli.opening import current_library
from quizapp.cli.terminal import progress_bar, show
from quizapp.phrases import counted


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--to", "folder", type=click.Path(path_type=Path), help="The folder to write the decks in."
)
@click.option("--separator", help="What stands between a table's cells: tab, comma, ';' ...")
@click.option("--header/--no-header", default=None, help="Whether a row names the columns.")
@click.option("--columns", help="What the columns hold, such as front,back,-,tags.")
@click.option("--encoding", help="For text that is not Unicode, such as cp1252.")
@click.option("--overwrite", is_flag=True, help="Replace decks that you edited, keeping a copy.")
def command(
    file: Path,
    folder: Path | None,
    separator: str | None,
    header: bool | None,
    columns: str | None,
    encoding: str | None,
    overwrite: bool,
) -> None:
    """Turn an Anki package, a table or Markdown notes into decks.

    The decks join the library with any history. Importing again updates them in place.
    """
    from quizapp.exchange.importing import Options, import_file
    from quizapp.exchange.tables import TableOptions

    options = Options(folder, TableOptions(separator, header, columns), encoding, overwrite)
    with current_library() as library, progress_bar() as progress:
        account = import_file(library, file, options, progress)
    for path, size in account.decks.items():
        show(f"{path}: {counted(size, 'card')}")
    read = (
        counted(sum(account.decks.values()), "card"),
        counted(account.reviews, "review"),
        counted(account.media, "media file"),
    )
    show("Read {}, {} and {}.".format(*read), bold=True)
    show(
        f"{counted(account.added, 'card')} added, {account.changed:,} changed, "
        f"{account.removed:,} removed; {counted(account.new_reviews, 'review')} added."
    )
    for line in (*account.skipped.lines("Skipped"), *account.notes.lines()):
        show(line)
