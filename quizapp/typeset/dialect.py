"""The Markdown of decks: CommonMark with tables and maths, minus what would eat notation."""

import re
from collections.abc import Iterator
from functools import cache

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.dollarmath.index import math_inline_dollar

from quizapp.decks.verbatim import IN_ROUND, IN_SQUARE
from quizapp.typeset.highlight import without_highlights
from quizapp.typeset.prose import is_lone_line

INLINE_MATHS = "math_inline"
DISPLAY_MATHS = "math_inline_double"
MATHS_BLOCK = "math_block"

_INTERRUPTS = ["paragraph", "blockquote", "list"]
_KEPT_PIPE = "\ufdd2"
_MATHS_OR_CODE = re.compile(r"`[^`\n]+`|(?<![\\\d])\$(?!\s)[^$\n]+(?<!\s)\$(?!\d)")
_LITERAL_UNDERSCORES = re.compile(r"_{3,}|__[^\W_]\w{0,80}__")
_BRACKETED_MATHS = re.compile(rf"\\\(({IN_ROUND})\\\)|\\\[({IN_SQUARE})\\\]", re.DOTALL)
_WEB_TARGET = re.compile(r"\]\(\s*<?(?:https?://|mailto:)", re.IGNORECASE)
_OPERAND = re.compile(r"[0-9A-Za-zΑ-ω²³)\]}]$")
_SHORT_OPERAND = re.compile(r"(?:[\d)\]]|\b\w)$")


def parse(markdown: str) -> list[Token]:
    """Block tokens; those of type `inline` hold their text as children."""
    if is_lone_line(markdown):
        inline = _parser().parseInline(markdown.strip())
        return [Token("paragraph_open", "p", 1), *inline, Token("paragraph_close", "p", -1)]
    tokens = _parser().parse(_MATHS_OR_CODE.sub(_keep_pipes, markdown))
    for token in walk(tokens):
        token.content = token.content.replace(_KEPT_PIPE, "|")
    return tokens


def walk(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from walk(token.children or [])


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("js-default").disable(["reference", "autolink"])
    inline, block = parser.inline.ruler, parser.block.ruler
    dollars = math_inline_dollar(allow_space=False, allow_digits=False, allow_double=True)
    inline.before("escape", "dollar_maths", dollars)
    inline.before("escape", "bracketed_maths", _bracketed_maths)
    inline.at("emphasis", _emphasis)
    inline.at("link", _web_link)
    block.before("fence", MATHS_BLOCK, _maths_block, {"alt": _INTERRUPTS})
    block.at("table", _table, {"alt": ["paragraph"]})
    block.at("hr", _rule, {"alt": _INTERRUPTS})
    block.at("blockquote", _quote, {"alt": _INTERRUPTS})
    return parser


def _keep_pipes(span: re.Match[str]) -> str:
    """The bar of `$P(A|B)$` does not end a table's cell."""
    return re.sub(r"\|" if span[0][0] == "$" else r"(?<!\\)\|", _KEPT_PIPE, span[0])


def _emphasis(state: StateInline, silent: bool) -> bool:
    """As usual, except for blanks, `__init__`, `2*3*4` and `x**2 + y**2`."""
    start, known = state.pos, len(state.delimiters)
    if literal := _LITERAL_UNDERSCORES.match(state.src, start, state.posMax):
        state.pending += "" if silent else literal[0]
        state.pos = literal.end()
        return True
    if not rules_inline.emphasis.tokenize(state, silent):
        return False
    run = state.src[start : state.pos]
    before = without_highlights(state.src[max(0, start - 4) : start])
    after = without_highlights(state.src[state.pos : min(state.pos + 4, state.posMax)])
    unmarked = StateInline(before + run + after, state.md, state.env, [])
    flanks = unmarked.scanDelims(len(before), run[0] == "*")
    for delimiter in state.delimiters[known:]:
        delimiter.open = flanks.can_open and not _is_arithmetic(before, run, after)
        delimiter.close = flanks.can_close and not (before[-1:].isdigit() and after[:1].isdigit())
    return True


def _is_arithmetic(before: str, stars: str, after: str) -> bool:
    if not _OPERAND.search(before):
        return False
    return len(stars) == 1 or not after[:1].isalpha() or bool(_SHORT_OPERAND.search(before))


def _web_link(state: StateInline, silent: bool) -> bool:
    """`E[X](t)` and `[H+](aq)` are no links."""
    if state.src[state.pos] != "[" or not _WEB_TARGET.search(state.src, state.pos):
        return False
    label_end = state.md.helpers.parseLinkLabel(state, state.pos, True)
    is_web = label_end >= 0 and _WEB_TARGET.match(state.src, label_end) is not None
    return is_web and rules_inline.link(state, silent)


def _bracketed_maths(state: StateInline, silent: bool) -> bool:
    r"""`\(x\)`, and `\[x\]` where it is clearly more than a pair of escaped brackets."""
    found = _BRACKETED_MATHS.match(state.src, state.pos, state.posMax)
    if not found or (found[2] and not _is_display(found)):
        return False
    if not silent:
        token = state.push(DISPLAY_MATHS if found[2] else INLINE_MATHS, "math", 0)
        token.content = found[1] or found[2]
    state.pos = found.end()
    return True


def _is_display(found: re.Match[str]) -> bool:
    neighbours = found.string[: found.start()][-1:] + found.string[found.end() :][:1]
    telltale = r"(?<!\\)\\[a-zA-Z]" if neighbours.strip("\n") else r"\\[a-zA-Z]|[=^]"
    return re.search(telltale, found[2]) is not None


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].rstrip()


def _maths_block(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """A `$$` formula over several lines, any of which might look like a list or a heading."""
    opening = _line(state, first)
    if not opening.startswith("$$") or "$$" in opening[2:] or state.is_code_block(first):
        return False
    earlier = state.src.rfind("\n\n", 0, state.bMarks[first])
    if state.src.count("$$", max(earlier, 0), state.bMarks[first]) % 2 and silent:
        return False  # This `$$` closes a formula that began mid-line.
    last = next((n for n in range(first + 1, end) if "$$" in _line(state, n)), None)
    if last is None or not _line(state, last).endswith("$$"):
        return False
    if not silent:
        token = state.push(MATHS_BLOCK, "math", 0)
        token.content = "\n".join(_line(state, n) for n in range(first, last + 1))[2:-2]
        state.line = last + 1
    return True


def _table(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """A row with more cells than the header would lose them, so that is no table."""
    if not rules_block.table(state, first, end, True):
        return False
    columns = len(escapedSplit(_line(state, first).strip("|")))
    for number in range(first + 2, end):
        if state.isEmpty(number):
            break
        if len(escapedSplit(_line(state, number).strip("|"))) > columns:
            return False
    return rules_block.table(state, first, end, silent)


def _rule(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    return not _line(state, first).startswith("_") and rules_block.hr(state, first, end, silent)


def _quote(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """`>= 3` and `> 0.05` are comparisons."""
    is_comparison = re.match(r">(=| ?[-−.]?\d(?!\d*[.)] ))", _line(state, first))
    return not is_comparison and rules_block.blockquote(state, first, end, silent)
