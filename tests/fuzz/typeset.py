"""Fuzz the Markdown and LaTeX renderers, printing the first input of each kind of fault.

pip install atheris; python tests/fuzz/typeset.py -max_total_time=600 -max_len=400
"""

import sys
import time
import traceback
from pathlib import Path

import atheris

sys.path[0] = str(Path(__file__).parents[1])

with atheris.instrument_imports(include=["quizapp"]):
    import quizapp.typeset.blocks  # noqa: F401
    from quizapp.typeset.tokens import untokenize

    from support.typesetting import PIECES, assert_renders_safely

SLOW_SECONDS = 1
FRAMES = ["{}", "${}$", "$${}$$", "a\n\n{}"]

seen = set()


def text_from(data):
    """Each byte stands for a whole piece of markup, so that short inputs reach deep."""
    return untokenize(PIECES[byte % len(PIECES)] for byte in data)


def try_one(data):
    if len(data) < 2:
        return
    mode, width = data[0], 8 + data[1] % 80
    body = data[2:].decode(errors="replace") if mode & 4 else text_from(data[2:])
    text = FRAMES[mode % len(FRAMES)].format(body)
    start = time.process_time()
    try:
        assert_renders_safely(text, width)
        assert time.process_time() - start < SLOW_SECONDS, "slow"
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        kind = (type(error).__name__, place.filename, place.lineno)
        if kind not in seen:
            seen.add(kind)
            print(f"FAULT {kind} {error} at width {width}: {text!r}", flush=True)


atheris.Setup(sys.argv, try_one)
atheris.Fuzz()
