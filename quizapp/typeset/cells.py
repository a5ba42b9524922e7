"""How much room text takes in a terminal."""

from rich.cells import cell_len

from quizapp.typeset.highlight import without_highlights


def cells(text: str) -> int:
    return len(text) if text.isascii() else cell_len(without_highlights(text))


def indent_for(alignment: str, spare: int) -> int:
    """Cells to leave on the left of something aligned `l`, `c` or `r` with `spare` to spare."""
    return max(0, {"c": spare // 2, "r": spare}.get(alignment, 0))
