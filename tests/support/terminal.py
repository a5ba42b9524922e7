"""Run quizapp in a real pseudo-terminal (Linux and macOS)."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time

_ESCAPES = re.compile(rb"\x1b\[[0-9;?<>=$]*[ ]?[a-zA-Z]")


class Terminal:
    def __init__(self, home, *arguments, program=(sys.executable, "-m", "quizapp"), size=(80, 24)):
        self._fd, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        env = {**os.environ, "QUIZAPP_HOME": str(home), "TERM": "xterm-256color"}
        env |= {"COLUMNS": str(size[0]), "LINES": str(size[1])}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        self.process = subprocess.Popen([*program, *arguments], env=env, **streams)
        os.close(theirs)
        self.printed = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()
        os.close(self._fd)

    def press(self, keys):
        os.write(self._fd, keys.encode())

    def wait_for(self, pattern, seconds=30):
        """What is printed up to a match, without the escapes."""
        printed, deadline = b"", time.monotonic() + seconds
        while not re.search(pattern, text := _ESCAPES.sub(b"", printed).decode(errors="replace")):
            more = self._read(deadline - time.monotonic())
            assert more, f"{pattern!r} never came:\n{text[-3000:]}"
            printed += more
        self.printed += text
        return text

    def wait_for_quiet(self, seconds=0.05):
        printed = b""
        while more := self._read(seconds):
            printed += more
        self.printed += _ESCAPES.sub(b"", printed).decode(errors="replace")

    def _read(self, seconds):
        try:
            is_ready = select.select([self._fd], [], [], max(seconds, 0))[0]
            return os.read(self._fd, 1 << 16) if is_ready else b""
        except OSError:  # The program has ended.
            return b""
