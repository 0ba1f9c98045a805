"""The script that runs resvg. It reads settings on standard input, and writes a PNG to standard output.

It is given the folder that holds resvg, and fails rather than exhaust the machine. Small drafts
come first, so that a picture that would take too long is refused at once.
"""

import json
import os
import signal
import sys
import time
from contextlib import suppress
from typing import Any

_MOST_SECONDS = 15
# For a picture whose drafts promised better.
_LAST_RESORT_SECONDS = 40
_MOST_MEMORY = 900_000_000
_SECONDS_TO_READ = 0.7
_BYTES_READ_A_SECOND = 2_000_000
_SHORTEST_SURE_TIME = 0.07


def _cap_resources() -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource

        caps = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: _LAST_RESORT_SECONDS}
        for kind, most in (*caps.items(), (resource.RLIMIT_AS, _MOST_MEMORY)):
            hard = resource.getrlimit(kind)[1]
            capped = most if hard < 0 else min(most, hard)
            resource.setrlimit(kind, (capped, capped))


def _draw(settings: dict[str, Any]) -> bytes:
    import resvg_py

    return bytes(resvg_py.svg_to_bytes(**settings))


def _time_draft(settings: dict[str, Any], size: list[int], smaller_by: int, allowed: float) -> float:
    """The processor time of a draft. One that takes more than is `allowed` ends the process."""
    width, height = (max(side // smaller_by, 1) for side in size)
    can_interrupt = hasattr(signal, "setitimer")  # on Windows, the draft is judged once it is done
    if can_interrupt:
        signal.setitimer(signal.ITIMER_PROF, allowed)
    start = time.process_time()
    with suppress(ValueError):  # such as a part too small to draw; the real drawing has the last word
        _draw(settings | {"width": width, "height": height, "log_information": False})
    spent = time.process_time() - start
    if can_interrupt:
        signal.setitimer(signal.ITIMER_PROF, 0)
    if spent > allowed:
        sys.exit(1)
    return spent


def _refuse_if_slow(settings: dict[str, Any], size: list[int]) -> None:
    source = settings["svg_string"]
    reading = _time_draft(settings, size, 32, _SECONDS_TO_READ + len(source) / _BYTES_READ_A_SECOND)
    eighth = _time_draft(settings, size, 8, 1.5 * reading + _MOST_SECONDS / 8**2)
    if "<feMorphology" in source:  # its time grows with the square of the area
        quarter = _time_draft(settings, size, 4, 1.5 * reading + _MOST_SECONDS / 4**2)
        growth = min(max(quarter / (eighth or 1), 4), 16)
        if quarter > _SHORTEST_SURE_TIME and (quarter - reading) * growth**2 > _MOST_SECONDS:
            sys.exit(1)


def _main() -> None:
    _cap_resources()
    sys.path.append(sys.argv[1])
    request = json.load(sys.stdin.buffer)
    with os.fdopen(os.dup(1), "wb") as out:
        os.dup2(2, 1)  # resvg prints its remarks, which must not mix with the picture
        _refuse_if_slow(request["settings"], request["size"])
        out.write(_draw(request["settings"]))


if __name__ == "__main__":
    _main()
