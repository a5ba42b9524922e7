"""Reads tokens into a formula's tree: rows, groups, brackets and scripts."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeGuard

from quizapp.typeset.formula import (
    Binomial,
    Fenced,
    Fraction,
    Kind,
    Labelled,
    MalformedFormula,
    Node,
    Row,
    Scripts,
    Symbol,
    kind_of,
    text_of,
)
from quizapp.typeset.highlight import END, START
from quizapp.typeset.spacing import OPERAND_ENDS
from quizapp.typeset.symbols import in_font, symbol
from quizapp.typeset.tokens import take_argument, untokenize

MAX_NESTING = 40

Command = Callable[["Reader", str], Row]

_INFIXES: dict[str, Callable[[Row, Row], Node]] = {r"\over": Fraction, r"\choose": Binomial}
_ROW_ENDS = {"", "}", "&", "$", r"\)", r"\\", r"\right", r"\end"}
_NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|\.\d+")
_LONGEST_NUMBER = 60
_BARS = ("|", "‖")


class Reader:
    """A position in the tokens. Each of `commands` reads its own arguments from here."""

    def __init__(self, tokens: list[str], commands: Mapping[str, Command]) -> None:
        self.pending = tokens[::-1]
        self.problems: list[str] = []
        self.font = ""
        self.highlights = 0
        self._commands = commands
        self._depth = 0

    def peek(self) -> str:
        """The next token that is neither space nor highlight; empty at the end."""
        while self.pending and self.pending[-1] in (" ", START, END):
            self.note_highlight(self.pending.pop())
        return self.pending[-1] if self.pending else ""

    def take(self) -> str:
        return self.peek() and self.pending.pop()

    def accept(self, token: str) -> bool:
        return self.peek() == token and bool(self.take())

    def expect(self, token: str, complaint: str) -> None:
        if not self.accept(token):
            raise MalformedFormula(complaint)

    def note_highlight(self, token: str) -> None:
        self.highlights = max(0, self.highlights + (token == START) - (token == END))

    def row(self, closers: Collection[str] = (), in_brackets: bool = False) -> Row:
        """Everything up to the end of the enclosing group, cell or bracket."""
        row: Row = []
        open_bar: int | None = None
        with self.nested():
            while not self._at_end(closers, in_brackets):
                token = self.peek()
                if token in ("^", "_"):
                    row.append(self._with_scripts(row.pop() if row else Symbol("")))
                elif token in _INFIXES:
                    self.take()
                    return [_INFIXES[token](row, self.row(closers))]
                else:
                    row += self._number() or self._atom()
                    open_bar = _pair_bars(row, open_bar) if token != "{" else open_bar
        return row

    def argument(self, command: str) -> Row:
        with self.nested():
            while self.pending and self.pending[-1] in (" ", END):
                self.note_highlight(self.pending.pop())
            if self.pending and self.pending[-1] == START:  # A highlighted stretch counts as one.
                self.pending += ["}", *take_argument(self.pending, command)[::-1], "{"]
            if self._at_end(("^", "_")):
                raise MalformedFormula(f"{command} lacks an argument")
            return [node for node in self._atom(paired=False) if node != Symbol("")]

    def optional_argument(self, command: str) -> Row:
        if not self.accept("["):
            return []
        row = self.row(closers=("]",))
        self.expect("]", f"the [ after {command} is never closed")
        return row

    def raw_argument(self, command: str) -> str:
        return untokenize(take_argument(self.pending, command))

    @contextmanager
    def nested(self) -> Iterator[None]:
        self._depth += 1
        if self._depth > 2 * MAX_NESTING:  # An argument and its row count as one level.
            raise MalformedFormula(f"it is nested more than {MAX_NESTING} deep")
        font = self.font
        yield
        self.font = font
        self._depth -= 1

    def _at_end(self, closers: Collection[str], in_brackets: bool = False) -> bool:
        token = self.peek()
        if token in _ROW_ENDS or token in closers or token.startswith(r"\end{"):
            return True
        return in_brackets and (token in _INFIXES or _is_closing(token))

    def _number(self) -> Row:
        if not (self.peek().isdigit() or self.peek() == "."):
            return []
        ahead = "".join(token[0] for token in self.pending[: -_LONGEST_NUMBER - 1 : -1])
        found = _NUMBER.match(ahead)
        if not found or len(found[0]) == 1:
            return []
        del self.pending[-len(found[0]) :]
        return [Symbol(found[0], highlighted=self.highlights > 0)]

    def _atom(self, paired: bool = True) -> Row:
        token = self.take()
        highlighted = self.highlights > 0
        if token == "{":
            return self._group()
        if command := self._commands.get(token.partition("{")[0]):
            row = command(self, token)
        elif (found := symbol(token)) is None:
            row = [self._unknown(token)]
        elif found.kind is Kind.OPENING and paired:
            return self._bracketed(replace(found, highlighted=highlighted))
        else:
            if self.font and found.kind is Kind.OPERAND:
                found.text = in_font(found.text[0], self.font) + found.text[1:]
            row = [found]
        for node in row:
            node.highlighted |= highlighted
        return row

    def _group(self) -> Row:
        with self.nested():
            row = self.row()
        self.expect("}", stray(self.peek()))
        if row == [Symbol(",", Kind.PUNCTUATION, highlighted=self.highlights > 0)]:
            return [Symbol(",", Kind.POSTFIX, highlighted=self.highlights > 0)]  # As in 1{,}000.
        return row or [Symbol("")]

    def _bracketed(self, opening: Symbol) -> Row:
        """Any bracket closes any other, as in the interval [0, 1)."""
        with self.nested():
            body = self.row(in_brackets=True)
        if not _is_closing(self.peek()):
            return [opening, *body]
        highlighted = opening.highlighted and self.highlights > 0
        return [Fenced(opening.text, body, text_of(symbol(self.take())), highlighted=highlighted)]

    def _with_scripts(self, base: Node) -> Node:
        scripts: dict[str, Row] = {}
        highlighted = base.highlighted and self.highlights > 0
        while (mark := self.peek()) in ("^", "_"):
            self.take()
            if mark in scripts:
                raise MalformedFormula(f"it has two {mark} in a row; group them with braces")
            self._check_braces(mark)
            scripts[mark] = self.argument(mark)
        below, above = scripts.get("_", []), scripts.get("^", [])
        if _takes_scripts(base) and not base.above and not (base.below and below):
            return replace(base, below=base.below or below, above=above)
        return Scripts(base, below, above, highlighted=highlighted)

    def _check_braces(self, mark: str) -> None:
        ahead = "".join(token[0] for token in self.pending[:-9:-1])
        if found := re.match(r"-\w+|\d\d+", ahead):
            meant = found[0]
            self.problems.append(f"{mark}{meant} takes one character only; write {mark}{{{meant}}}")

    def _unknown(self, command: str) -> Symbol:
        self.problems.append(f"unknown LaTeX macro {command}; fix it or define it under macros")
        source = command
        while self.pending and self.pending[-1] == "{":
            source += f"{{{self.raw_argument(command)}}}"
        return Symbol(source, Kind.UNKNOWN)


def stray(token: str) -> str:
    """What is wrong when a group meets `token` where it should have ended."""
    if token in ("", "}"):
        return "its braces are unbalanced: " + (
            "a } closes nothing" if token else "a { is never closed"
        )
    return f"{token} is out of place, or a {{ before it is never closed"


def _takes_scripts(node: Node) -> TypeGuard[Scripts | Labelled]:
    """Whether scripts fill the node's own free places, as in `{x_i}^2` or under a brace."""
    return isinstance(node, Scripts) or (isinstance(node, Labelled) and bool(node.brace))


def _is_closing(token: str) -> bool:
    found = symbol(token) if token not in ("", "}") else None
    return found is not None and found.kind is Kind.CLOSING


def _pair_bars(row: Row, open_bar: int | None) -> int | None:
    """Fold `|x|` once its second bar is read. Returns where a bar still stands open."""
    bar = row[-1] if row else None
    if not isinstance(bar, Symbol) or bar.text not in _BARS or bar.kind is not Kind.OPERAND:
        return open_bar
    last = len(row) - 1
    if open_bar is None or open_bar >= last - 1 or row[open_bar] != bar:
        return last
    if kind_of(row[-2]) not in OPERAND_ENDS:
        return last
    row[open_bar:] = [
        Fenced(bar.text, row[open_bar + 1 : -1], bar.text, highlighted=bar.highlighted)
    ]
    return None
