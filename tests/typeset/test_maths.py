import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.typeset.html import to_html
from quizapp.typeset.markdown import plain, problems, render

from support.typesetting import PIECES, assert_renders_safely


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        (r"\frac{k+a-1}{n+a+b-2}", "(k + a − 1)/(n + a + b − 2)"),
        (r"\frac{1}{n}x", "(1/n)x"),
        (r"\frac{1}{2n}", "1/(2n)"),
        (r"\frac{a}{\frac{b}{c}}", "a/(b/c)"),
        (r"\frac{a}{b}^2", "(a/b)²"),
        (r"k \log p", "k log p"),
        (r"\sqrt{a+b}", "√(a + b)"),
        (r"e^{\theta+q}", "e^(θ+q)"),
        (r"\operatorname{Var}(X)", "Var(X)"),
        (r"x_i^2", "xᵢ²"),
        (r"\ce{A <=>> B}", "A ⇌ B"),
        (r"\nosuch x", r"\nosuch x"),
    ],
)
def test_a_formula_on_one_line_keeps_its_meaning(latex, shown):
    assert plain(f"${latex}$") == shown


def test_display_maths_is_stacked_unless_it_is_too_wide():
    source = r"$$\frac{k+1}{n+2} = \frac{a+1}{b+2}$$"
    top, middle, bottom = (line.split() for line in render(source, 60).text.split("\n"))
    assert ("".join(top), middle[1], "".join(bottom)) == ("k+1a+1", "=", "n+2b+2")
    assert "".join(render(r"$$\frac{a+b+c+d+e}{n}$$", 12).text.split()) == "(a+b+c+d+e)/n"


@pytest.mark.parametrize(
    ("latex", "rows"),
    [
        (r"\sum_{i=1}^{n} x", ["n", "x", "i"]),
        (r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}", ["1", "3"]),
        (r"\begin{cases} 1 & x > 0 \\ 7 & \text{else} \end{cases}", ["1", "7"]),
        (r"\begin{aligned} a &= 1 \\ b &= 2 \end{aligned}", ["a", "b"]),
    ],
)
def test_limits_matrices_cases_and_aligned_lines_take_several_rows(latex, rows):
    lines = render(f"$${latex}$$", 60).text.split("\n")
    places = [next(at for at, line in enumerate(lines) if text in line) for text in rows]
    assert places == sorted(set(places))


@pytest.mark.parametrize(
    "text", ["costs $5 and $6", "E[X] [bold]x[/bold]", "a < b > c", "2 * 3 * 4"]
)
def test_ordinary_text_stays_as_it_is(text):
    assert plain(text) == text


def test_an_unknown_macro_is_a_problem_until_the_deck_defines_it():
    assert "\\E" in problems(r"$\E[X]$")[0]
    assert problems(r"$\E[X]$", {"E": r"\mathbb{E}"}) == []


def test_html_holds_mathml_and_no_tag_of_the_decks():
    html = to_html(r"<script>x</script> $\frac{a}{\text{<b>}}$ [a](javascript:alert(1))")
    assert "<mfrac>" in html
    assert not any(bad in html for bad in ("<script", "<b>", "href"))


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=20), st.sampled_from(["{}", "${}$", "$${}$$"]))
def test_any_text_renders_safely(pieces, frame):
    assert_renders_safely(frame.format(" ".join(pieces)), 30)
