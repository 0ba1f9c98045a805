"""The command line as a whole process, whose garbage collector and exit are ours to tune."""

import atexit
import gc
import os
import sys

# Python looks for cyclic garbage after every 700 new objects. A build makes millions of objects and next to
# no garbage, so that search would take a third of its time. Commands that run on and on look sooner.
_OBJECTS_BETWEEN_COLLECTIONS = 5_000_000
_OBJECTS_IN_A_LONG_RUN = 50_000
_LONG_RUNNING = {"play", "preview", "simulate"}


def run() -> None:
    if sys.getfilesystemencoding() == "ascii" and os.environ.get("PYTHONUTF8") != "1":
        # In the C locale, Python can name no file with an accent unless it starts in its UTF-8 mode.
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], os.environ | {"PYTHONUTF8": "1"})
    runs_long = not _LONG_RUNNING.isdisjoint(sys.argv[1:2])
    gc.set_threshold(_OBJECTS_IN_A_LONG_RUN if runs_long else _OBJECTS_BETWEEN_COLLECTIONS)
    statuses: list[int] = []
    atexit.register(_leave, statuses)  # registered first, so it runs after the libraries' own handlers
    from cardwright.cli import main

    try:
        main(prog_name="cardwright")
    except SystemExit as end:
        if isinstance(end.code, int):
            statuses.append(end.code)
        raise


def _leave(statuses: list[int]) -> None:
    """Ends the process before Python frees every module and cache, one object at a time."""
    for status in statuses:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(status)


if __name__ == "__main__":
    run()
