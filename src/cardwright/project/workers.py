"""Processes that take long jobs, and that end with the one that started them."""

import os
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context, parent_process
from typing import Any, TypeVar

Result = TypeVar("Result")


def worker_pool(size: int, prepare: Callable[[], None]) -> ProcessPoolExecutor:
    """Each worker starts afresh and calls `prepare`, since forking is unsafe beside threads."""
    return ProcessPoolExecutor(size, get_context("spawn"), _start, (prepare,))


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, so Ctrl+C cannot catch it before it has settled in."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def with_scratch(folder: str, job: Callable[..., Result], *arguments: Any) -> Result:
    """The job's temporary files go in the sender's folder: a worker that is ended cannot remove its own."""
    tempfile.tempdir = folder
    return job(*arguments)


def _start(prepare: Callable[[], None]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    prepare()


def _leave_with_parent() -> None:
    """A worker would otherwise wait for ever once its parent is killed."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
