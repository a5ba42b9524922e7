"""The cloze syntax: `<<text|alternative::hint>>`, numbered groups `<<1::text>>`, and nesting."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from quizapp.decks.verbatim import VERBATIM, has_maths
from quizapp.errors import QuizappError

MAX_NESTING = 10

_MARK = re.compile(r"\\(?:<<|>>|::|.)|<<|>+|:+|\||`+|\$\$?", re.DOTALL)
# A number of over three digits is the hidden text itself, as in <<1945::year>>.
_GROUP = re.compile(r"\s*([1-9][0-9]{0,2})\s*::")
_ENDS_IN_SPAN = re.compile(r"(?<!\\)<<(?!.*>>)", re.DOTALL)
_JOINS_TWO_SPANS = re.compile(r">>.*<<", re.DOTALL)


class ClozeError(QuizappError):
    """The text's spans cannot be read."""


class Span(NamedTuple):
    """One `<<...>>`. `within` is "maths" or "code" when it stands inside such a stretch."""

    pieces: "Pieces"
    alternatives: tuple[str, ...]
    hint: str | None
    number: int | None
    within: str | None
    start: int

    @property
    def hidden(self) -> str:
        return _written(self.pieces).strip()


Pieces = tuple[str | Span, ...]


class Blank(NamedTuple):
    """What one card hides: a span, or all the spans that share a number."""

    hidden: str
    number: int | None
    answers: tuple[str, ...]
    typed: bool
    spans: tuple[Span, ...]


@lru_cache(maxsize=64)
def parse(text: str) -> Pieces:
    """The text as plain stretches, with their escapes removed, and spans."""
    return _Parser(text).outside()


def blanks(text: str) -> list[Blank]:
    """One blank per card, in order of first appearance."""
    groups: dict[tuple[str, int], list[Span]] = {}
    inner = set()
    for span, depth in _spans(parse(text)):
        key = ("lone", span.start) if span.number is None else ("group", span.number)
        groups.setdefault(key, []).append(span)
        if depth:
            inner.add(span.start)
    if not groups:
        raise ClozeError("this cloze hides nothing; put <<double angle brackets>> round a word")
    return [_blank(spans, spans[0].start in inner) for spans in groups.values()]


def replaced(text: str, blank: Blank, replacement: Callable[[Span], str]) -> str:
    """The text with this blank's spans replaced and every other span revealed."""
    starts = {span.start for span in blank.spans}
    return _written(parse(text), lambda span: replacement(span) if span.start in starts else None)


def revealed(text: str) -> str:
    """The text with every span revealed."""
    return _written(parse(text))


def escape(text: str, in_span: bool = True) -> str:
    """Write Markdown so that none of it reads as cloze syntax. Between spans, less is escaped."""
    if in_span:
        marks = rf"{VERBATIM.pattern}|\\.|(?P<mark>>>|::|\|)"
        text = re.sub(marks, lambda m: f"\\{m[0]}" if m["mark"] else m[0], text, flags=re.DOTALL)
    text = text.replace("<<", r"\<<")
    # A last backslash or lone < would join the bracket that follows.
    return re.sub(r"(?<!\\)((?:\\\\)*)(\\|(?<!<)<)\Z", r"\1\\\2", text)


def _blank(spans: list[Span], is_inner: bool) -> Blank:
    first = spans[0]
    hidden = ", ".join(span.hidden for span in spans)
    nested = is_inner or any(isinstance(piece, Span) for piece in first.pieces)
    maths = first.within == "maths" or has_maths(hidden)
    typed = len(spans) == 1 and not nested and not maths
    answers = (hidden, *first.alternatives) if len(spans) == 1 else (hidden,)
    return Blank(hidden, first.number, answers, typed, tuple(spans))


def _spans(pieces: Pieces, depth: int = 0) -> Iterator[tuple[Span, int]]:
    for piece in pieces:
        if isinstance(piece, Span):
            yield piece, depth
            yield from _spans(piece.pieces, depth + 1)


