"""Lays out parsed Markdown as lines of terminal text."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote

from markdown_it.token import Token

from quizapp.typeset.cells import cells
from quizapp.typeset.dialect import DISPLAY_MATHS, INLINE_MATHS, MATHS_BLOCK
from quizapp.typeset.marks import Marks
from quizapp.typeset.media import placeholder
from quizapp.typeset.styled import Role, Styled
from quizapp.typeset.tables import table
from quizapp.typeset.wrap import wrap

_ROLES = {"strong": Role.STRONG, "em": Role.EMPHASIS, "s": Role.STRIKE, "a": Role.LINK}
_BULLETS = "•◦"
_CODE_INDENT = "  "
_MATHS_INDENT = 4

Lines = list[Styled]


@dataclass
class _Block:
    token: Token
    children: list["_Block"] = field(default_factory=list)


def lay_out(tokens: list[Token], width: int | None, macros: Mapping[str, str]) -> Lines:
    """Without a width, nothing is wrapped or drawn and every formula takes one line."""
    open_blocks = [_Block(Token("document", "", 0))]
    for token in tokens:
        if token.nesting < 0:
            open_blocks.pop()
            continue
        open_blocks[-1].children.append(block := _Block(token))
        if token.nesting > 0:
            open_blocks.append(block)
    return _Page(macros).blocks(open_blocks[0].children, width)


class _Page:
    def __init__(self, macros: Mapping[str, str]) -> None:
        self._macros = macros
        self._marks = Marks()
        self._roles: list[Role] = []
        self._list_depth = 0

    def blocks(self, blocks: list[_Block], width: int | None, tight: bool = False) -> Lines:
        return _stacked([self._block(block, width) for block in blocks], tight)

    def _block(self, block: _Block, width: int | None) -> Lines:
        token = block.token
        if token.type == MATHS_BLOCK:
            return self._display(token.content, width)
        match token.tag:
            case "p":
                return self._paragraph(block.children[0].token, width)
            case "ul" | "ol":
                return self._list(block, width)
            case "blockquote":
                bar = Styled.of("│ " if width else "> ", Role.MUTED)
                quoted = self.blocks(block.children, _less(width, 2))
                return _prefixed([line.over(Role.QUOTE) for line in quoted], bar, bar)
            case "code":
                code = self._marks.style(token.content.rstrip("\n"), Role.CODE)
                indent = Styled(_CODE_INDENT if width else "")
                return _prefixed(wrap(code, _less(width, len(_CODE_INDENT))), indent, indent)
            case "table":
                return self._table(block, width)
            case "hr":
                return [Styled.of("─" * width if width else "---", Role.MUTED)]
        heading = self._paragraph(block.children[0].token, width)
        return [line.over(Role.HEADING) for line in heading]

    def _list(self, block: _Block, width: int | None) -> Lines:
        if block.token.tag == "ol":
            markers = list(_numbers([item.token for item in block.children]))
        else:
            markers = [_BULLETS[self._list_depth % 2] if width else "-"] * len(block.children)
        indent = max(map(len, markers)) + 1
        parts = [part.token for item in block.children for part in item.children]
        tight = all(part.hidden for part in parts if part.tag == "p")
        self._list_depth += 1
        items = [
            _prefixed(
                self.blocks(item.children, _less(width, indent), tight) or [Styled()],
                Styled.of(f"{marker} ".rjust(indent), Role.MUTED),
                Styled(" " * indent),
            )
            for marker, item in zip(markers, block.children, strict=True)
        ]
        self._list_depth -= 1
        return _stacked(items, tight)

    def _table(self, block: _Block, width: int | None) -> Lines:
        rows = [row.children for section in block.children for row in section.children]
        styles = [str(cell.token.attrs.get("style", ":left")) for cell in rows[0]]
        texts = [
            [self._text(cell.children[0].token.children or [], width) for cell in row]
            for row in rows
        ]
        return table(texts, [style.partition(":")[2][0] for style in styles], width)

    def _paragraph(self, inline: Token, width: int | None) -> Lines:
        """Display maths interrupts a paragraph wherever it stands."""
        parts: list[Lines] = []
        run: list[Token] = []
        for token in inline.children or []:
            if token.type == DISPLAY_MATHS:
                parts += [self._prose(run, width), self._display(token.content, width)]
                run = []
            else:
                run.append(token)
        return _stacked([*parts, self._prose(run, width)], tight=width is None)

    def _prose(self, tokens: list[Token], width: int | None) -> Lines:
        styled = self._text(tokens, width)
        end = len(styled.text.rstrip())
        start = len(styled.text) - len(styled.text.lstrip(" \n"))
        return wrap(styled.cut(start, end), width) if start < end else []

    def _text(self, tokens: list[Token], width: int | None) -> Styled:
        parts: list[Styled] = []
        address, label_start = "", 0
        for token in tokens:
            if token.type == "link_open":
                address, label_start = unquote(str(token.attrs["href"])), len(parts)
            parts.append(self._piece(token, width))
            if token.type == "link_close" and Styled.join(parts[label_start:]).text != address:
                parts.append(self._marks.style(f" ({address})", Role.MUTED))
        return Styled.join(parts)

    def _piece(self, token: Token, width: int | None) -> Styled:
        if token.nesting:
            self._roles = (
                [*self._roles, _ROLES[token.tag]] if token.nesting > 0 else self._roles[:-1]
            )
            # With no styles to show it, struck text must not read as if it stood.
            return Styled("~~" if token.tag == "s" and width is None else "")
        if token.type in (INLINE_MATHS, DISPLAY_MATHS):
            return self._formula(token.content)
        text, *roles = {
            "softbreak": (" ",),
            "hardbreak": ("\n",),
            "code_inline": (token.content, Role.CODE),
        }.get(token.type, (token.content,))
        if token.type == "image":
            text, roles = placeholder(token), [Role.MUTED]
        return self._marks.style(text, *dict.fromkeys(self._roles), *map(Role, roles))

    def _formula(self, latex: str) -> Styled:
        from quizapp.typeset import maths

        text = maths.inline(latex, self._macros)
        styled = self._marks.style(text, *dict.fromkeys(self._roles), Role.MATH)
        self._marks.follow(latex)
        return styled

    def _display(self, latex: str, width: int | None) -> Lines:
        from quizapp.typeset import maths

        if width is None:
            return [self._formula(latex)]
        rows = maths.display(latex, width, self._macros)
        lines = [line for row in rows for line in wrap(self._marks.style(row, Role.MATH), width)]
        self._marks.follow(latex)
        spare = width - max((cells(line.text) for line in lines), default=0)
        indent = Styled(" " * min(_MATHS_INDENT, spare // 2))
        return _prefixed(lines, indent, indent)


def _numbers(items: list[Token]) -> Iterator[str]:
    """The numbers as written, unless all are the same, which asks for counting."""
    counted = len({item.info for item in items}) == 1
    for index, item in enumerate(items):
        yield f"{int(item.info) + index if counted and index else item.info}{item.markup}"


def _less(width: int | None, taken: int) -> int | None:
    return None if width is None else max(1, width - taken)


def _stacked(parts: list[Lines], tight: bool) -> Lines:
    lines: Lines = []
    for part in filter(None, parts):
        lines += part if tight or not lines else [Styled(), *part]
    return lines


def _prefixed(lines: Lines, first: Styled, rest: Styled) -> Lines:
    joined = [Styled.join([rest if index else first, line]) for index, line in enumerate(lines)]
    return [line.cut(0, len(line.text.rstrip(" "))) for line in joined]
