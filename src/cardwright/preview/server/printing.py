"""The Print view's actions that make files: builds, exports, the calibration sheet and the kept print."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from secrets import token_hex

from cardwright.model import limits
from cardwright.model.export_targets import TARGETS
from cardwright.model.game import Game
from cardwright.model.print_choices import TWO_SIDED_KINDS, flip_edge
from cardwright.preview.backend import Json, RefusalError, background_jobs
from cardwright.preview.backend.kept_print import home_of, keep_print, kept_manifest
from cardwright.preview.backend.print_choices import PrintChoices, edition_stem
from cardwright.preview.backend.sheets import calibration_file
from cardwright.preview.server.session import Session
from cardwright.project.print_options import choice, offset_mm, save_offset

_MOST_REMEMBERED = 20


class PrintActions:
    """`offer` makes files available for download, and answers with their addresses."""

    def __init__(self, session: Session, offer: Callable[[dict[str, bytes]], Json]) -> None:
        self._session, self._offer = session, offer
        self._manifests: dict[str, tuple[str, bytes]] = {}  # of recent builds, each with its language
        self.table: dict[str, Callable[..., Awaitable[Json]]] = {
            "build": self._build,
            "printed": self._printed,
            "export": self._export,
            "calibrate": self._calibrate,
            "save-offset": self._save_offset,
        }

    async def _build(
        self,
        language: str,
        paper: str,
        sheet: str,
        ink: str,
        bleed: str = "0",
        marks: str = "ticks",
        blanks: int = 0,
        cards: Mapping[str, Sequence[str]] = {},
        changed: bool = False,
        dpi: int = limits.DPI,
    ) -> Json:
        choices = PrintChoices(language, paper, sheet, ink, bleed, marks, blanks, cards, changed, dpi)
        game = await self._game()
        kept, stem = None, choices.file_stem(game)
        if changed or choices.words("reprint"):
            kept = await self._session.run(kept_manifest, self._session.state, language)
        if changed and not kept:
            raise RefusalError("never-printed")
        files, manifest, built = await self._session.run_in_worker(
            background_jobs.build_files, game.name, choices, kept, stem
        )
        id = token_hex(8)
        remembered = [*self._manifests.items(), (id, (language, manifest))]
        self._manifests = dict(remembered[-_MOST_REMEMBERED:])
        count = max((file.cards for file in built.files), default=0)
        return self._offer(files) | {"id": id, "stem": stem, "cards": count, "leftOut": built.left_out}

    async def _printed(self, files: Mapping[str, str]) -> Json:
        """Records each file as its build made it, even if the game has changed since.

        `files` gives the id of each one's build.
        """
        if not files or any(id not in self._manifests for id in files.values()):
            raise RefusalError("forgotten-download")
        language, *others = {self._manifests[id][0] for id in files.values()}
        if others:
            raise RefusalError("bad-request", "these downloads are in several languages")
        downloads = [(file, self._manifests[id][1]) for file, id in files.items()]
        return await self._session.run(keep_print, self._session.state, language, downloads)

    async def _export(
        self, to: str, language: str, ink: str, cards: Mapping[str, Sequence[str]], options: Mapping[str, str]
    ) -> Json:
        target, out = TARGETS[choice(to, "export target", list(TARGETS))], None
        if "url" in target.options and not options.get("url"):
            # Its files then name each other by their paths, so they need a lasting place.
            out = Path(await self._session.run(home_of, self._session.state), "build")
        stem = f"{edition_stem(await self._game(), language, ink, cards)}-{to}"
        files, notes = await self._session.run_in_worker(
            background_jobs.export_files, to, language, ink, cards, options, out, stem
        )
        return self._offer(files) | {"stem": stem, "notes": notes}

    async def _calibrate(self, language: str, paper: str, sheet: str) -> Json:
        session = self._session
        return self._offer(await session.run(calibration_file, session.state, language, paper, sheet))

    async def _save_offset(self, sheet: str, x: str, y: str) -> Json:
        edge = flip_edge(choice(sheet, "two-sided sheet", TWO_SIDED_KINDS))
        await self._session.run(save_offset, edge, offset_mm(f"{x},{y}"))
        return {}

    async def _game(self) -> Game:
        return await self._session.run(lambda: self._session.state.source)