def _written(pieces: Pieces, replacement: Callable[[Span], str | None] = lambda _: None) -> str:
    written = []
    for piece in pieces:
        if isinstance(piece, str):
            written.append(piece)
        else:
            new = replacement(piece)
            written.append(_written(piece.pieces, replacement) if new is None else new)
    return "".join(written)


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0

    def outside(self) -> Pieces:
        pieces: list[str | Span] = []
        within, until = None, 0
        while mark := self._next_mark(pieces):
            inside = mark.start() < until
            if mark[0] == "<<":
                pieces.append(self._span(within if inside else None, depth=1))
                continue
            _add(pieces, "<<" if mark[0] == r"\<<" else mark[0])
            stretch = None if inside else VERBATIM.match(self.text, mark.start())
            if stretch and not _ENDS_IN_SPAN.search(stretch[0]):
                within, until = stretch.lastgroup, stretch.end()
        return tuple(pieces)

    def _next_mark(self, pieces: list[str | Span]) -> re.Match[str] | None:
        """Step past the next piece of punctuation, keeping the text before it."""
        mark = _MARK.search(self.text, self.at)
        _add(pieces, self.text[self.at : mark.start() if mark else None])
        self.at = mark.end() if mark else len(self.text)
        return mark

    def _span(self, within: str | None, depth: int) -> Span:
        if depth > MAX_NESTING:
            raise ClozeError(f"spans may nest {MAX_NESTING} deep at most")
        start = self.at - 2
        if group := _GROUP.match(self.text, self.at):
            self.at = group.end()
        stops = ("::", ">>") if within == "maths" else ("|", "::", ">>")
        pieces, stop = self._until(stops, start, within, depth)
        alternatives, hint = [], ""
        while stop == "|":
            alternative, stop = self._until(stops, start, within, depth)
            alternatives.append(self._flat(alternative, start))
        if stop == "::":
            hint = self._flat(self._until((">>",), start, within, depth)[0], start)
        number = int(group[1]) if group else None
        span = Span(pieces, tuple(alternatives), hint or None, number, within, start)
        if not span.hidden or "" in alternatives:
            raise ClozeError(
                f"the span {self.text[start : self.at]} has an empty answer; "
                r"write the text to hide, and \| or \:: for those characters themselves"
            )
        return span

    def _until(
        self, stops: tuple[str, ...], start: int, within: str | None, depth: int
    ) -> tuple[Pieces, str]:
        pieces: list[str | Span] = []
        while mark := self._next_mark(pieces):
            found = mark[0]
            if found[:2] in stops:
                # The odd one out of >>> or ::: belongs to the text, as in <<List<int>>>.
                odd = len(found) % 2 if found != "|" else 0
                _add(pieces, found[:odd])
                self.at = mark.start() + odd + len(found[:2])
                return tuple(pieces), found[:2]
            if found == "<<":
                pieces.append(self._span(within, depth + 1))
            else:
                _add(pieces, self._literal(mark, within))
        raise ClozeError(
            f'the span that starts "{self._opening(start)}" is never closed; '
            r"end it with >>, or write \<< for the characters themselves"
        )

    def _literal(self, mark: re.Match[str], within: str | None) -> str:
        found = mark[0]
        if found in (r"\<<", r"\>>", r"\::") or (found == r"\|" and within != "maths"):
            return found[1:]
        stretch = None if within else VERBATIM.match(self.text, mark.start())
        # In "<<$HOME>> and <<$PATH>>" the two dollars enclose no maths.
        if stretch is None or (stretch["maths"] and _JOINS_TWO_SPANS.search(stretch[0])):
            return found
        self.at = stretch.end()
        return stretch[0].replace(r"\<<", "<<")

    def _flat(self, pieces: Pieces, start: int) -> str:
        if any(isinstance(piece, Span) for piece in pieces):
            raise ClozeError(
                f'the span that starts "{self._opening(start)}" has another span after its | or ::'
                "; a span may nest only in the hidden text"
            )
        return _written(pieces).strip()

    def _opening(self, start: int) -> str:
        return " ".join(self.text[start : start + 24].split())


def _add(pieces: list[str | Span], text: str) -> None:
    if pieces and isinstance(pieces[-1], str):
        pieces[-1] += text
    elif text:
        pieces.append(text)
