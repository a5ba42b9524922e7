"""What must hold for any text at all, however it is rendered."""

import re
from html.parser import HTMLParser

from rich.cells import cell_len

from quizapp.typeset.html import to_html
from quizapp.typeset.markdown import media, one_line, plain, problems, render

MACROS = {"E": r"\mathbb{E}", "pair": r"(#1, #2)", "twice": "#1#1", "loop": r"\loop\loop"}

PIECES = [
    *r"""$ $$ \( \) \[ \] { } ^ _ & \\ ( ) [ ] | \| ' % # ~ , . - + = < > / ! x y 1 23 _____
    \frac \binom \sqrt \sum \int \lim \hat \overline \underline \text \mathbb \mathrm \bf \left
    \right \middle \big \not \over \choose \operatorname \overset \underbrace \boxed \substack
    \xrightarrow \ce -> \color \hspace \quad \alpha \log \mid \E \pair \twice \loop \href \SI
    \begin{cases} \end{cases} \begin{pmatrix} \end{pmatrix} \begin{aligned} \end{aligned}
    \begin{array}{c|c} \end{array} \hline * ** ` ``` ~~ ![ ]( https://a.b &lt; &#27; &#x202e;
    <b> " --- 1. 中文 é""".split(),  # noqa: SIM905
    *[" ", "\n", "\n\n", "\t", "\x1b[2J", "\u202e", "\u0301", "\ufdd0", "\ufdd1", "\n|-|-|\n"],
]

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufdd0\ufdd1]")
_OUR_TAGS = re.compile(
    r"p|br|hr|h[1-6]|[uo]l|li|em|strong|s|a|code|pre|blockquote|table|thead|tbody|t[rhd]"
    r"|m[a-z]+|none"
)


class _OnlyOurTags(HTMLParser):
    def handle_starttag(self, tag, attrs):
        assert _OUR_TAGS.fullmatch(tag), tag
        for name, value in attrs:
            assert not name.startswith(("on", "src")), name
            assert name != "href" or re.match("(?i)https?://|mailto:", value), value
            assert name != "style" or re.fullmatch(r"[a-z:;. \d-]+", value), value


def assert_renders_safely(text, width):
    styled = render(text, width, MACROS)
    assert all(cell_len(line) <= width for line in styled.text.split("\n")), "too wide"
    assert all(0 <= start <= end <= len(styled.text) for start, end, _ in styled.spans), "span"
    pages = [to_html(text, MACROS), to_html(text, MACROS, maths="latex")]
    shown = [styled.text, plain(text, MACROS), one_line(text, MACROS), *problems(text, MACROS)]
    for output in [*shown, *pages, *media(text)]:
        assert not _UNPRINTABLE.search(output), "unprintable"
    for page in pages:
        _OnlyOurTags().feed(page)
