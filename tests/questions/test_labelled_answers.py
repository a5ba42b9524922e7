from pathlib import Path

import pytest

from quizapp.questions.question import Outcome

from support.labelled_answers import grade_row, read_rows


@pytest.mark.parametrize("name", ["estimation", "other_subjects", "sciences"])
def test_verdicts_agree_with_the_labels(name):
    rows = read_rows(Path(__file__).parent / "answers" / f"{name}.jsonl")
    assert len(rows) > 100
    assert [
        row for row in rows if (grade_row(row).outcome is Outcome.RIGHT) != row["correct"]
    ] == []
