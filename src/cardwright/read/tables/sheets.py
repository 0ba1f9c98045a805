"""Reads a spreadsheet or CSV file into card entries: chooses its sheets, then reads each one's tables."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cardwright.model.diagnostics import Report, suggest
from cardwright.model.game import CellFault
from cardwright.model.places import Span
from cardwright.read.document import Document
from cardwright.read.tables.card_rows import Header, RowSorter, Section, find_header, start_of
from cardwright.read.tables.column_decks import deck_columns, read_deck_columns
from cardwright.read.tables.columns import (
    COLUMNS_USED,
    DOUBTFUL_TABLE,
    Column,
    assign,
    report_columns,
    with_own_fields,
)
from cardwright.read.tables.formats import Grid, Row, Uncomputed, read_grids
from cardwright.read.tables.formats.grid import BAD_TABLE, SheetPicture
from cardwright.read.tables.headings import folded
from cardwright.read.tables.options import WORDS, TableOptions
from cardwright.read.tables.pictures import PicturePlacer, report_pictures_above
from cardwright.read.tables.row_reader import RowReader

_SAMPLE = 200
_MINOR_FIELDS = frozenset({"type", "cost", "color", "id", "copies", "duration", "back"})


class Table(NamedTuple):
    """The cards under one header, and the column behind each field. It may be a deck of its own."""

    entries: list[Document]
    columns: Mapping[str, Column]
    faults: list[CellFault]
    is_a_deck: bool = False


def read_tables(path: Path, options: TableOptions, report: Report) -> list[Table]:
    grids = read_grids(
        path,
        report,
        is_heading=lambda cell: bool(options.field_for(cell)),
        only=options.worksheets,
        files=options.files,
    )
    sheets = _card_sheets(grids or [], options, report)
    return [table for grid in sheets if grid.rows for table in _Sheet(grid, options, report).tables()]


class _Sheet:
    """Reads the tables of one sheet."""

    def __init__(self, grid: Grid, options: TableOptions, report: Report) -> None:
        self.grid, self.options, self.report = grid, options, report
        self.sorter = RowSorter(grid, options, report)
        self.cards: list[Row] = []

    def tables(self) -> list[Table]:
        if not self.grid.pictures and (columns := deck_columns(self.grid, self.options)):
            decks = read_deck_columns(self.grid, columns, self.options, self.report)
            return [Table(entries, {}, [], is_a_deck=True) for entries in decks]
        header = find_header(self.grid, self.options)
        if not self.is_usable(header):
            return []
        sections = self.sorter.sections(header.row)
        tops = [section.header.number if section.header else 0 for section in sections]
        headings = {folded(cell) for top, _ in sections if top for cell in top.cells}
        tables = []
        for section, top, end in zip(sections, tops, [*tops[1:], math.inf], strict=True):
            pictures = [picture for picture in self.grid.pictures if top < picture.row < end]
            options = self.options_for(section, headings)
            if table := self.table(section, header.is_sure, pictures, options):
                tables.append(table)
        if tables:
            self.sorter.report_rows(self.cards)
            report_pictures_above(self.grid, tops[0], self.report)
            for doubt in self.grid.doubts:
                self.report.warning(DOUBTFUL_TABLE, doubt.span, doubt.message, doubt.hint)
        return tables

    def options_for(self, section: Section, headings: set[str]) -> TableOptions:
        """A column that `map` names need only be in one of the sheet's tables, whose `headings` are given."""
        elsewhere = headings - {"", *map(folded, section.header.cells if section.header else ())}
        here = {name: column for name, column in self.options.map.items() if folded(column) not in elsewhere}
        return self.options if here == self.options.map else replace(self.options, map=here)

    def table(
        self, section: Section, is_sure: bool, pictures: Sequence[SheetPicture], options: TableOptions
    ) -> Table | None:
        header, rows = section
        if not header and not rows:
            return None
        columns = self.columns(header, rows)
        chosen = assign(columns, options, self.report)
        if chosen is None:
            return None
        if pictures:
            rows = PicturePlacer(self.grid, columns, chosen, options, self.report).place(pictures, rows)
        if not rows or not self.prints_something(chosen, Header(header, is_sure=is_sure), columns):
            return None
        chosen = with_own_fields(chosen, columns, options, self.report)
        report_columns(chosen, options, start_of(self.grid, header or self.grid.rows[0]), self.report)
        reader = RowReader(self.grid, chosen, options, self.report)
        return Table(list(self.entries(self.sorter.cards(rows, chosen), reader)), chosen, reader.faults)

    def is_usable(self, header: Header) -> bool:
        say, top = self.options.option_syntax, header.row or self.grid.rows[0]
        if self.options.header and not header.row:
            span = self.options.place_of("header") if self.options.place_of else Span(self.grid.file)
            message = f"row {self.options.header} is empty, so it cannot be the header"
            self.report.error(BAD_TABLE, span, message, f"the first row that is filled is {top.number}")
            return False
        hint = (
            f"if it names the columns, add {say('header', top.number)}; if it is a card, {say('header', 0)}"
        )
        if header.row and not header.is_sure:
            message = f"row {top.number} may be the header or a card"
            self.report.error(BAD_TABLE, self.grid.span(top, 0), message, hint)
            return False
        if not header.is_sure and self.options.map:
            message = f"row {top.number} is read as a card, though it may be the header"
            self.report.warning(DOUBTFUL_TABLE, self.grid.span(top, 0), message, hint)
        return True

    def columns(self, header: Row | None, rows: Sequence[Row]) -> list[Column]:
        top = header or rows[0]
        values: list[list[str]] = [[] for _ in range(max(len(row.cells) for row in (top, *rows)))]
        for row in rows:
            for sample, cell in zip(values, row.cells, strict=False):
                if (len(sample) < _SAMPLE and cell.strip()) or "{{" in cell:  # a placeholder uses a column
                    sample.append(cell if isinstance(cell, Uncomputed) else cell.strip())
        headings = [" ".join(header.cell(at).split()) if header else "" for at in range(len(values))]
        return [Column(at, name, self.grid.span(top, at), values[at]) for at, name in enumerate(headings)]

    def prints_something(self, chosen: Mapping[str, Column], header: Header, columns: list[Column]) -> bool:
        used = self.options.used
        shown = {
            name for name in chosen.keys() & used if name not in _MINOR_FIELDS or name in self.options.map
        }
        if shown or not used or (chosen.keys() & used and not used >= WORDS):
            return True
        filled = [column for column in columns if column.values] or columns
        wordy = [column for column in filled if any(map(str.isalpha, "".join(column.values[:3])))] or filled
        listed = ", ".join(
            str(column) if column.heading else f"{column.number + 1} `{''.join(column.values[:1])[:30]}`"
            for column in islice(filled, 12)
        )
        cause = (
            "no column has a usual name for"
            if header.row or not header.is_sure
            else "no header row names a column as"
        )
        message = f"{cause} a title or a text; the columns are {listed}{', …' * (len(filled) > 12)}"
        example = f"title={wordy[0].heading or wordy[0].number + 1}"
        hint = f"say which is which, as in {self.options.option_syntax('map', example)}"
        if not header.is_sure:
            named = self.options.option_syntax("map", f"title={wordy[0].values[0]}")
            hint += f", or {named} if the first row is the header"
        span = start_of(self.grid, header.row or self.grid.rows[0])
        self.report.error(BAD_TABLE, span, message, hint)
        return False

    def entries(self, rows: Sequence[Row], reader: RowReader) -> Iterator[Document]:
        for row in rows:
            entry = reader.entry(row)
            if entry is None:
                continue
            if reader.is_blank(entry):
                if entry.data.get("copies", "0") == "0":
                    self.sorter.left_out.append(row)
                    continue
                hint = "give it a title or a text, or delete the row"
                self.report.warning(DOUBTFUL_TABLE, entry.origin.span, "this row prints blank cards", hint)
            if entry.data.get("copies") != "0":
                self.cards.append(row)
            yield entry


def _card_sheets(grids: list[Grid], options: TableOptions, report: Report) -> list[Grid]:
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
            report.error(BAD_TABLE, span, f"{grids[0].file.name} has no sheet `{name}`", hint)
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
    hint = f"name each sheet to read, as in {options.option_syntax('worksheet', others[0].name)}"
    if rivals:
        report.warning(DOUBTFUL_TABLE, Span(chosen.file), f"{message}, which may hold cards too", hint)
    else:
        report.note(COLUMNS_USED, Span(chosen.file), message, hint)
    return [chosen]
