"""Which game the preview has open, and the actions that make and open another."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple, TypeVar

from cardwright.preview.backend import Json, RefusalError, starting, ui_assets
from cardwright.preview.backend.state import PreviewState
from cardwright.preview.server.actions import Actions, require_arguments
from cardwright.preview.server.session import Session
from cardwright.project.sources import Source

_Result = TypeVar("_Result")


class _OpenGame(NamedTuple):
    session: Session
    actions: Actions
    following: asyncio.Task[None]


class Games:
    """Holds one open game, or none yet. `opened` counts the games that it has held."""

    def __init__(self, report_failure: Callable[[Exception], None]) -> None:
        self._report_failure = report_failure
        self._game: _OpenGame | None = None
        self._thread, self._switching = ThreadPoolExecutor(1), asyncio.Lock()
        self._changed, self._is_closed = asyncio.Event(), False
        self._samples: dict[str, bytes | None] = {}
        self.opened = 0
        self._actions: dict[str, Callable[..., Awaitable[Json]]] = {
            "choices": self._choices,
            "sample": self._sample,
            "free-name": self._free_name,
            "open-game": self._open_listed,
            "new-game": self._new,
            "new-game-from-file": self._new_from_file,
        }

    async def open(self, source: Source) -> Json:
        async with self._switching:
            state = await self._run(PreviewState, source)
            await self._leave()
            if not self._is_closed:
                session = Session(state, self._thread)
                following = asyncio.create_task(session.follow(self._report_failure))
                self._game, self.opened = _OpenGame(session, Actions(session), following), self.opened + 1
                self._announce()
        return {}

    async def close(self) -> None:
        self._is_closed = True
        self._announce()
        await self._leave()

    async def do(self, name: str, arguments: Any) -> Json:
        if name in self._actions:
            require_arguments(name, self._actions[name], arguments)
            return await self._actions[name](**arguments)
        if self._game is None:
            raise RefusalError("no-game")
        return await self._game.actions.do(name, arguments)

    async def generated_file(self, folder: str, name: str) -> bytes | None:
        """A picture, an icon, the font or a download. None is read from a path that the request gives."""
        if folder == "icons":
            return ui_assets.icon_svg(name.removesuffix(".svg"))
        if (folder, name) == ("fonts", "text.ttf"):
            return ui_assets.typeface()
        if folder == "pictures" and (sample := self._samples.get(name.removesuffix(".svg"))):
            return sample
        return await self._game.actions.generated_file(folder, name) if self._game else None

    async def news(self) -> AsyncIterator[Json]:
        """The news of the open game, then of each that takes its place."""
        while not self._is_closed:
            changed, opened = self._changed, self.opened
            if self._game:
                async for revision, rounds in self._game.session.news():
                    yield {"opened": opened, "revision": revision, "rounds": rounds}
            await changed.wait()

    async def _leave(self) -> None:
        if game := self._game:
            game.session.close()
            await game.following

    def _announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def _run(self, function: Callable[..., _Result], *arguments: Any) -> _Result:
        return await asyncio.wrap_future(self._thread.submit(partial(function, *arguments)))

    async def _choices(self) -> Json:
        return await self._run(starting.choices)

    async def _sample(self, model: str, language: str) -> Json:
        return await self._run(starting.sample, model, language, self._samples)

    async def _free_name(self, wish: str) -> Json:
        return await self._run(starting.free_name, wish)

    async def _open_listed(self, name: str, bundled: bool) -> Json:
        return await self.open(await self._run(starting.listed_game, name, bundled))

    async def _new(self, folder: str, model: str, language: str) -> Json:
        return await self.open(await self._run(starting.from_model, folder, model, language))

    async def _new_from_file(self, folder: str, name: str, data: bytes, language: str) -> Json:
        return await self.open(await self._run(starting.from_file, folder, name, data, language))
