"""Write CSV that a spreadsheet opens safely."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

MARKDOWN = "markdown"
"""In the `markup` column, says that the row's cells are Markdown already."""

_WOULD_RUN = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")


def guarded(cell: str) -> str:
    """An apostrophe makes a spreadsheet take the cell as text, whatever follows."""
    return f"'{cell}" if _WOULD_RUN.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _WOULD_RUN.match(cell) else cell


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    text = StringIO()
    # Quoting all text also holds a cell together where Excel splits on semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([guarded(c) if isinstance(c, str) else c for c in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Or Excel reads it in the local code page.
