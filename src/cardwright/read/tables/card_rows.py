"""Finds a table's header, and separates its cards from other rows such as totals and headings."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardwright.model.diagnostics import Report
from cardwright.model.places import Span
from cardwright.model.wording import first_few
from cardwright.read.tables.columns import COLUMNS_USED, DOUBTFUL_TABLE, Column
from cardwright.read.tables.formats import Grid, Numeral, Row
from cardwright.read.tables.formats.grid import BAD_TABLE, Struck
from cardwright.read.tables.headings import folded
from cardwright.read.tables.options import WORDS, TableOptions

_TOTAL = re.compile(r"(sub|sous|grand)?total(s|es)?|totaux|gesamt|(zwischen|gesamt)summe")
_SUM = re.compile(r"sum|somme|summe|suma")  # a card may well have such a name
# Each choice begins with a plain letter, which makes the search several times faster.
_MAY_BE_A_TOTAL = re.compile(r"tota|gesamt|summe|s(?<!\ws)(?:uma?|omme)\b")
_RULED_HEADING = re.compile(r"[-=—–]{2,}[^-=—–].{0,80}[-=—–]{2}")

_ROWS_SEARCHED = 25
_NUMBER = re.compile(r"[+-]?[0-9]+([.,][0-9]+)?%?")
# A colour, a file, or a sentence.
_UNLIKE_A_HEADING = re.compile(r"^#[0-9a-fA-F]{6}$|\.(png|jpe?g|svg|webp)$|^\S+ \S+ .*[.!]$|^.{80}")


class Header(NamedTuple):
    """A table's header row, as found.

    `row` is None in a table without one. `fields` are those that its names stand for.
    """

    row: Row | None
    fields: frozenset[str] = frozenset()
    is_sure: bool = True


def find_header(grid: Grid, options: TableOptions) -> Header:
    if options.header is not None:
        row = next((row for row in grid.rows if row.number == options.header), None)
        return Header(row, _fields_named(row, options) if row else frozenset())
    rows = grid.rows[:_ROWS_SEARCHED]
    widths = [sum(bool(cell.strip()) for cell in row.cells) for row in rows]
    named = [_fields_named(row, options) for row in rows]
    possible = [
        at
        for at, fields in enumerate(named)
        # What stands above a header is narrower than it, or names no column at all.
        if fields
        and all(widths[above] < widths[at] or (len(fields) > 1 and not named[above]) for above in range(at))
    ]
    if possible:
        # A title above the table may itself be a word like `Cards`.
        wide = [at for at in possible if widths[at] > 1] or possible
        at = next((at for at in wide if len(named[at]) > 1), wide[0])
        is_sure = len(named[at]) > 1 or not _is_like_a_card(rows[at], rows[at + 1 :])
        return Header(rows[at], named[at], is_sure)
    at = next((at for at, width in enumerate(widths) if width > 1), 0)
    if not rows or _is_like_a_card(rows[at], rows[at + 1 :]):
        return Header(None)
    heads_numbers = any(
        _is_numeric(rows[at + 1 :], column) for column, cell in enumerate(rows[at].cells) if cell
    )
    return Header(rows[at]) if heads_numbers else Header(None, is_sure=False)


def _fields_named(row: Row, options: TableOptions) -> frozenset[str]:
    return frozenset(filter(None, (options.field_for(cell) for cell in row.cells if cell)))


def _is_like_a_card(row: Row, below: list[Row]) -> bool:
    return any(
        _UNLIKE_A_HEADING.search(cell.strip()[:200])
        or (_NUMBER.fullmatch(cell.strip()) and _is_numeric(below, column))
        or _fills_its_column(row, column, below)
        for column, cell in enumerate(row.cells)
    )


def _fills_its_column(row: Row, column: int, below: list[Row]) -> bool:
    """A type such as `Question` may also be a column's name, but a name does not fill its own column."""
    cell = row.cell(column)
    same = sum(other.cell(column) == cell and other.cells != row.cells for other in below)
    return bool(cell.strip()) and same * 4 > len(below)


def _is_numeric(rows: list[Row], column: int) -> bool:
    values = [value for row in rows if (value := row.cell(column).strip())]
    return bool(values) and all(map(_NUMBER.fullmatch, values))


class Section(NamedTuple):
    """One table of a sheet."""

    header: Row | None
    rows: list[Row]


