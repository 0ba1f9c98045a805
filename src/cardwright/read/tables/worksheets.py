"""Chooses the sheets of a workbook that hold cards."""

from cardwright.model.diagnostics import Report, suggest
from cardwright.model.places import Span
from cardwright.read.grids import Grid
from cardwright.read.tables.header import find_header
from cardwright.read.tables.wishes import WORDS, TableOptions


def card_sheets(grids: list[Grid], options: TableOptions, report: Report) -> list[Grid]:
    """A CSV file is one sheet without a name, and is read whatever sheets the deck names."""
    if grids and options.worksheets and grids[0].name:
        return _named_sheets(grids, options, report)
    return _likeliest_sheet(grids, options, report)


def _named_sheets(grids: list[Grid], options: TableOptions, report: Report) -> list[Grid]:
    by_name = {grid.name.casefold(): grid for grid in grids}
    for name in options.worksheets:
        if name.casefold() not in by_name:
            span = options.place_of("worksheet") if options.place_of else Span(grids[0].file)
            hint = suggest(name, [grid.name for grid in grids])
            report.error("bad-table", span, f"{grids[0].file.name} has no sheet `{name}`", hint)
    return [by_name[name] for name in dict.fromkeys(map(str.casefold, options.worksheets)) if name in by_name]


def _likeliest_sheet(grids: list[Grid], options: TableOptions, report: Report) -> list[Grid]:
    filled = [grid for grid in grids if grid.rows]
    shown = [grid for grid in filled if not grid.hidden] or filled
    if len(filled) < 2:
        return filled
    with_cards = [grid for grid in shown if len(grid.rows) > 1 and find_header(grid, options).fields & WORDS]
    chosen = (with_cards or [max(shown, key=lambda grid: grid.size)])[0]
    rivals = with_cards[1:]
    others = rivals or [grid for grid in filled if grid is not chosen]
    listed = ", ".join(f"`{grid.name}`" for grid in others[:20])
    message = f"the cards are read from the sheet `{chosen.name}`, and not from {listed}"
    hint = f"name each sheet to read, as in {options.way_to_say('worksheet', others[0].name)}"
    if rivals:
        report.warning("doubtful-table", Span(chosen.file), f"{message}, which may hold cards too", hint)
    else:
        report.note("columns-used", Span(chosen.file), message, hint)
    return [chosen]
