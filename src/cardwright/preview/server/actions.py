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
_ARGUMENT_TYPES = {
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
    """Runs the action that the page names: a quick one on the state's thread, a slow one in a worker."""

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
        self._slow: dict[str, Callable[..., Awaitable[Json]]] = {
            "build": self._build,
            "simulate": self._simulate,
        }
        self._downloads: dict[str, dict[str, bytes]] = {}

    async def do(self, name: str, arguments: Any) -> Json:
        action = self._quick.get(name) or self._slow.get(name)
        if action is None or not _accepts(action, arguments):
            raise RefusalError("bad-request", f"there is no action `{name}` with such arguments")
        if name in self._slow:
            return await self._slow[name](**arguments)
        return await self._session.run(self._quick[name], **arguments)

    async def generated_file(self, folder: str, name: str) -> bytes | None:
        """A picture, an icon, the font or a download. None is read from a path that the request gives."""
        if folder == "pictures":
            return await self._session.run(self._session.state.renderer.svg, name.removesuffix(".svg"))
        if folder == "icons":
            return ui_assets.icon_svg(name.removesuffix(".svg"))
        if (folder, name) == ("fonts", "text.ttf"):
            return ui_assets.typeface()
        return self._downloads.get(folder, {}).get(name)

    async def _build(self, language: str, paper: str, sheet: str, ink: str) -> Json:
        return self._keep(
            await self._session.run_in_worker(background_jobs.build_pdfs, language, paper, sheet, ink)
        )

    async def _simulate(self, language: str, games: int, seed: int) -> Json:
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


def _accepts(action: Callable[..., Any], arguments: Any) -> bool:
    try:
        signature(action).bind(**arguments)
    except TypeError:
        return False
    return all(
        type(value) is _ARGUMENT_TYPES.get(name, str)
        and (type(value) is not list or all(type(part) is str for part in value))
        for name, value in arguments.items()
    )
