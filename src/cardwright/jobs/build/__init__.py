"""`build`: checks a game, then writes its print files."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from cardwright.compose.finishing import Finisher
from cardwright.compose.print_guide import guide_page
from cardwright.files.writing import digest_of, kept_notes, write_outputs
from cardwright.impose.tiles import rulebook_sheets
from cardwright.jobs.build.printouts import blanks, each_copy, printouts
from cardwright.jobs.build.reprints import Baseline, EarlierPrint, archiving, last_manifest
from cardwright.jobs.build.steps import PrintSteps
from cardwright.model import limits
from cardwright.model.boards import tiled_file
from cardwright.model.builds import Build, BuiltFile, BuiltFolder
from cardwright.model.contents import Contents, after_reprint, changes
from cardwright.model.diagnostics import UsageError
from cardwright.model.game import Game
from cardwright.model.records import record
from cardwright.model.sheets import Printout, SheetOptions
from cardwright.model.units import MM
from cardwright.project.checking import Edition, runner_for
from cardwright.project.editions import CheckedGames, EditionRequest, contents_of
from cardwright.project.languages import untranslated
from cardwright.project.print_options import (
    BackOffset,
    Length,
    Offset,
    recorded,
    resolution,
    sheet_options_of,
    variant_of,
)
from cardwright.project.selection import Selection
from cardwright.project.sorting import CardOrder
from cardwright.project.sources import Names, Source, as_names, find_sources
from cardwright.project.stale_files import clear_stale_files, outdated_exports
from cardwright.project.tasks import ALONE, TaskRunner
from cardwright.write.manifest import MANIFEST, FileRecord, Manifest, fonts_used, manifest_bytes
from cardwright.write.pdf.store import PdfStore

GUIDE = "how_to_print.pdf"  # no piece can have this name
_CHECKING = 0.7  # about this share of a build is reading, drawing and checking
_CARD_FILES = ("cards.pdf", "cards-fronts.pdf", "cards-backs.pdf")


def build(
    *sources: Source,
    out: str | os.PathLike[str] = "build",
    languages: Names = (),
    paper: str = "a4",
    sheet: str = "duplex",
    bleed: Length = 0,
    gap: Length = 0,
    margin: Length | None = None,
    marks: str = "ticks",
    ink: str = "full",
    back_offset: Offset = (0, 0),
    only: Names = (),
    without: Names = (),
    sort: Names = (),
    blanks: int = 0,
    changed_since: str | os.PathLike[str] | None = None,
    reprint: Names = (),
    stamp: str | None = None,
    dpi: float = limits.DPI,
    jobs: int | None = 1,
    progress: Callable[[float], object] | None = None,
) -> Build:
    """Checks the games, then writes `out/<game>/<language>/cards.pdf` and the rest of each box.

    Every language is built unless `languages` names some. The other arguments are the options of
    `cardwright build`; bare numbers are millimetres, and the user's saved back offset is not applied.
    On any error this raises `ContentError` and writes nothing.

    `jobs` is the number of processes; None takes every core if the build is long. With more than one, a
    script needs `if __name__ == "__main__":`. `progress` is told the share that is done, from 0 to 1.
    """
    sheet_options = sheet_options_of(paper, sheet, bleed, gap, margin, marks, back_offset)
    request = EditionRequest(
        variant_of(ink, blanks), Selection(only), Selection(without), Selection(reprint), stamp=stamp
    )
    request.order = CardOrder(sort)
    paths, languages = find_sources(sources), as_names(languages)
    baseline = None if changed_since is None else Baseline(changed_since)
    run = PrintRun(sheet_options, request, dpi=resolution(dpi))
    return run.build(paths, languages, Path(out), baseline, TaskRunner(jobs, progress))


class LaidOut(NamedTuple):
    """The pages of one language's PDFs, before they are written."""

    built: BuiltFolder
    pdfs: dict[str, Printout]
    counts: dict[str, int] | None  # in a reprint, the copies to print of each card
    contents: Contents | None  # in a reprint, the whole edition


class _FolderTask(NamedTuple):
    """An edition to write, its folder, and the print that it is compared with."""

    edition: Edition
    folder: Path
    earlier: EarlierPrint | None


class FolderPlan(NamedTuple):
    """What one language's folder is to hold."""

    built: BuiltFolder
    files: dict[str, bytes | Path]  # a PDF waits in a temporary file
    recorded: dict[str, str]  # the SHA-256 of each file of the last build
    moves: dict[Path, Path]  # the renames that keep the manifests which are replaced


