"""A spreadsheet or CSV file to one entry a card, as a YAML card file would give."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cardwright.model.diagnostics import Report
from cardwright.model.places import Span
from cardwright.model.wording import first_few
from cardwright.read.document import Document
from cardwright.read.grids import Grid, Row, read_grids
from cardwright.read.tables.columns import Column, assign, tell_columns
from cardwright.read.tables.header import Header, find_header
from cardwright.read.tables.headings import folded
from cardwright.read.tables.own_fields import with_own_fields
from cardwright.read.tables.row_reader import RowReader
from cardwright.read.tables.wishes import WORDS, Wishes
from cardwright.read.tables.worksheets import card_sheets

_SAMPLE = 200
_TOTALS = frozenset({"total", "totals", "totaux", "sum", "somme", "summe", "gesamt", "suma", "grandtotal"})
_TRIMMINGS = frozenset({"type", "cost", "color", "id", "copies", "duration", "back"})


class Table(NamedTuple):
    """A sheet's cards, and the column behind each field."""

    entries: list[Document]
    columns: Mapping[str, Column]


def read_tables(path: Path, wishes: Wishes, report: Report) -> list[Table]:
    grids = read_grids(
        path, report, is_heading=lambda cell: bool(wishes.field_for(cell)), only=wishes.worksheets
    )
    sheets = card_sheets(grids or [], wishes, report)
    return [table for grid in sheets if grid.rows and (table := _Sheet(grid, wishes, report).table())]


