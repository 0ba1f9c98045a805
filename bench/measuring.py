"""Measures commands as whole processes, each in an empty folder, with no cache and no saved settings."""

import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

import psutil

Command = Sequence[str | Path]

_SECONDS_BETWEEN_LOOKS = 0.005


class Timing(NamedTuple):
    """In seconds. `cpu` adds up every core."""

    wall: float
    cpu: float


class Footprint(NamedTuple):
    """In bytes: the most that was resident at once, summed over processes, and the PDFs written."""

    memory: int
    pdfs: int


def timings(commands: Sequence[Command], runs: int) -> list[Timing]:
    """The median of each. They take turns, so that a busy spell slows them all alike."""
    rounds = [[_timed(command) for command in commands] for _ in range(runs)]
    return [Timing(*map(median, zip(*each, strict=True))) for each in zip(*rounds, strict=True)]


def footprint(command: Command) -> Footprint:
    """From a run of its own, as watching a process would slow it."""
    peak = 0
    with _started(command) as (process, folder):
        while process.poll() is None:
            with suppress(psutil.Error):  # one of them has just ended
                parent = psutil.Process(process.pid)
                family = [parent, *parent.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        return Footprint(peak, sum(pdf.stat().st_size for pdf in folder.rglob("*.pdf")))


def environment(folder: Path) -> dict[str, str]:
    return os.environ | {"XDG_CACHE_HOME": str(folder), "CARDWRIGHT_SETTINGS": str(folder / "settings.json")}


def _timed(command: Command) -> Timing:
    cpu, start = _cpu_of_children(), time.perf_counter()
    with _started(command) as (process, _):
        process.wait()
        return Timing(time.perf_counter() - start, _cpu_of_children() - cpu)


def _cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


@contextmanager
def _started(command: Command) -> Iterator[tuple[subprocess.Popen[bytes], Path]]:
    with TemporaryDirectory() as folder, TemporaryFile() as output:
        process = subprocess.Popen(
            command, cwd=folder, env=environment(Path(folder)), stdout=output, stderr=subprocess.STDOUT
        )
        yield process, Path(folder)
        if process.returncode:
            output.seek(0)
            raise SystemExit(f"{' '.join(map(str, command))} failed:\n{output.read().decode()}")
