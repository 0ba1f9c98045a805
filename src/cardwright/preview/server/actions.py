"""The table of actions that the page may ask for, and the files that they make."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from inspect import signature
from secrets import token_hex
from types import UnionType
from typing import Any, get_args, get_origin

from cardwright.preview.backend import (
    Json,
    RefusalError,
    background_jobs,
    card_actions,
    design,
    sheets,
    translation_editor,
    ui_assets,
    undo,
)
from cardwright.preview.backend.state import PreviewState
from cardwright.preview.server.printing import PrintActions
from cardwright.preview.server.session import Session

_MOST_GAMES = 100_000
_LARGEST_SEED = 999_999_999
# Each area of the page gives its own table of quick actions, by name.
_AREAS: tuple[Callable[[PreviewState], Mapping[str, Callable[..., Json]]], ...] = (
    card_actions.actions,
    design.actions,
    translation_editor.actions,
)


class Actions:
    """Runs the action that the page names: a quick one on the state's thread, a slow one in a worker."""

    def __init__(self, session: Session) -> None:
        self._session, state = session, session.state
        self._quick: dict[str, Callable[..., Json]] = {
            "game": state.game,
            "problems": state.problems,
            "faces": state.faces,
            "undo": partial(undo.undo, state),
            "redo": partial(undo.redo, state),
            "icons": ui_assets.icons,
            "board": partial(sheets.board, state),
            "sheets": partial(sheets.sheets, state),
        }
        for area in _AREAS:
            self._quick |= area(state)
        self._slow: dict[str, Callable[..., Awaitable[Json]]] = {
            **PrintActions(session, self._keep).table,
            "simulate": self._simulate,
        }
        self._downloads: dict[str, dict[str, bytes]] = {}

    async def do(self, name: str, arguments: Any) -> Json:
        require_arguments(name, self._quick.get(name) or self._slow.get(name), arguments)
        if name in self._slow:
            return await self._slow[name](**arguments)
        return await self._session.run(self._quick[name], **arguments)

    async def generated_file(self, folder: str, name: str) -> bytes | None:
        """A picture or a download."""
        if folder == "pictures":
            return await self._session.run(self._session.state.renderer.svg, name.removesuffix(".svg"))
        return self._downloads.get(folder, {}).get(name)

    async def _simulate(self, language: str, games: int, seed: int) -> Json:
        if not 0 <= seed <= _LARGEST_SEED:
            raise RefusalError("bad-request", f"the seed must be a whole number from 0 to {_LARGEST_SEED}")
        if not await self._session.run(lambda: self._session.state.has_engine):
            return self._keep(
                {"balance.html": await self._session.run_in_worker(background_jobs.counts_page, language)}
            )
        page = await self._session.run_in_worker(
            background_jobs.balance_page, language, min(games, _MOST_GAMES), seed
        )
        return self._keep({"balance.html": page})

    def _keep(self, files: dict[str, bytes]) -> Json:
        folder = token_hex(8)
        self._downloads = dict([*self._downloads.items(), (folder, files)][-4:])
        return {"files": {name: f"/generated/{folder}/{name}" for name in files}}


def require_arguments(name: str, action: Callable[..., Any] | None, arguments: Any) -> None:
    if action is None or not _accepts(action, arguments):
        raise RefusalError("bad-request", f"there is no action `{name}` with such arguments")


def _accepts(action: Callable[..., Any], arguments: Any) -> bool:
    try:
        signature(action).bind(**arguments)
    except TypeError:
        return False
    parameters = signature(action).parameters
    return all(_is_of_type(value, parameters[name].annotation) for name, value in arguments.items())


def _is_of_type(value: Any, annotation: Any) -> bool:
    """Whether a JSON value suits the type that an action declares for it."""
    kind, parts = get_origin(annotation) or annotation, get_args(annotation)
    if kind is UnionType:
        return any(_is_of_type(value, part) for part in parts)
    if kind in (list, Sequence):
        return type(value) is list and all(_is_of_type(item, parts[0]) for item in value)
    if kind in (dict, Mapping):
        return type(value) is dict and all(_is_of_type(item, parts[1]) for item in value.values())
    return kind is Any or type(value) is kind or (kind is float and type(value) is int)
