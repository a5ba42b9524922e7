"""The `quizapp` program."""

import gc
import os
import signal
import sys


def run() -> None:
    signal.signal(signal.SIGINT, _interrupt)
    # Collecting while modules load, or while a bulk job builds its lists, only costs time.
    gc.set_threshold(2_000_000, 50, 50)
    # Our arrays are small, and starting a thread per core costs more than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdin, sys.stdout):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        from quizapp.cli.group import quizapp

        quizapp(prog_name="quizapp")
    finally:
        gc.freeze()  # Spares the interpreter a last collection on its way out.


def _interrupt(*_: object) -> None:
    """Ctrl+C can land inside a library's clean-up, whose complaints would only alarm."""
    import logging

    logging.disable()
    sys.unraisablehook = lambda _: None
    sys.excepthook = lambda *_: os._exit(130)
    raise KeyboardInterrupt
