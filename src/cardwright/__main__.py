"""The command line as a whole process, whose garbage collector and exit are ours to tune."""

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
    from cardwright.cli import main

    try:
        main(prog_name="cardwright")
    finally:
        gc.freeze()  # so that Python does not search all that a build made for garbage on its way out


if __name__ == "__main__":
    run()
