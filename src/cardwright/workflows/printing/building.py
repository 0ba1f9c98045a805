"""Checks a game, then writes its print files."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from cardwright.files.writing import kept_notes, write_outputs
from cardwright.model.builds import Build, BuiltFolder
from cardwright.model.diagnostics import Report, UsageError
from cardwright.workflows.arguments import Names, as_names
from cardwright.workflows.printing.editions import EditionRequest
from cardwright.workflows.printing.leftovers import clear_stale_files
from cardwright.workflows.printing.options import Length, Offset, sheet_options_of, variant_of
from cardwright.workflows.printing.reprints import Baseline
from cardwright.workflows.printing.runs import Printed, PrintRun
from cardwright.workflows.printing.selecting import Selection
from cardwright.workflows.sources import Source, find_sources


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


def _written(folders: Mapping[Path, Printed]) -> Iterator[BuiltFolder]:
    kept = write_outputs(
        ((folder / name, data) for folder, each in folders.items() for name, data in each.files.items()),
        {folder / name: sha for folder, each in folders.items() for name, sha in each.recorded.items()},
        {old: new for each in folders.values() for old, new in each.moves.items()},
    )
    for folder, (built, files, recorded, _) in folders.items():
        notes = (*built.notes, *kept_notes(kept, folder), *clear_stale_files(folder, recorded, files))
        yield replace(built, notes=notes)
