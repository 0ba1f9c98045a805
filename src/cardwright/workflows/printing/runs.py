"""The files that one build makes of an edition, and what to tell whoever prints them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.model.builds import BuiltFile, BuiltFolder
from cardwright.model.contents import Contents, after_reprint, changes
from cardwright.model.game import Game
from cardwright.model.records import record
from cardwright.model.sheets import Printout, SheetOptions
from cardwright.model.units import MM
from cardwright.typeset.usage import fonts_used
from cardwright.workflows.checking.examination import Edition
from cardwright.workflows.printing.contents import contents_of
from cardwright.workflows.printing.editions import EditionRequest
from cardwright.workflows.printing.old_exports import outdated_exports
from cardwright.workflows.printing.old_manifests import archiving, last_manifest
from cardwright.workflows.printing.options import recorded
from cardwright.workflows.printing.printouts import blanks, each_copy, printouts
from cardwright.workflows.printing.reprints import EarlierPrint
from cardwright.workflows.translating.languages import untranslated
from cardwright.write.manifest import MANIFEST, FileRecord, Manifest, manifest_bytes
from cardwright.write.pdf import pdf_bytes

_CARD_FILES = ("cards.pdf", "cards-fronts.pdf", "cards-backs.pdf")


class Printed(NamedTuple):
    """`files` are what a folder is to hold, and `recorded` the SHA-256 of the last build's, by name.

    `moves` keep the manifests that are replaced.
    """

    built: BuiltFolder
    files: dict[str, bytes]
    recorded: dict[str, str]
    moves: dict[Path, Path]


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
