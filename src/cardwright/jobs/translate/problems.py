"""What is wrong with a language's translations, for a translator who works in a spreadsheet."""

from collections import defaultdict
from dataclasses import replace

from cardwright.jobs.translate.entries import catalog_of
from cardwright.model.diagnostics import Diagnostic, Report
from cardwright.model.game import Game
from cardwright.model.units import PAPERS
from cardwright.translate.applying import SHOWN_AS_STATE
from cardwright.translate.catalog import Catalog

_MOST_IN_A_ROW = 3


def problems_in(game: Game, language: str) -> list[Diagnostic]:
    """Those that lie in its PO file as it is on disk."""
    from cardwright.project.checking import check_game
    from cardwright.rules.playtest import PlaytestOptions

    report, file = Report(), game.po_files.get(language)
    if file and any(entry.has_words for entry in catalog_of(game, language).entries):
        check_game(game.folder, [language], [PAPERS["a4"]], report, PlaytestOptions(games=0))
    return [found for found in report if found.span.file == file and found.id not in SHOWN_AS_STATE]


def with_problems(catalog: Catalog, game: Game, language: str) -> Catalog:
    """The language's up-to-date catalog, with each entry's problems after its notes."""
    keys = {span: entry.key for entry in catalog_of(game, language).live.values() for span in entry.spans}
    notes = defaultdict(list)
    for found in problems_in(game, language):
        place = f"{found.span.file.name}:{found.span.line}"
        notes[keys.get(found.span)].append(
            f"{found.severity.upper()} ({place}): {found.message}\nHint: {found.hint}"
        )
    entries = (
        replace(entry, notes=(*entry.notes, *notes[entry.key][:_MOST_IN_A_ROW])) for entry in catalog.entries
    )
    return replace(catalog, entries=tuple(entries))
