import pytest

from quizapp.algebra.parser import parse
from quizapp.algebra.printer import to_latex, to_text


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("((a + b)) * (c)", "(a + b) * c"),
        ("a - (b - c) + (-3)", "a - (b - c) + (-3)"),
        ("(a^b)^c / (-a)^2 / (b * c)", "(a^b)^c / (-a)^2 / (b * c)"),
        ("not (a < b or xs[1] == 'x')", 'not (a < b or xs[1] == "x")'),
    ],
)
def test_text_keeps_only_the_brackets_that_matter(text, printed):
    assert to_text(parse(text)) == printed


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("(xbar - mu0) / (s / sqrt(n))", r"\frac{\bar{x} - \mu_{0}}{\frac{s}{\sqrt{n}}}"),
        ("theta_hat + sigma_x^2", r"\hat{\theta} + \sigma_{x}^{2}"),
        ("2 * 3 * (1 / 4) * x", r"2 \cdot 3 \cdot \frac{1}{4} x"),
        ("a * -b", r"a \left(-b\right)"),
        ("(a / b)^2", r"\left(\frac{a}{b}\right)^{2}"),
        ("1e3^2", r"\left(1 \times 10^{3}\right)^{2}"),
        ("(n - k)!", r"\left(n - k\right)!"),
        ("rate * t", r"\mathrm{rate} \cdot t"),
        ("log(x, 3)", r"\log_{3}\left(x\right)"),
    ],
)
def test_latex_cannot_be_misread(text, latex):
    assert to_latex(parse(text)) == latex
