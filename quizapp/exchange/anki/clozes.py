"""Anki's `{{c1::text::hint}}`, and its way into our `<<text::hint>>`.

Spans cross HTML conversion as marker characters, which no escaping touches.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from quizapp.decks import cloze
from quizapp.decks.cards import GAP

OPEN, HINT, CLOSE = "\ufdd4", "\ufdd5", "\ufdd6"
MARKERS = re.compile(f"([{OPEN}{HINT}{CLOSE}])")

START = re.compile(r"\{\{c(\d{1,5}(?:,\d{1,5})*)::")
_TOKEN = re.compile(rf"{START.pattern}|\}}\}}")
_MAX_NESTING = cloze.MAX_NESTING


class Deletion(NamedTuple):
    numbers: frozenset[int]
    pieces: "Pieces"
    hint: str


Pieces = list[str | Deletion]


def parse(field: str) -> Pieces:
    """As in Anki, the first `}}` closes a deletion, and one left open is ordinary text."""
    stack: list[tuple[re.Match[str], Pieces]] = []
    pieces: Pieces = []
    at = 0
    for token in _TOKEN.finditer(field):
        if token[1] and len(stack) < _MAX_NESTING:
            stack.append((token, [*pieces, field[at : token.start()]]))
            pieces, at = [], token.end()
        elif not token[1] and stack:
            start, outer = stack.pop()
            text, _, hint = field[at : token.start()].partition("::")
            numbers = frozenset(map(int, start[1].split(",")))
            outer.append(Deletion(numbers, [*pieces, text], hint))
            pieces, at = outer, token.end()
    pieces.append(field[at:])
    for start, outer in reversed(stack):
        pieces = [*outer, start[0], *pieces]
    return pieces


def deletions(pieces: Pieces) -> Iterator[Deletion]:
    for piece in pieces:
        if isinstance(piece, Deletion):
            yield piece
            yield from deletions(piece.pieces)


def numbers_in(field: str) -> set[int]:
    return {number for each in deletions(parse(field)) for number in each.numbers if number}


def shown(pieces: Pieces, hiding: int | None = None) -> str:
    """The HTML of one card's question, or with no number, of the answer."""
    return "".join(
        piece
        if isinstance(piece, str)
        else (f"[{piece.hint}]" if piece.hint else GAP)
        if hiding in piece.numbers
        else shown(piece.pieces, hiding)
        for piece in pieces
    )


def only(pieces: Pieces, current: Collection[str]) -> str:
    """The hidden texts alone, for the card whose name (such as c2) is among `current`."""
    wanted = [d for d in deletions(pieces) if any(f"c{n}" in current for n in d.numbers)]
    return ", ".join(shown(deletion.pieces) for deletion in wanted)


def marked(pieces: Pieces, wanted: Collection[int], order: list[int]) -> str:
    """The HTML with the wanted deletions between markers. Their numbers are added to `order`."""
    html = []
    for piece in pieces:
        if isinstance(piece, str):
            html.append(piece)
            continue
        numbers = sorted(number for number in piece.numbers if number in wanted)
        order += numbers
        closing = f"{HINT}{piece.hint}{CLOSE}" if piece.hint.strip() else CLOSE
        html += [OPEN * len(numbers), marked(piece.pieces, wanted, order), closing * len(numbers)]
    return "".join(html)


def spans(markdown: str, order: list[int]) -> str | None:
    """Marked Markdown as cloze text, or None if our syntax cannot say the same thing."""
    if markdown.count(OPEN) != len(order) or markdown.count(CLOSE) != len(order):
        return None
    meant = MARKERS.sub("", re.sub(f"{HINT}[^{CLOSE}]*", "", markdown))
    repeats = Counter(order)
    for always_numbered in (False, True):
        labels = [f"{n}::" if always_numbered or repeats[n] > 1 else "" for n in order]
        text = _written(markdown, iter(labels))
        try:
            if cloze.revealed(text) == meant and len(cloze.blanks(text)) == len(repeats):
                return text
        except cloze.ClozeError:
            continue
    return None


def _written(markdown: str, labels: Iterator[str]) -> str:
    written, depth = [], 0
    for piece in MARKERS.split(markdown):
        if piece == OPEN:
            written.append(f"<<{next(labels)}")
            depth += 1
        elif piece == CLOSE:
            written.append(">>")
            depth -= 1
        else:
            written.append("::" if piece == HINT else cloze.escape(piece, in_span=depth > 0))
    return "".join(written)
