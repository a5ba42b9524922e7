"""Write cards as CSV that a spreadsheet opens safely."""

import csv
import re
from collections.abc import Iterable
from typing import TextIO

MARKDOWN = "markdown"
"""In the `markup` column, says that the row's cells are Markdown already."""

_WOULD_RUN = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")


def guarded(cell: str) -> str:
    """An apostrophe makes a spreadsheet take the cell as text, whatever follows."""
    return f"'{cell}" if _WOULD_RUN.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _WOULD_RUN.match(cell) else cell


def write_rows(file: TextIO, cards: Iterable[tuple[str, str, tuple[str, ...]]]) -> None:
    """Write each card's front, back and tags."""
    file.write("\ufeff")  # Without it, Excel reads UTF-8 as its local code page.
    # Quoting everything also holds a cell together where Excel splits on semicolons.
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow(("front", "back", "tags", "markup"))
    for front, back, tags in cards:
        has_spaces = any(" " in tag for tag in tags)
        listed = "".join(f"{tag}, " for tag in tags).strip() if has_spaces else " ".join(tags)
        writer.writerow((guarded(front), guarded(back), guarded(listed), MARKDOWN))
