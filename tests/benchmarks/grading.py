"""Score and time the graders: python tests/benchmarks/grading.py ANSWERS.jsonl..."""

import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from quizapp.questions.question import Outcome

from support.labelled_answers import grade_row, read_rows


def report(path):
    rows, times, agreed, false_rights = read_rows(path), {}, 0, 0
    for row in rows:
        start = time.process_time()
        verdict = grade_row(row)
        times.setdefault(row["kind"], []).append(1000 * (time.process_time() - start))
        right = verdict.outcome is Outcome.RIGHT
        agreed += right == row["correct"]
        false_rights += right and not row["correct"] and row["kind"] != "text"
        if right != row["correct"]:
            print(f"  {row['typed']!r} for {row['expected']!r}:", verdict.outcome, verdict.message)
    print(f"{path}: {agreed}/{len(rows)} agree, {false_rights} wrong numbers or formulas accepted")
    for kind, taken in times.items():
        print(f"  {kind}: median {statistics.median(taken):.2f} ms, slowest {max(taken):.0f} ms")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        report(argument)
