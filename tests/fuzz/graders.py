"""Fuzz typed answers: python tests/fuzz/graders.py -max_total_time=600 -timeout=10"""

import sys

import atheris

with atheris.instrument_imports(include=["quizapp"]):
    import quizapp.algebra.equivalence  # noqa: F401
    from quizapp.algebra.parser import parse
    from quizapp.questions.formula_grading import grade_formula, reading
    from quizapp.questions.number_grading import Precision, grade_number
    from quizapp.questions.question import Outcome
    from quizapp.questions.text_grading import grade_text

VARIABLES = dict.fromkeys(["x", "n", "mu0", "xbar"])
FORMULA = parse("x / n")
UNITS = [None, "%", "m/s", "$", "°C"]
PIECES = [
    *(chr(code) for code in range(32, 127)),
    *"πμ²³⁻₀½√×÷−≈°\u0304\u0305٣１",
    *("999", "000", "1e308", "1e-308", "10^", "...", " of ", " million", "xbar", "mu0", " sf"),
    *(r"\frac", r"\bar", r"\sqrt", r"\left(", r"\right)", r"\over", r"\text{", r"\overline"),
    *("sqrt", "cbrt", "root", "exp", "log", "log2", "sin", "tan", "asin", "acosh", "coth", "erf"),
    *("abs", "floor", "min", "sign", "choose", "binomial", "factorial", "gamma", "pow", "pi"),
]


def one_input(raw):
    if not raw:
        return
    mode, rest = raw[0], raw[1:]
    typed = "".join(PIECES[byte % len(PIECES)] for byte in rest)
    if mode >= 224:
        typed = rest.decode(errors="ignore")
    if mode % 3 == 0:
        grade_number(typed, 7, Precision(), UNITS[mode % len(UNITS)], prompt=typed)
    elif mode % 3 == 1:
        reading(typed, VARIABLES)
        grade_formula(typed, FORMULA, VARIABLES, prompt=typed)
    else:
        grade_text(typed, ["prior"])
        assert not typed.strip() or grade_text(typed, [typed]).outcome is Outcome.RIGHT


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
