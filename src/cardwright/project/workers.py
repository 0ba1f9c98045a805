"""Processes that take long jobs, and that end with the one that started them."""

import gc
import os
import pickle
import signal
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache, partial
from importlib import import_module
from multiprocessing import active_children, get_context, parent_process
from pathlib import Path
from typing import Any, NamedTuple, ParamSpec, Self, TypeVar

P = ParamSpec("P")
Result = TypeVar("Result")

# The temporary folder is full, or the system ended a worker, perhaps for want of memory.
_UNSENT = (OSError, BrokenExecutor)

_starting = threading.Lock()


class WorkerPool(ProcessPoolExecutor):
    """Each worker starts afresh and calls `prepare`, since forking is unsafe beside threads."""

    def __init__(self, size: int, prepare: Callable[[], None]) -> None:
        with _safe_start():
            super().__init__(size, get_context("spawn"), _start, (prepare,))

    def submit(self, job: Callable[P, Result], /, *arguments: P.args, **named: P.kwargs) -> Future[Result]:
        with _safe_start():
            return super().submit(job, *arguments, **named)


class Workers:
    """Processes that take tasks beside this one. On leaving, they are ended and their files removed.

    Values pass through files, because a busy process is slow to empty a pipe.
    """

    def __init__(self, work: Callable[[Any], Any], count: int, tasks: Sequence[Any]) -> None:
        self._work, self._count, self._tasks = work, count, tasks
        # Of many tasks, a worker's next one is sent while it is still busy.
        self._ahead = count * (2 if len(tasks) > 4 * (count + 1) else 1)

    def __enter__(self) -> Self:
        self._others = set(active_children())
        self._pool = WorkerPool(self._count, partial(gc.set_threshold, *gc.get_threshold()))
        self._senders = ThreadPoolExecutor(self._ahead)
        self._scratch = tempfile.TemporaryDirectory(prefix="cardwright-", ignore_cleanup_errors=True)
        return self

    def __exit__(self, *_: object) -> None:
        with _interrupts_held():
            self._senders.shutdown(wait=False, cancel_futures=True)
            for process in set(active_children()) - self._others:
                process.kill()
            self._pool.shutdown()
            self._senders.shutdown()
            self._scratch.cleanup()

    def start(self) -> None:
        with suppress(*_UNSENT):  # each task then comes back undone
            for _ in range(self._count):  # the workers load the code while the work is being saved
                self._pool.submit(_load_module, getattr(self._work, "func", self._work).__module__)
            _save(self._work, Path(self._scratch.name, "work"))
        with _interrupts_held():
            self._sent = [self._senders.submit(self._send, task, at) for at, task in enumerate(self._tasks)]

    def results(self, on_done: Callable[..., object]) -> Iterator[Any]:
        """In order. Each worker has one of the first tasks, and the others go to whoever is free.

        `on_done` is told the number of each task that is done, in any order.
        """
        waiting: deque[tuple[int, Future[Any]]] = deque()
        for number, future in enumerate(self._sent):
            if number >= self._count and future.cancel():
                future = self._done_here(self._tasks[number])
                on_done(number)
            waiting.append((number, future))
            while waiting and (waiting[0][1].done() or number == len(self._tasks) - 1):
                at, first = waiting.popleft()
                if type(result := first.result()) is _Answer:
                    result = _load(result.file) if result.file else self._work(self._tasks[at])
                    on_done(at)
                yield result

    def _done_here(self, task: Any) -> Future[Any]:
        """An exception waits for its turn, as an earlier task may raise one too."""
        future: Future[Any] = Future()
        try:
            future.set_result(self._work(task))
        except Exception as error:
            future.set_exception(error)
        return future

    def _send(self, task: Any, number: int) -> "_Answer":
        try:
            _save(task, file := Path(self._scratch.name, str(number)))
            return self._pool.submit(with_scratch, self._scratch.name, _answer, file).result()
        except _UNSENT:
            return _Answer(None)


class _Answer(NamedTuple):
    """The file that holds a worker's result. Without one, the task is done again by the sender.

    The sender then raises any exception itself: not every exception can be pickled.
    """

    file: Path | None


def _answer(file: Path) -> _Answer:
    try:
        _save(_work_in(file.parent)(_load(file)), file)
    except Exception:
        return _Answer(None)
    return _Answer(file)


@cache
def _work_in(folder: Path) -> Any:
    return _load(folder / "work")


def _load_module(name: str) -> None:
    import_module(name)


def _save(value: object, path: Path) -> None:
    """In one write: after each, this thread would wait for its turn to run."""
    path.write_bytes(pickle.dumps(value, pickle.HIGHEST_PROTOCOL))


def _load(path: Path) -> Any:
    with path.open("rb") as file:
        return pickle.load(file)


def with_scratch(folder: str, job: Callable[..., Result], *arguments: Any) -> Result:
    """The job's temporary files go in the sender's folder: a worker that is ended cannot remove its own."""
    tempfile.tempdir = folder
    return job(*arguments)


@contextmanager
def _safe_start() -> Iterator[None]:
    """A process that starts meanwhile imports nothing from the current folder, which may be a stranger's."""
    with _interrupts_held(), _starting:
        before = os.environ.get("PYTHONSAFEPATH")
        os.environ["PYTHONSAFEPATH"] = before or "1"
        try:
            yield
        finally:
            if not before:
                del os.environ["PYTHONSAFEPATH"]


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, so Ctrl+C cannot catch it before it has settled in."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(prepare: Callable[[], None]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    prepare()


def _leave_with_parent() -> None:
    """A worker would otherwise wait for ever once its parent is killed."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