class _Sheet:
    def __init__(self, grid: Grid, wishes: Wishes, report: Report) -> None:
        self.grid, self.wishes, self.report = grid, wishes, report
        self.left_out: list[Row] = []

    def table(self) -> Table | None:
        header = find_header(self.grid, self.wishes)
        if not self.is_usable(header):
            return None
        top = header.row or self.grid.rows[0]
        rows = self.card_rows(header.row)
        columns = self.columns(header.row, rows)
        chosen = assign(columns, self.wishes, self.report)
        if chosen is None or not rows or not self.prints_something(chosen, header, columns):
            return None
        chosen = with_own_fields(chosen, columns, self.wishes, self.report)
        tell_columns(chosen, self.wishes, self.start_of(top), self.report)
        if self.is_total(rows, chosen):
            self.left_out.append(rows.pop())
        entries = list(self.entries(rows, chosen))
        self.tell_left_out()
        return Table(entries, chosen)

    def start_of(self, row: Row) -> Span:
        """For a remark on the whole table, which names no cell."""
        return Span(self.grid.file, self.grid.span(row, 0).line)

    def is_usable(self, header: Header) -> bool:
        say, top = self.wishes.way_to_say, header.row or self.grid.rows[0]
        if self.wishes.header and not header.row:
            span = self.wishes.place_of("header") if self.wishes.place_of else Span(self.grid.file)
            message = f"row {self.wishes.header} is empty, so it cannot be the header"
            self.report.error("bad-table", span, message, f"the first row that is filled is {top.number}")
            return False
        hint = (
            f"if it names the columns, add {say('header', top.number)}; if it is a card, {say('header', 0)}"
        )
        if header.row and not header.is_sure:
            message = f"row {top.number} may be the header or a card"
            self.report.error("bad-table", self.grid.span(top, 0), message, hint)
            return False
        if not header.is_sure and self.wishes.map:
            message = f"row {top.number} is read as a card, though it may be the header"
            self.report.warning("doubtful-table", self.grid.span(top, 0), message, hint)
        return True

    def card_rows(self, header: Row | None) -> list[Row]:
        if header is None:
            return list(self.grid.rows)
        rows = []
        for row in self.grid.rows:
            is_comment = len(row.cells) == 1 < len(header.cells) and row.cells[0].startswith(
                ("# ", "// ", "```")
            )
            if row.number > header.number and row.cells != header.cells and not is_comment:
                if not self.overflows(row, header):
                    rows.append(row)
            elif row is not header:
                self.left_out.append(row)
        return rows

    def overflows(self, row: Row, header: Row) -> bool:
        """A spreadsheet program writes every row as wide, so a wider one has an unquoted separator."""
        width = len(header.starts) - 1
        if not header.starts or len(row.cells) <= width:
            return False
        separator = {"\t": "a tab"}.get(self.grid.separator, f"`{self.grid.separator}`")
        message = f"this row has {len(row.cells)} cells, and the header names {width}"
        hint = f'put "quotes" round a text that holds {separator}, or name the column in the header'
        self.report.error("bad-table", self.grid.span(row, width), message, hint)
        return True

    def columns(self, header: Row | None, rows: Sequence[Row]) -> list[Column]:
        top = header or rows[0]
        values: list[list[str]] = [[] for _ in range(max(len(row.cells) for row in (top, *rows)))]
        for row in rows:
            for sample, cell in zip(values, row.cells, strict=False):
                if (len(sample) < _SAMPLE and cell.strip()) or "{{" in cell:  # a placeholder uses a column
                    sample.append(cell.strip())
        headings = [" ".join(header.cell(at).split()) if header else "" for at in range(len(values))]
        return [Column(at, name, self.grid.span(top, at), values[at]) for at, name in enumerate(headings)]

    def prints_something(self, chosen: Mapping[str, Column], header: Header, columns: list[Column]) -> bool:
        used = self.wishes.used
        shown = {name for name in chosen.keys() & used if name not in _TRIMMINGS or name in self.wishes.map}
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
        hint = f"say which is which, as in {self.wishes.way_to_say('map', example)}"
        if not header.is_sure:
            named = self.wishes.way_to_say("map", f"title={wordy[0].values[0]}")
            hint += f", or {named} if the first row is the header"
        span = self.start_of(header.row or self.grid.rows[0])
        self.report.error("bad-table", span, message, hint)
        return False

    def is_total(self, rows: Sequence[Row], chosen: Mapping[str, Column]) -> bool:
        """Whether the last row only adds up the others."""
        labels = [cell for cell in rows[-1].cells if any(map(str.isalpha, cell))]
        if len(rows) < 3 or len(labels) > 1 or (labels and folded(labels[0]) not in _TOTALS):
            return False
        if "copies" not in chosen:
            return bool(labels) and len(rows[-1].cells) > 1
        *counts, last = (row.cell(chosen["copies"].number).strip() for row in rows)
        total = sum(int(count) for count in counts if count.isdecimal() and len(count) < 9)
        has_words = any(rows[-1].cell(chosen[name].number).strip() for name in WORDS & chosen.keys())
        return last == str(total) and (bool(labels) or not has_words)

    def entries(self, rows: Sequence[Row], chosen: Mapping[str, Column]) -> Iterator[Document]:
        reader = RowReader(self.grid, chosen, self.wishes, self.report)
        for row in rows:
            entry = reader.entry(row)
            if entry is None:
                continue
            if reader.is_blank(entry):
                if entry.data.get("copies", "0") == "0":
                    self.left_out.append(row)
                    continue
                hint = "give it a title or a text, or delete the row"
                self.report.warning("doubtful-table", entry.origin.span, "this row prints blank cards", hint)
            yield entry

    def tell_left_out(self) -> None:
        if not self.left_out:
            return
        rows = sorted(self.left_out)
        listed = first_few(
            [f"{row.number} (`{' '.join(' '.join(row.cells).split())[:30]}`)" for row in rows], 5
        )
        message = f"row {listed} is not a card" if len(rows) == 1 else f"rows {listed} are not cards"
        hint = "titles above the header, repeated headers, totals and rows with nothing to print are left out"
        sheet = f" in the sheet `{self.grid.name}`" if self.grid.name else ""
        self.report.note("columns-used", self.start_of(rows[0]), message + sheet, hint)
