"""What only a terminal shows: wrapped lines, a screen that leaves no trace, and a countdown."""

import os
import re
import shutil
import sys
import textwrap
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from math import ceil

import click
from rich.cells import cell_len

_BOLD = re.compile(r"\*\*(.+?)\*\*", re.DOTALL)
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_WIDEST = 100
_LONGEST_LIST = 12
_BEAT = 0.3


class Terminal:
    """The screen and the keyboard. It is `live` when both are a real terminal, not a pipe."""

    def __init__(self) -> None:
        self.live = sys.stdin.isatty() and sys.stdout.isatty()
        self._kept: str | None = None

    @property
    def width(self) -> int:
        return max(min(shutil.get_terminal_size().columns - 1, _WIDEST), 20)

    def say(self, words: str = "", *, dim: bool = False) -> None:
        """Wraps each line under its own indent, and shows `**bold**`."""
        lines = []
        for line in _CONTROLS.sub(" ", words).split("\n"):
            indent = " " * (len(line) - len(line.lstrip(" ")))
            lines.append(textwrap.fill(line, self.width, subsequent_indent=indent, break_on_hyphens=False))
        text = _styled("\n".join(lines))
        click.echo(click.style(text, dim=True) if dim else text)

    def list(self, entries: Sequence[str]) -> None:
        """Numbers them, in columns if they are many."""
        digits = len(str(len(entries)))
        cells = [f"  **{number:>{digits}}**  {entry}" for number, entry in enumerate(entries, 1)]
        widest = max(map(cell_len, cells))
        rows = (
            ceil(len(cells) / max(self.width // (widest - len("****")), 1))
            if len(cells) > _LONGEST_LIST
            else len(cells)
        )
        for row in range(rows):
            line = "".join(cell + " " * (widest - cell_len(cell)) for cell in cells[row::rows])
            click.echo(_styled(_CONTROLS.sub(" ", line.rstrip())))

    def beat(self) -> None:
        """A pause, so that people can follow what happens without them."""
        if self.live:
            time.sleep(_BEAT)

    def forget_typing(self, but: Callable[[str], bool]) -> None:
        """Drops the keys typed so far, which answer nothing. A line that `but` accepts is read next."""
        if self.live:
            self._kept = next(filter(but, _typed_ahead().splitlines()), self._kept)

    def read(self) -> str:
        """Raises `EOFError` at the end of the input."""
        click.echo("> ", nl=False)
        if typed := self._kept:
            self._kept = None
            click.echo(_CONTROLS.sub(" ", typed))
            return typed.strip()
        try:
            typed = input()
        except UnicodeDecodeError:
            typed = "?"
        if not self.live:
            click.echo(_CONTROLS.sub(" ", typed))
        return typed.strip()

    @contextmanager
    def private_screen(self) -> Iterator[None]:
        """What is said meanwhile is then gone, from the scrollback too."""
        self._control("\x1b[?1049h\x1b[2J\x1b[H")
        try:
            yield
        finally:
            self._control("\x1b[2J\x1b[?1049l")

    @contextmanager
    def countdown(self, deadline: float, running: str, over: str) -> Iterator[None]:
        """Shows the time left on the line above the cursor, and rings at the end."""

        def line() -> str:
            minutes, seconds = divmod(max(ceil(deadline - time.monotonic()), 0), 60)
            words = f"{running} {minutes}:{seconds:02}" if minutes or seconds else over
            return click.style(f"  {_CONTROLS.sub(' ', words)}", fg="magenta", bold=True)

        def tick() -> None:
            while (left := deadline - time.monotonic()) > 0 and not answered.wait(left % 1 + 0.01):
                bell = "\a" if time.monotonic() >= deadline else ""
                self._control(f"\x1b7\x1b[A\r\x1b[K{line()}\x1b8{bell}")

        click.echo(line())
        answered, ticker = threading.Event(), threading.Thread(target=tick, daemon=True)
        ticker.start()
        try:
            yield
        finally:
            answered.set()
            ticker.join()

    def _control(self, codes: str) -> None:
        if self.live:
            click.echo(codes, nl=False)


def _typed_ahead() -> str:
    """Empties the keyboard's queue."""
    if sys.platform == "win32":
        import msvcrt

        return "".join(msvcrt.getwch() for _ in iter(msvcrt.kbhit, False))
    import select
    import termios

    typed = b""
    with suppress(OSError, termios.error):  # a terminal that is gone ends the next reading
        while select.select([sys.stdin], [], [], 0)[0] and (line := os.read(sys.stdin.fileno(), 4096)):
            typed += line
        termios.tcflush(sys.stdin, termios.TCIFLUSH)  # a line not yet ended
    return typed.decode(sys.stdin.encoding, errors="replace")


def _styled(words: str) -> str:
    return _BOLD.sub(lambda bold: click.style(bold[1], bold=True), words)
