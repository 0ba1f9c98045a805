"""Checks a game, then writes its print files."""

import os
from dataclasses import replace
from pathlib import Path

from cardwright.files.writing import write_files
from cardwright.model.builds import Build
from cardwright.model.diagnostics import Report, UsageError
from cardwright.workflows.arguments import Names, as_names
from cardwright.workflows.printing.editions import Request
from cardwright.workflows.printing.leftovers import leftovers
from cardwright.workflows.printing.options import Length, Offset, finish_of, sheeting_of
from cardwright.workflows.printing.reprints import Baseline
from cardwright.workflows.printing.runs import PrintRun
from cardwright.workflows.printing.selecting import Selection
from cardwright.workflows.sources import Source, find_sources
from cardwright.write.manifest import MANIFEST, read_manifest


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
    sheeting = sheeting_of(paper, sheet, bleed, gap, margin, marks, back_offset)
    request = Request(finish_of(ink, blanks), Selection(only), Selection(without), Selection(reprint))
    run = PrintRun(sheeting, request)
    paths, languages = find_sources(sources), as_names(languages)
    baseline = None if changed_since is None else Baseline(changed_since)
    if baseline:
        languages = baseline.languages(languages, len(paths))
    report = Report()
    checked = request.checked(paths, languages, sheeting.rulebook_page, sheeting, report)

    contents: dict[Path, bytes] = {}
    folders = []
    for path, editions in checked:
        games = [edition.game for edition in editions]
        earlier = baseline and baseline.before(path, games, sheeting, request.applied, run.options)
        for at, edition in enumerate(editions):
            folder = Path(out) / edition.game.name / edition.game.language
            if folder / MANIFEST in contents:
                raise UsageError(
                    f"two games are named `{edition.game.name}`."
                    " Build them one by one, each with its own output folder."
                )
            built, files = run.printed(edition, folder, earlier[at] if earlier else None)
            contents |= {folder / name: data for name, data in files.items()}
            folders.append((built, leftovers(folder, _recorded(folder), files)))
    write_files(contents)
    tidied = (replace(folder, notes=(*folder.notes, *stale.clear())) for folder, stale in folders)
    return Build(tuple(tidied), tuple(report))


def _recorded(folder: Path) -> dict[str, str]:
    """The digest of each file that the last build wrote there."""
    try:
        return {name: file.sha256 for name, file in read_manifest(folder / MANIFEST).files.items()}
    except UsageError:
        return {}