@record
class PrintRun:
    """The options of one build, and how they turn an edition into files.

    `held_blanks` are in the box already: it is sized for them, but they are not printed again.
    Pictures are reduced to `dpi`.
    """

    sheet_options: SheetOptions
    request: EditionRequest
    held_blanks: int = 0
    dpi: float = limits.DPI

    @property
    def options(self) -> dict[str, Any]:
        """The options as a manifest holds them."""
        others = {"blanks": self.request.variant.blanks, "dpi": self.dpi}
        return recorded(self.sheet_options) | self.request.choices | others

    def build(
        self,
        paths: Sequence[Path],
        languages: Sequence[str],
        out: Path,
        baseline: Baseline | None,
        runner: TaskRunner = ALONE,
    ) -> Build:
        """Checks the sources, then writes their files. With a `baseline`, only what changed is printed."""
        request, sheet_options = self.request, self.sheet_options
        if baseline:
            languages = baseline.languages(languages, len(paths))
        checked = request.check(
            paths, languages, sheet_options.rulebook_page, sheet_options, runner=runner.stage(0, _CHECKING)
        )
        earlier = _earlier_prints(baseline, checked, self) if baseline else {}
        boxes = {game: each.contents for game, each in earlier.items()}
        diagnostics = request.require_printable(checked, sheet_options, boxes)
        folders = _by_folder(checked.editions, out)
        tasks = [
            _FolderTask(edition, folder, earlier.get(edition.game)) for folder, edition in folders.items()
        ]
        runner = runner_for([editions[0].game for _, editions in checked.sources], runner.stage(_CHECKING, 1))
        with TemporaryDirectory(prefix="cardwright-") as scratch:
            plan = partial(self.plan, PdfStore(Path(scratch), len(tasks) > 1, self.dpi))
            plans = runner.map(plan, tasks) if len(tasks) > 1 else [plan(task, runner) for task in tasks]
            return Build(tuple(_write(dict(zip(folders, plans, strict=True)))), diagnostics)

    def lay_out(
        self, edition: Edition, folder: Path, earlier: EarlierPrint | None, last: Manifest | None
    ) -> LaidOut:
        """Puts the chosen cards and the other parts on pages. `last` is the folder's present manifest."""
        game, picked = edition.game, self.request.picked[edition.game.name]
        held = earlier.contents if earlier else None
        if self.request.reprint and not earlier:
            held = last.contents if last else Contents()
        contents = Contents() if held is None else contents_of(edition.artwork)
        changed = tuple(changes(earlier.contents.cards, contents.cards)) if earlier else None
        counts = None
        if held is not None:
            counts = {change.card.id: change.to_print for change in changed or () if change.to_print}
            counts |= {card.id: card.copies for card in contents.cards if card.id in picked.again}
        copies = each_copy(self.request.order.artwork(edition.artwork, game.language), counts)
        copies += blanks(edition)[self.held_blanks :]
        pdfs = printouts(edition, self.sheet_options, copies)

        files = []
        folded = self.sheet_options.kind == "fold" and any(faces.back for faces in copies)
        for name, printout in pdfs.items():
            file = _built_file(game, folder / name, printout)
            if name in _CARD_FILES:
                file = replace(file, cards=len(copies), folded=folded)
            elif held:
                part = tiled_file(name)
                file = replace(file, unchanged=held.parts.get(part) == contents.parts[part])
            files.append(file)
        missing = 0 if game.language == game.source_language else untranslated(game)
        built = BuiltFolder(game.name, game.language, folder, tuple(files), changed, picked.left_out, missing)
        if game.base and (replaced := self.request.replaced.get((game.name, game.language))) is not None:
            built = replace(built, base=game.base.name, replaced=tuple(replaced))
        return LaidOut(built, pdfs, counts, None if held is None else contents)

    def guide(self, game: Game, built: BuiltFolder) -> Printout | None:
        """The page of printing steps, in the edition's language. None if there is nothing to print."""
        if all(file.unchanged for file in built.files):
            return None
        x, y = recorded(self.sheet_options)["back_offset_mm"]
        steps = PrintSteps(game.language, self.sheet_options, BackOffset((x, y)), own=game.lines)
        size = self.sheet_options.rulebook_page
        page = guide_page(steps.words("guide"), steps.in_order(built), steps.language, game, size)
        return rulebook_sheets([Finisher(0, game.variant.low_ink).inked(page)], self.sheet_options)

    def plan(self, store: PdfStore, task: _FolderTask, runner: TaskRunner = ALONE) -> FolderPlan:
        edition, folder, earlier = task
        game, last = edition.game, last_manifest(folder)
        built, pdfs, counts, compared = self.lay_out(edition, folder, earlier, last)
        box = contents = compared or contents_of(edition.artwork)
        if self.request.reprint and not earlier:
            again = self.request.picked[game.name].again
            box = after_reprint(last.contents if last else Contents(), contents.cards, again)
        if guide := self.guide(game, built):
            pdfs, built = pdfs | {GUIDE: guide}, replace(built, guide=folder / GUIDE)

        data: dict[str, bytes | Path] = {}
        records = {}
        page_counts = [len(printout.pages) for printout in pdfs.values()]
        for (name, printout), stage in runner.stages(list(pdfs.items()), page_counts):
            # A PDF whose sheets are turned by hand must not ask the printer to turn them.
            pages = printout._replace(two_sided=False) if self.sheet_options.by_hand else printout
            title = f"{game.title.plain} · {Path(name).stem}"
            data[name] = path = store.add(pages, title, game.language, progress=stage.tell)
            records[name] = FileRecord(len(printout.pages), printout.sheets, digest_of(path) or "")
        fonts = [font._asdict() for font in fonts_used(edition.artwork.frames)]
        manifest = Manifest(game.name, game.language, self.options, records, box, fonts, counts)
        data[MANIFEST] = manifest_bytes(manifest)

        moves, of_manifests = archiving(folder, last, box, earlier.manifest if earlier else None)
        notes = (
            *(earlier.notes if earlier else ()),
            *(() if counts is None else _about_reprint(folder, last, bool(earlier))),
            *of_manifests,
            *outdated_exports(folder, game, contents, self.request.choices),
            *_other_languages(game, folder),
        )
        digests = {name: file.sha256 for name, file in last.files.items()} if last else {}
        return FolderPlan(replace(built, notes=notes), data, digests, moves)


