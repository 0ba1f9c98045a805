"""A program at a pseudo-terminal, as a person would meet it."""

import os
import select
import subprocess
import sys
import time

import pytest
from support import PATIENCE


class Terminal:
    def __init__(self, command, typed_ahead=b"", folder=None, **variables):
        if sys.platform == "win32":
            pytest.skip("needs a pseudo-terminal")
        self.ours, self.theirs = os.openpty()
        os.write(self.ours, typed_ahead)
        self.process = subprocess.Popen(
            command,
            cwd=folder,
            env=os.environ | {"PYTHONUTF8": "1", **variables},
            start_new_session=True,
            preexec_fn=self._take_over,
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.theirs),
        )

    def _take_over(self):
        """A shell edits lines only at the terminal that controls its session."""
        import fcntl
        import termios

        fcntl.ioctl(self.theirs, termios.TIOCSCTTY)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        os.close(self.ours)  # first: on macOS, a program cannot end while its output waits to be read
        os.close(self.theirs)
        self.process.wait()

    def told_until(self, words, typed=b""):
        os.write(self.ours, typed)
        told = b""
        while words.encode() not in told:
            assert select.select([self.ours], [], [], PATIENCE)[0], told
            told += os.read(self.ours, 4096)
        return told.decode(errors="replace")

    def status_after(self, typed):
        os.write(self.ours, typed)
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            if select.select([self.ours], [], [], 0.05)[0]:
                os.read(self.ours, 4096)
        return self.process.returncode
