"""The progress bar of a long command."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SECONDS_BETWEEN_BARS = 0.2


@contextmanager
def progress_bar(label: str, after_seconds: float = 0) -> Iterator[Callable[[float, int], None]]:
    """A progress bar, as a function to call with how much is done, of how much. Quick work shows none."""
    most: float = 0
    whole: int | None = None
    ended = threading.Event()

    def note(done: float, total: int) -> None:
        nonlocal most, whole
        most, whole = max(done, most), total

    def show() -> None:
        if not sys.stderr.isatty() or ended.wait(after_seconds):
            return
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
            task = bar.add_task(label, total=None)
            while not ended.wait(_SECONDS_BETWEEN_BARS):
                bar.update(task, completed=most, total=whole, refresh=True)

    (showing := threading.Thread(target=show)).start()
    try:
        yield note
    finally:
        ended.set()
        showing.join()