def _earlier_prints(baseline: Baseline, checked: CheckedGames, run: PrintRun) -> dict[Game, EarlierPrint]:
    earlier: dict[Game, EarlierPrint] = {}
    for path, editions in checked.sources:
        if games := [edition.game for edition in editions]:
            prints = baseline.before(path, games, run.sheet_options, run.request, run.options)
            earlier.update(zip(games, prints, strict=True))
    return earlier


def _by_folder(editions: Sequence[Edition], out: Path) -> dict[Path, Edition]:
    folders: dict[Path, Edition] = {}
    for edition in editions:
        if folders.setdefault(out / edition.game.name / edition.game.language, edition) is not edition:
            raise UsageError(
                f"two games are named `{edition.game.name}`."
                " Build them one by one, each with its own output folder."
            )
    return folders


def _write(plans: Mapping[Path, FolderPlan]) -> Iterator[BuiltFolder]:
    set_aside = write_outputs(
        ((folder / name, data) for folder, plan in plans.items() for name, data in plan.files.items()),
        {folder / name: sha for folder, plan in plans.items() for name, sha in plan.recorded.items()},
        {old: new for plan in plans.values() for old, new in plan.moves.items()},
    )
    for folder, (built, files, digests, _) in plans.items():
        notes = (*built.notes, *kept_notes(set_aside, folder), *clear_stale_files(folder, digests, files))
        yield replace(built, notes=notes)


def _built_file(game: Game, path: Path, printout: Printout) -> BuiltFile:
    width, height = (round(side / MM, 1) for side in printout.pages[0].size)
    return BuiltFile(
        game.name,
        game.language,
        path,
        len(printout.pages),
        printout.sheets,
        printout.two_sided,
        (width, height),
        short_edge=printout.short_edge,
        tiled=printout.tiled,
        labelled=printout.labelled,
        marks_at_edge=printout.marks_at_edge,
        box=next((piece.kind_of_box for piece in game.pieces if piece.id == path.stem), ""),
    )


def _about_reprint(folder: Path, last: Manifest | None, was_compared: bool) -> Iterator[str]:
    if last is None:
        if not was_compared:
            yield f"No earlier build is in this folder, so {MANIFEST} records only these cards as printed."
    elif last.printed is None:
        full = [name for name in _CARD_FILES if name in last.files and (folder / name).is_file()]
        if full:
            option = "--changed-since" if was_compared else "--reprint"
            yield f"This reprint replaces the full {' and '.join(full)}. For every card, leave out {option}."


def _other_languages(game: Game, folder: Path) -> Iterator[str]:
    """Notes on the folders of languages that are gone. They stay, as they may record a printed box."""
    if game.language == game.source_language:
        for manifest in sorted(folder.parent.glob(f"*/{MANIFEST}")):
            if manifest.parent.name not in game.languages:
                yield f"{manifest.parent} is from an earlier build, in a language that this game lacks."
