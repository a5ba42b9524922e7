from html import escape

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from quizapp.exchange.anki.fields import to_markdown
from quizapp.exchange.media import Media
from quizapp.typeset.markdown import plain

PIECES = [*"ab1 *_`$#>-+=|~[]()!\\&<.:", "**", "__", "<<", "1.", "---", "&amp;", "](http://x)"]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=7).map("".join)
TAGS = ["b", "i", "u", "span", "div", "p"]


def markdown(html):
    return to_markdown(html, Media({"a b.png": bytes, "x.mp3": bytes}.get))


def literal(text):
    """HTML for the text, such that Anki would not take it for MathJax."""
    return escape(text).replace("\\", "&#92;").replace("$", "&#36;")


@pytest.mark.parametrize("text", ["2*3*4", "$5 or $6", "a << b", "E[X](t)", "snake_case", "> 5"])
def test_text_that_needs_no_escapes_gets_none(text):
    assert markdown(escape(text)) == text


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("# x", r"\# x"),
        ("$a$ and *b*", r"\$a\$ and \*b\*"),
        ("one<br>- two<br><br>three<br>", "one\\\n\\- two\n\nthree"),
        ("<div>one</div><div><br></div><div>two</div>", "one\n\ntwo"),
        ("<b>bold </b><b>more</b>, un<b>known</b>", "**bold** **more**, unknown"),
        ("<ul><li>a<br>b</li><li>c<ol><li>d</li></ol></li></ul>", "- a\\\n  b\n- c\n  1. d"),
        ("x<sup>2</sup> CO<sub>2</sub> e<sup>a/b</sup> 1<sup>st</sup>", "x² CO₂ e^(a/b) 1st"),
        ("<pre>a<br>&nbsp; \\(b\\)</pre>", "```\na\n  \\(b\\)\n```"),
        ("<p>seen<span style='display: none'>unseen</span></p>", "seen"),
        ("<a href='javascript:x()'>a</a> <a href='http://x/(y)'>b</a>", "a [b](http://x/%28y%29)"),
        ("<table><tr><td>a|b</td></tr><tr><td>c</td></tr></table>", "| a\\|b |\n| --- |\n| c |"),
        ("<img src='a%20b.png'>[sound:x.mp3]", "![](media/a-b-3cf34c.png)![](media/x.mp3)"),
        ("<img src='gone.png'>", "(missing: gone.png)"),
    ],
)
def test_html_becomes_markdown(html, expected):
    assert markdown(html) == expected


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (r"\( a_1 * b_2 &lt; c \)", "$a_1 * b_2 < c$"),
        (r"<i>so</i> \(a<b\) and \(c>d\)", "*so* $a<b$ and $c>d$"),
        (r"\[a \\[2pt]<br>b\]", r"$$a \\[2pt] b$$"),
        (r"2\(x\) and \(y^2\)3", "$2{}x$ and $y^2{}3$"),
        (r"\(a\)\(b\)", "$a$ $b$"),
        ("[$]x[/$] [$$]y[/$$]", "$x$ $$y$$"),
        ("<anki-mathjax block='true'>x</anki-mathjax>", "$$x$$"),
        (r"[latex]\textbf{Mean} of $X_1$, 5\%[/latex]", "Mean of $X_1$, 5%"),
        (
            r"[latex]\begin{align*}a&amp;=b\end{align*}[/latex]",
            r"$$\begin{aligned}a&=b\end{aligned}$$",
        ),
        (r"\(\newcommand{\R}{\mathbb{R}}\)real", "real"),
    ],
)
def test_maths_goes_between_dollars(html, expected):
    assert markdown(html) == expected


@settings(max_examples=200, deadline=None)
@given(st.lists(texts, min_size=1, max_size=3))
def test_lines_of_text_read_as_they_did(lines):
    shown = plain(markdown("<br>".join(map(literal, lines))))
    expected = [" ".join(line.split()) for line in lines if line.strip()]
    assert [line for line in shown.split("\n") if line] == expected


@settings(max_examples=200, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(TAGS), texts), min_size=1, max_size=3))
@example([("b", "`|"), ("i", "`")])
def test_styled_text_keeps_its_characters(pieces):
    shown = plain(markdown("".join(f"<{tag}>{literal(text)}</{tag}>" for tag, text in pieces)))
    assert "".join(shown.split()) == "".join("".join(text for _, text in pieces).split())


def test_an_unclosed_formula_full_of_backslashes_does_not_hang():
    assert markdown("\\[" + "\\" * 200 + "x").endswith("x")