class RowSorter:
    """Splits a sheet into tables, picks out the rows that are cards, and reports those left out."""

    def __init__(self, grid: Grid, options: TableOptions, report: Report) -> None:
        self._grid, self._options, self._report = grid, options, report
        self.left_out: list[Row] = []
        self._sheet_cards: list[Row] = []  # of every section so far, for a total under a repeated header
        self._sheet_sums = _Sums()

    def sections(self, header: Row | None) -> list[Section]:
        """The rows that may be cards, under the first `header` and under each further one."""
        sections, last = [Section(header, [])], 0
        for row in self._grid.rows:
            top, follows_gap = sections[-1].header, row.number > last + 1
            if header and row.number <= header.number:
                self.left_out += [row] * (row is not header)
            elif (top and row.cells == top.cells) or self._is_no_card(row, top):
                self.left_out.append(row)
                continue
            elif top and self._is_header(row, top, follows_gap):
                sections.append(Section(row, []))
                self.left_out.append(row)
            elif not (top and self._overflows(row, top)):
                sections[-1].rows.append(row)
            last = row.number
        return sections

    def _is_no_card(self, row: Row, header: Row | None) -> bool:
        filled = _filled(row)
        if len(filled) != 1 or header is None:
            return not filled  # all of it is struck through
        named, cell = _filled(header), row.cells[filled[0]].strip()
        if len(named) < 2:
            return False
        _, right = self._grid.merges.get((row.number, filled[0]), (0, 0))
        covered = sum(filled[0] <= at <= right for at in named)
        if 1 < covered < len(named):
            message = "this row is one merged cell, so it is taken for a heading and left out"
            self._warn(row, message, "if it is a card, unmerge it; if not, merge it over the whole table")
        is_comment = filled == [0] and cell.startswith(("# ", "// ", "```"))
        return covered > 1 or is_comment or bool(_RULED_HEADING.fullmatch(cell))

    def _is_header(self, row: Row, header: Row, follows_gap: bool) -> bool:
        if any(map(str.isdecimal, row.cells)):
            return False
        names = [cell for cell in row.cells if cell.strip()]
        own = {cell.strip() for cell in header.cells}
        all_named = all(cell.strip() in own or self._options.field_for(cell) for cell in names)
        if not (all_named or follows_gap) or len(fields := _fields_named(row, self._options)) < 2:
            return False
        is_alike = list(map(folded, row.cells)) == list(map(folded, header.cells))
        if fields & WORDS and (len(fields) > 2 or (follows_gap and all_named) or is_alike):
            return True
        if all_named or fields & WORDS:
            hint = "if it starts another table, move that table to a sheet or file of its own"
            self._warn(row, "this row is read as a card, though it may be a header", hint)
        return False

    def _overflows(self, row: Row, header: Row) -> bool:
        """A spreadsheet program writes every row as wide, so a wider one has an unquoted separator."""
        width = len(header.starts) - 1
        if not header.starts or len(row.cells) <= width:
            return False
        separator = {"\t": "a tab"}.get(self._grid.separator, f"`{self._grid.separator}`")
        message = f"this row has {len(row.cells)} cells, and the header names {width}"
        hint = f'put "quotes" round a text that holds {separator}, or name the column in the header'
        self._report.error(BAD_TABLE, self._grid.span(row, width), message, hint)
        return True

    def cards(self, rows: Sequence[Row], chosen: Mapping[str, Column]) -> list[Row]:
        """Those of a section's rows that are cards, now that its columns are known."""
        cards: list[Row] = []
        sums = _Sums()
        name = next((chosen[field].number for field in ("title", "text") if field in chosen), None)
        for row in rows:
            if name is not None and isinstance(cell := row.cell(name), Struck) and not cell:
                message = f"`{cell.whole[:30]}` is struck through, so its card is left out"
                self._warn(row, message, "strike through the whole row, or none of it", name)
            elif self._is_total(row, cards, sums, chosen, is_last=row is rows[-1]):
                self.left_out.append(row)
            else:
                cards.append(row)
                self._sheet_cards.append(row)
        self._warn_of_headings(cards)
        return cards

    def _is_total(
        self, row: Row, above: list[Row], sums: "_Sums", chosen: Mapping[str, Column], *, is_last: bool
    ) -> bool:
        if (
            len(self._sheet_cards) < 2
            or not above
            or not (is_last or _MAY_BE_A_TOTAL.search(" ".join(row.cells).casefold()))
        ):
            return False
        labels = [cell for cell in row.cells if _cell_number(cell) is None and any(map(str.isalpha, cell))]
        label = folded(labels[0]) if labels else ""
        if len(labels) > 1 or (labels and not _TOTAL.fullmatch(label) and not _SUM.fullmatch(label)):
            return False
        if len(above) < 2 and not _TOTAL.fullmatch(label):
            return False
        figures = {
            at: figure for at, cell in enumerate(row.cells) if (figure := _cell_number(cell)) is not None
        }
        copies = chosen["copies"].number if "copies" in chosen else -1
        is_counted = copies in figures
        summed = {copies: figures[copies]} if is_counted else figures
        adds_up = sums.match(summed, above) | self._sheet_sums.match(summed, self._sheet_cards)
        words = [chosen[name].number for name in WORDS & chosen.keys()]
        if not labels:
            return adds_up and is_counted and not any(row.cell(at).strip() for at in words)
        is_title = "title" in chosen and row.cell(chosen["title"].number) == labels[0]
        lacks_text = len(words) == 2 and all(above[-1].cell(at) for at in words)
        if adds_up and (_TOTAL.fullmatch(label) or not is_title or lacks_text):
            return True
        if adds_up and is_counted:
            message = f"`{labels[0]}` adds up the copies above it, so it is taken for a total and left out"
            self._warn(row, message, "if it is a total, name it `Total`; if it is a card, move it to the top")
        elif adds_up or (figures and _TOTAL.fullmatch(label)):
            message = f"`{labels[0]}` is read as a card, though it may be a total"
            self._warn(row, message, "if it is a total, delete the row; if it is a card, move it to the top")
        return adds_up and is_counted

    def _warn_of_headings(self, cards: list[Row]) -> None:
        """A CSV file has no merged cells: its heading is a lone first cell among full rows."""
        lone = [row for row in cards[:-1] if len(row.cells) == 1]
        if 0 < len(lone) * 3 <= len(cards) and all(len(_filled(row)) not in (0, 2) for row in cards):
            for row in lone:
                message = f"`{row.cells[0][:30]}` is read as a card, though it may be a heading"
                self._warn(row, message, "if it is a heading, start it with `# `; if not, fill another cell")

    def _warn(self, row: Row, message: str, hint: str, column: int = 0) -> None:
        self._report.warning(DOUBTFUL_TABLE, self._grid.span(row, column), message, hint)

    def report_rows(self, cards: Sequence[Row]) -> None:
        """Names the rows that are left out, and the hidden ones among the `cards`."""
        hint = "titles, headers, headings, totals, struck rows and rows with nothing to print are left out"
        self._note(self.left_out, "is not a card", "are not cards", hint)
        hidden = [row for row in cards if row.number in self._grid.hidden_rows]
        hint = "to leave a card out, strike its row through, or give it 0 copies"
        self._note(hidden, "is hidden, and still prints", "are hidden, and still print", hint)

    def _note(self, rows: list[Row], of_one: str, of_several: str, hint: str) -> None:
        if not rows:
            return
        rows = sorted(rows)
        listed = first_few([f"{row.number} (`{_excerpt(row)}`)" for row in rows], 5)
        sheet = f" in the sheet `{self._grid.name}`" if self._grid.name else ""
        message = f"row {listed}{sheet} {of_one}" if len(rows) == 1 else f"rows {listed}{sheet} {of_several}"
        self._report.note(COLUMNS_USED, start_of(self._grid, rows[0]), message, hint)


