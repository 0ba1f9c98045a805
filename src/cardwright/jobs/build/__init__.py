"""`build`: checks a game, then writes its print files."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.files.writing import kept_notes, write_outputs
from cardwright.jobs.build.printouts import blanks, each_copy, printouts
from cardwright.jobs.build.reprints import Baseline, EarlierPrint, archiving, last_manifest
from cardwright.model.builds import Build, BuiltFile, BuiltFolder
from cardwright.model.contents import Contents, after_reprint, changes
from cardwright.model.diagnostics import Report, UsageError
from cardwright.model.game import Game
from cardwright.model.records import record
from cardwright.model.sheets import Printout, SheetOptions
from cardwright.model.units import MM
from cardwright.project.checking import Edition
from cardwright.project.editions import EditionRequest, contents_of
from cardwright.project.languages import untranslated
from cardwright.project.print_options import Length, Offset, recorded, sheet_options_of, variant_of
from cardwright.project.selection import Selection
from cardwright.project.sources import Names, Source, as_names, find_sources
from cardwright.project.stale_files import clear_stale_files, outdated_exports
from cardwright.write.manifest import MANIFEST, FileRecord, Manifest, fonts_used, manifest_bytes
from cardwright.write.pdf import pdf_bytes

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
    blanks: int = 0,
    changed_since: str | os.PathLike[str] | None = None,
    reprint: Names = (),
) -> Build:
    """Checks the games, then writes `out/<game>/<language>/cards.pdf` and the rest of each box.

    Every language is built unless `languages` names some. The other arguments are the options of
    `cardwright build`; bare numbers are millimetres, and the user's saved back offset is not applied.
    On any error this raises `ContentError` and writes nothing.
    """
    sheet_options = sheet_options_of(paper, sheet, bleed, gap, margin, marks, back_offset)
    selections = Selection(only), Selection(without), Selection(reprint)
    request = EditionRequest(variant_of(ink, blanks), *selections, compared=changed_since is not None)
    run = PrintRun(sheet_options, request)
    paths, languages = find_sources(sources), as_names(languages)
    baseline = None if changed_since is None else Baseline(changed_since)
    if baseline:
        languages = baseline.languages(languages, len(paths))
    report = Report()
    checked = request.checked(paths, languages, sheet_options.rulebook_page, sheet_options, report)

    folders: dict[Path, Printed] = {}
    for path, editions in checked:
        games = [edition.game for edition in editions]
        earlier = baseline and baseline.before(path, games, sheet_options, request.applied, run.options)
        for at, edition in enumerate(editions):
            folder = Path(out) / edition.game.name / edition.game.language
            if folder in folders:
                raise UsageError(
                    f"two games are named `{edition.game.name}`."
                    " Build them one by one, each with its own output folder."
                )
            folders[folder] = run.printed(edition, folder, earlier[at] if earlier else None)
    return Build(tuple(_written(folders)), tuple(report))


class Printed(NamedTuple):
    """`files` are what a folder is to hold, and `recorded` the SHA-256 of the last build's, by name.

    `moves` keep the manifests that are replaced.
    """

    built: BuiltFolder
    files: dict[str, bytes]
    recorded: dict[str, str]
    moves: dict[Path, Path]


def _written(folders: Mapping[Path, Printed]) -> Iterator[BuiltFolder]:
    kept = write_outputs(
        ((folder / name, data) for folder, each in folders.items() for name, data in each.files.items()),
        {folder / name: sha for folder, each in folders.items() for name, sha in each.recorded.items()},
        {old: new for each in folders.values() for old, new in each.moves.items()},
    )
    for folder, (built, files, digests, _) in folders.items():
        notes = (*built.notes, *kept_notes(kept, folder), *clear_stale_files(folder, digests, files))
        yield replace(built, notes=notes)


@record
class PrintRun:
    sheet_options: SheetOptions
    request: EditionRequest

    @property
    def options(self) -> dict[str, Any]:
        """As a manifest holds them."""
        return recorded(self.sheet_options) | self.request.choices | {"blanks": self.request.variant.blanks}

    def printed(self, edition: Edition, folder: Path, earlier: EarlierPrint | None) -> Printed:
        game, contents = edition.game, contents_of(edition.artwork)
        picked = self.request.picked[game.name]
        changed = tuple(changes(earlier.contents.cards, contents.cards)) if earlier else None
        counts = None
        if earlier or self.request.reprint:
            counts = {change.card.id: change.to_print for change in changed or () if change.to_print}
            counts |= {card.id: card.copies for card in contents.cards if card.id in picked.again}
        copies = each_copy(edition.artwork, counts) + blanks(edition)
        pdfs = printouts(edition, self.sheet_options, copies)

        last = last_manifest(folder)
        held = earlier.contents if earlier else None
        box = contents
        if self.request.reprint and not earlier:
            held = last.contents if last else Contents()
            box = after_reprint(held, contents.cards, picked.again)

        data, records, files = {}, {}, []
        folded = self.sheet_options.kind == "fold" and any(faces.back for faces in copies)
        for name, printout in pdfs.items():
            title = f"{game.title.plain} · {Path(name).stem}"
            data[name] = pdf_bytes(printout, title, game.language)
            records[name] = FileRecord.of(len(printout.pages), printout.sheets, data[name])
            file = _built_file(game.name, game.language, folder / name, printout)
            if name in _CARD_FILES:
                file = replace(file, cards=len(copies), folded=folded)
            elif held:
                part = "board.pdf" if name == "board-poster.pdf" else name
                file = replace(file, unchanged=held.parts.get(part) == contents.parts[part])
            files.append(file)
        fonts = [font._asdict() for font in fonts_used(edition.artwork.frames)]
        manifest = Manifest(game.name, game.language, self.options, records, box, fonts, counts)
        data[MANIFEST] = manifest_bytes(manifest)

        moves, of_manifests = archiving(folder, last, box, earlier.manifest if earlier else None)
        notes = [
            *(earlier.notes if earlier else ()),
            *_advice(pdfs),
            *(() if counts is None else _about_reprint(folder, last, bool(earlier))),
            *of_manifests,
            *outdated_exports(folder, game, contents, self.request.choices),
            *_other_languages(game, folder),
        ]
        missing = 0 if game.language == game.source_language else untranslated(game)
        built = BuiltFolder(
            game.name, game.language, folder, tuple(files), changed, picked.left_out, missing, tuple(notes)
        )
        digests = {name: file.sha256 for name, file in last.files.items()} if last else {}
        return Printed(built, data, digests, moves)


def _built_file(game: str, language: str, path: Path, printout: Printout) -> BuiltFile:
    width, height = (round(side / MM, 1) for side in printout.pages[0].size)
    return BuiltFile(
        game,
        language,
        path,
        len(printout.pages),
        printout.sheets,
        printout.two_sided,
        (width, height),
        short_edge=printout.short_edge,
        tiled=printout.tiled,
    )


def _advice(pdfs: Mapping[str, Printout]) -> Iterator[str]:
    if not all(printout.labelled for printout in pdfs.values()):
        yield "The cards leave no room for a label and a ruler on some sheets: measure a card instead."
    if any(printout.marks_at_edge for printout in pdfs.values()):
        yield "Some cut marks are near the paper's edge. If your printer drops them, use --marks crosses."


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
    """They are named but not removed: a manifest may be all that records a printed box."""
    if game.language == game.source_language:
        for manifest in sorted(folder.parent.glob(f"*/{MANIFEST}")):
            if manifest.parent.name not in game.languages:
                yield f"{manifest.parent} is from an earlier build, in a language that this game lacks."
