"""One open game: runs its actions, watches its files, and tells the open pages what has changed."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import active_children
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any, TypeVar

from watchfiles import Change, awatch

from cardwright.preview.backend import RefusalError, background_jobs
from cardwright.preview.backend.reloader import may_be_read
from cardwright.preview.backend.state import PreviewState
from cardwright.project.workers import with_scratch

Result = TypeVar("Result")

# Long enough for the pages to draw a change before the checks compete with them.
_SECONDS_BEFORE_CHECKING = 0.25
_SECONDS_TO_SAVE = 1


class Session:
    """The threads, workers and file watcher around one PreviewState."""

    def __init__(self, state: PreviewState, thread: ThreadPoolExecutor) -> None:
        self.state, self._thread = state, thread
        self._workers = {"checks": background_jobs.worker(), "requests": background_jobs.worker()}
        self._changed, self._closing = asyncio.Event(), asyncio.Event()
        self._rounds = 0

    async def run(self, function: Callable[..., Result], /, *arguments: Any, **named: Any) -> Result:
        """Runs a function on the one thread that may touch the state."""
        revision = self.state.revision
        try:
            return await asyncio.wrap_future(self._thread.submit(partial(function, *arguments, **named)))
        finally:
            if self.state.revision != revision:
                self._announce()

    async def run_in_worker(
        self, function: Callable[..., Result], *arguments: Any, to: str = "requests"
    ) -> Result:
        """Runs a slow function in another process."""
        try:
            with TemporaryDirectory(prefix="cardwright-", ignore_cleanup_errors=True) as scratch:
                sent = self._workers[to].submit(with_scratch, scratch, function, self.state.path, *arguments)
                return await asyncio.wrap_future(sent)
        except asyncio.CancelledError:
            if not self._closing.is_set():
                raise
            # Closing cancels the work that has not begun, which must not cancel whoever waits for it.
            raise RefusalError("failed", "the game was closed") from None
        except BrokenExecutor as error:
            self._workers[to] = background_jobs.worker()
            raise RefusalError("failed", "the process that had this work was ended") from error

    async def news(self) -> AsyncIterator[tuple[int, int]]:
        """The revision and the rounds of checks so far: now, then whenever either changes."""
        while not self._closing.is_set():
            changed = self._changed
            yield self.state.revision, self._rounds
            await changed.wait()

    async def follow(self, report_failure: Callable[[Exception], None]) -> None:
        await asyncio.gather(self._watch(report_failure), self._check(report_failure))

    def close(self) -> None:
        self._closing.set()
        self._announce()
        for worker in self._workers.values():
            worker.shutdown(wait=False, cancel_futures=True)
        for process in active_children():
            process.terminate()

    def _announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def _watch(self, report_failure: Callable[[Exception], None]) -> None:
        polling = None
        while not self._closing.is_set():
            try:
                await self._watch_folders(await self.run(self.state.watched), polling)
            except OSError:
                # The folder is gone for now, or the system has no watches left.
                polling = True
                await asyncio.sleep(0.5)
                await self.run(self.state.reload_if_changed, [self.state.path])
            except Exception as error:
                report_failure(error)
                await asyncio.sleep(0.5)

    async def _watch_folders(self, folders: list[Path], polling: bool | None) -> None:
        async for changes in awatch(
            *folders,
            watch_filter=lambda change, name: _matters(change, Path(name), folders),
            step=10,
            debounce=200,
            rust_timeout=1000,
            yield_on_timeout=True,
            recursive=not self.state.is_lone,
            stop_event=self._closing,
            force_polling=polling,
            ignore_permission_denied=True,
        ):
            # A quiet second ends with a look at the files, as some drives tell of no changes.
            await self._reload([Path(name) for _, name in changes])
            if changes and await self.run(self.state.watched) != folders:
                return

    async def _reload(self, files: list[Path]) -> None:
        """Waits for a save to end first: an editor may empty a file, or move it aside, before it writes."""
        deadline = monotonic() + _SECONDS_TO_SAVE
        while not await self.run(self.state.reload_if_changed, files, wait_for_save=monotonic() < deadline):
            await asyncio.sleep(0.01)

    async def _check(self, report_failure: Callable[[Exception], None]) -> None:
        async for revision, _ in self.news():
            if revision == self.state.checked:
                continue
            await asyncio.sleep(_SECONDS_BEFORE_CHECKING)
            stages = (False, True) if self.state.has_engine else (True,)
            for play in stages:
                if revision != self.state.revision or self._closing.is_set():
                    break
                try:
                    found = await self.run_in_worker(background_jobs.check_game, play, to="checks")
                except Exception as error:
                    if self._closing.is_set():
                        return
                    report_failure(error)
                    found = [self.state.failure(error)]
                await self.run(self.state.record, revision, found, play)
                self._rounds += 1
                self._announce()


def _matters(change: Change, path: Path, folders: list[Path]) -> bool:
    is_folder_touched = change is Change.modified and path.is_dir()
    return not is_folder_touched and may_be_read(path, folders)
