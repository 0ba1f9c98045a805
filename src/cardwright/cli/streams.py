"""Standard output and error, on which a game's text cannot pass for a command to GitHub Actions.

Its runner obeys a line that starts with `::`, and one that holds `##[` anywhere.
"""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

import click

# The runner's comparison may skip characters that do not show, such as a zero-width space.
_UNSEEN = r"[^\w -~\r\n]*+"
_COMMAND_START = re.compile(rf"(?:^|(?<=[\r\n]))[^\w!-~\r\n]*+:(?={_UNSEEN}:)|#{_UNSEEN}#(?={_UNSEEN}\[)")


class _Guarded:
    """A text stream that puts a space into the start of any such command: `: :error`, `## [error]`."""

    buffer = None  # or click might write to that instead

    def __init__(self, stream: TextIO) -> None:
        self.unguarded = stream
        if isinstance(stream, io.TextIOWrapper):  # a card's text may not suit the terminal's encoding
            stream.reconfigure(errors="backslashreplace")

    def write(self, text: str) -> int:
        return self.unguarded.write(_COMMAND_START.sub(r"\g<0> ", text))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.unguarded, name)


@contextmanager
def guarded_streams() -> Iterator[None]:
    out: Any = _Guarded(sys.stdout or io.StringIO())  # None if it is closed
    err: Any = _Guarded(sys.stderr or io.StringIO())
    with redirect_stdout(out), redirect_stderr(err):
        yield


def echo_annotations(text: str) -> None:
    """The only way to print a line that GitHub obeys."""
    click.echo(text, getattr(sys.stdout, "unguarded", sys.stdout), nl=False)


def guarded_json(text: str) -> str:
    """The same data, spelt so that the guard leaves it alone. No line of JSON starts with a colon."""
    return _COMMAND_START.sub(lambda found: found[0][:-1] + "\\u0023", text)
