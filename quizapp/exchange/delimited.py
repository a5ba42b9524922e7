"""Split text into rows and cells, finding out what separates them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from quizapp.errors import QuizappError

NAMES = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
USUAL = ("\t", ",", ";", "|", " - ")
_SAMPLE_ROWS = 200
_DIRECTIVE = re.compile(
    r"#(separator|html|tags|columns|deck|notetype|if matches|(?:guid|notetype|deck|tags) column)"
    r":(.*)|\"?(sep)=(.)\"?[,;\t]*$",
    re.IGNORECASE,
)


class Row(NamedTuple):
    line: int
    cells: list[str]


class UnclosedQuote(QuizappError):
    def __init__(self, path: Path, line: int) -> None:
        super().__init__(
            f"{path}:{line}: a quotation mark opens a cell here and is never closed. Close it, "
            'or write "" inside quotes for the mark itself.'
        )


def directives(lines: list[str]) -> dict[str, str]:
    """Take out the settings that Anki (`#separator:tab`) or Excel (`sep=;`) put at the top."""
    found = {}
    for index, line in enumerate(lines):
        if match := _DIRECTIVE.match(line):
            key = (match[1] or "separator").lower()
            found[key] = match[4] or match[2].strip("\t,; ") or match[2][:1]
            lines[index] = ""
        elif line.strip():
            break
    return found


def named(separator: str) -> str:
    return NAMES.get(separator.lower(), separator.replace("\\t", "\t"))


def rows(path: Path, lines: list[str], separator: str) -> Iterator[Row]:
    """Every row that is not blank, with the line on which it starts."""
    split = _quoted_rows if len(separator) == 1 else _unquoted_rows
    for line, cells in split(path, lines, separator):
        cells = [cell.strip() for cell in cells]
        if any(cells):
            yield Row(line, cells)


def likeliest(path: Path, lines: list[str]) -> list[str]:
    """The separators that explain the text best: one, none, or several that do equally well."""
    scores = {each: _score(_sample(path, lines, each)) for each in USUAL}
    best = max(scores.values())
    if not best:
        return []
    if scores["\t"] >= best / 2:  # Nobody types a tab into a sentence.
        return ["\t"]
    rivals = [each for each in USUAL if scores[each] >= 0.9 * best]
    # Punctuation is followed by a space, and a spreadsheet's separator is not.
    text = "\n".join(lines[:_SAMPLE_ROWS])
    bare = [each for each in rivals if 2 * text.count(f"{each.strip()} ") < text.count(each)]
    return bare or rivals


def _sample(path: Path, lines: list[str], separator: str) -> list[Row]:
    try:
        return list(islice(rows(path, lines, separator), _SAMPLE_ROWS))
    except UnclosedQuote:
        return list(rows(path, [line.replace('"', "") for line in lines[:_SAMPLE_ROWS]], separator))


def _score(sample: list[Row]) -> float:
    """The share of rows that are split, counting in full those of the commonest width."""
    clean = [row for row in sample if not any(map(_is_half_quoted, row.cells))]
    widths = Counter(len(row.cells) for row in clean if len(row.cells) > 1)
    return (widths.total() + max(widths.values())) / len(sample) if widths else 0


def _is_half_quoted(cell: str) -> bool:
    return '"' in cell and re.search(r'"[,;\t|]"|[,;\t|]"[^"]*$|^[^"]*"[,;\t|]\S', cell) is not None


def _unquoted_rows(path: Path, lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    return enumerate((line.split(separator, 1) for line in lines), 1)


def _quoted_rows(path: Path, lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    source = (f"{line}\n" for line in lines)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    while (start := reader.line_num) < len(lines):
        try:
            yield start + 1, next(reader)
        except csv.Error as error:
            if reader.line_num == start + 1 and "field limit" in str(error):
                limit = csv.field_size_limit()
                raise QuizappError(
                    f"{path}:{start + 1}: a cell may hold {limit:,} characters at most."
                ) from None
            if reader.line_num > start + 1 or lines[start].count('"') % 2:
                raise UnclosedQuote(path, start + 1) from None
            yield start + 1, _split_by_hand(lines[start], separator)


def _split_by_hand(line: str, separator: str) -> list[str]:
    """A line such as `"To be" opens what?,Hamlet`, in which quotes are just punctuation."""
    cells = [""]
    for piece in re.split(f'("[^"]*"|{re.escape(separator)})', line):
        if piece == separator:
            cells.append("")
        else:
            cells[-1] += piece
    quoted = (re.fullmatch(r'\s*"((?:[^"]|"")*)"\s*', cell) for cell in cells)
    return [m[1].replace('""', '"') if m else cell for m, cell in zip(quoted, cells, strict=True)]