class _Sums:
    """The running sum of each column: over all the cards, and since the last total."""

    def __init__(self) -> None:
        self._counted = 0
        self._all: dict[int, float] = defaultdict(float)
        self._recent: dict[int, float] = defaultdict(float)

    def match(self, figures: Mapping[int, float], cards: list[Row]) -> bool:
        """Whether one of the `figures`, which are by column, is the sum of the `cards` above it."""
        for row in cards[self._counted :]:
            for at, cell in enumerate(row.cells):
                if figure := _cell_number(cell):
                    self._all[at] += figure
                    self._recent[at] += figure
        self._counted = len(cards)
        found = any(
            math.isclose(figure, sums[at])
            for at, figure in figures.items()
            for sums in (self._all, self._recent)
        )
        if found:
            self._recent.clear()
        return found


def start_of(grid: Grid, row: Row) -> Span:
    """For a remark on the whole table, which names no cell."""
    return Span(grid.file, grid.span(row, 0).line)


def _filled(row: Row) -> list[int]:
    return [at for at, cell in enumerate(row.cells) if cell.strip()]


def _cell_number(cell: str) -> float | None:
    if isinstance(cell, Numeral):
        return cell.value
    return float(cell.replace(",", ".")) if re.fullmatch(r" *-?[0-9]{1,15}([.,][0-9]+)? *", cell) else None


def _excerpt(row: Row) -> str:
    return " ".join(" ".join(cell.whole if isinstance(cell, Struck) else cell for cell in row.cells).split())[
        :30
    ]
