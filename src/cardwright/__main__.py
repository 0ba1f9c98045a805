"""The command line as a whole process, whose garbage collector and exit are ours to tune."""

import atexit
import gc
import os
import sys
from contextlib import suppress

# Python looks for cyclic garbage after every 700 new objects. A build makes millions of objects and next to
# no garbage, so that search would take a third of its time. Commands that run on and on keep it.
_OBJECTS_BETWEEN_COLLECTIONS = 5_000_000
_LONG_RUNNING = {"play", "preview", "simulate"}


def run() -> None:
    if _LONG_RUNNING.isdisjoint(sys.argv[1:2]):
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    ending = SystemExit()
    atexit.register(lambda: _leave_at_once(ending.code))  # the first to be registered is the last to run
    from cardwright.cli import main

    try:
        main(prog_name="cardwright")
    except SystemExit as stop:
        ending = stop
        raise


def _leave_at_once(status: object) -> None:
    """Python would free every object in turn, which the system does in one go."""
    if isinstance(status, int) and sys.stdout and sys.stderr:
        with suppress(OSError):  # the usual way out reports output that cannot be written
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status)


if __name__ == "__main__":
    run()
