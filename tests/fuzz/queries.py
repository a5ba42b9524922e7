"""Fuzz search queries: python tests/fuzz/queries.py -max_total_time=600 -rss_limit_mb=0"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["quizapp"]):
    from quizapp.errors import QuizappError
    from quizapp.study import search, shelf
    from quizapp.study.home import Home
    from quizapp.study.library import Library

PIECES = [*"-\" \t\n:%_'\\é\0\udcffa1", "deck:", "tag:", "is:", "due", "new", "prior", "IS:", "::"]


def one_input(raw):
    text = "".join(PIECES[byte % len(PIECES)] for byte in raw)
    for query in (text, raw.decode(errors="surrogateescape")):
        try:
            keys = search.find(library, search.parse_query(query))
        except QuizappError:
            continue
        assert len(keys) == len(set(keys))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Library.open(Home(Path(folder))) as library:
        shelf.refresh(library)
        atheris.Setup(sys.argv, one_input)
        atheris.Fuzz()
