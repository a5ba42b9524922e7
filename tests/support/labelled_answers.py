"""Grade the rows of a file of model-labelled answers."""

import json
from pathlib import Path

from quizapp.algebra.evaluate import evaluate
from quizapp.algebra.parser import parse
from quizapp.questions.formula_grading import grade_formula, parse_formula
from quizapp.questions.number_grading import Precision, grade_number
from quizapp.questions.text_grading import grade_text


def read_rows(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def grade_row(row):
    typed, expected = row["typed"], row["expected"]
    if row["kind"] == "number":
        return grade_number(typed, evaluate(parse(expected), {}), Precision(), row.get("unit"))
    if row["kind"] == "formula":
        variables = dict.fromkeys(row["variables"])
        return grade_formula(typed, parse_formula(expected, variables), variables)
    return grade_text(typed, [expected, *row.get("accept", [])])
