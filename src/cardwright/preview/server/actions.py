"""The table of actions that the page may ask for, and the files that they make."""

from collections.abc import Awaitable, Callable
from functools import partial
from inspect import signature
from secrets import token_hex
from typing import Any

from cardwright.preview.backend import Json, RefusalError, background_jobs, sheets, ui_assets, undo
from cardwright.preview.backend.card_editor import CardEditor
from cardwright.preview.backend.card_forms import card_draft, card_form, follow_card
from cardwright.preview.backend.translation_editor import TranslationEditor
from cardwright.preview.server.session import Session

_MOST_GAMES = 100_000
# An argument that is not named here is text.
_KINDS = {
    "guides": bool,
    "fuzzy": bool,
    "changes": dict,
    "base": dict,
    "values": dict,
    "variant": int,
    "keys": list,
    "forms": list,
    "games": int,
    "seed": int,
}


class Actions:
    def __init__(self, session: Session) -> None:
        self._session, state = session, session.state
        cards, translations = CardEditor(state), TranslationEditor(state)
        self._quick: dict[str, Callable[..., Json]] = {
            "game": state.game,
            "problems": state.problems,
            "faces": state.faces,
            "undo": partial(undo.undo, state),
            "redo": partial(undo.redo, state),
            "icons": ui_assets.icons,
            "board": partial(sheets.board, state),
            "sheets": partial(sheets.sheets, state),
            "card": partial(card_form, state),
            "follow": partial(follow_card, state),
            "draft": partial(card_draft, state),
            "save": cards.save,
            "add": cards.add,
            "duplicate": cards.duplicate,
            "repair": cards.repair,
            "delete": cards.delete,
            "entries": translations.entries,
            "draft-entry": translations.draft,
            "save-entry": translations.save,
            "languages": translations.languages,
            "start-language": translations.start,
        }
        self._long: dict[str, Callable[..., Awaitable[Json]]] = {
            "build": self._build,
            "simulate": self._simulate,
        }
        self._made: dict[str, dict[str, bytes]] = {}

    async def do(self, name: str, arguments: Any) -> Json:
        job = self._quick.get(name) or self._long.get(name)
        if job is None or not _suits(job, arguments):
            raise RefusalError("bad-request", f"there is no job `{name}` with such arguments")
        if name in self._long:
            return await self._long[name](**arguments)
        return await self._session.run(self._quick[name], **arguments)

    async def made(self, folder: str, name: str) -> bytes | None:
        """Nothing here is read from a path that the request gives."""
        if folder == "pictures":
            return await self._session.run(self._session.state.renderer.svg, name.removesuffix(".svg"))
        if folder == "icons":
            return ui_assets.icon_svg(name.removesuffix(".svg"))
        if (folder, name) == ("fonts", "text.ttf"):
            return ui_assets.typeface()
        return self._made.get(folder, {}).get(name)

    async def _build(self, language: str, paper: str, sheet: str, ink: str) -> Json:
        return self._keep(
            await self._session.run_in_worker(background_jobs.built, language, paper, sheet, ink)
        )

    async def _simulate(self, language: str, games: int, seed: int) -> Json:
        page = await self._session.run_in_worker(
            background_jobs.simulated, language, min(games, _MOST_GAMES), seed
        )
        return self._keep({"balance.html": page})

    def _keep(self, files: dict[str, bytes]) -> Json:
        folder = token_hex(8)
        self._made = dict([*self._made.items(), (folder, files)][-4:])
        return {"files": {name: f"/made/{folder}/{name}" for name in files}}


def _suits(job: Callable[..., Any], arguments: Any) -> bool:
    try:
        signature(job).bind(**arguments)
    except TypeError:
        return False
    return all(
        type(value) is _KINDS.get(name, str)
        and (type(value) is not list or all(type(part) is str for part in value))
        for name, value in arguments.items()
    )
