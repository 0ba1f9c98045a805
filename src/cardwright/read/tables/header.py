"""Finds the row that names the columns, without ever taking a card for it in silence."""

import re
from typing import NamedTuple

from cardwright.read.grids import Grid, Row
from cardwright.read.tables.wishes import TableOptions

_ROWS_SEARCHED = 25
_NUMBER = re.compile(r"[+-]?[0-9]+([.,][0-9]+)?%?")
# A colour, a file, or a sentence.
_UNLIKE_A_HEADING = re.compile(r"^#[0-9a-fA-F]{6}$|\.(png|jpe?g|svg|webp)$|^\S+ \S+ .*[.!]$|^.{80}")


class Header(NamedTuple):
    """`row` is None in a table without one. `fields` are those that its names stand for."""

    row: Row | None
    fields: frozenset[str] = frozenset()
    is_sure: bool = True


def find_header(grid: Grid, options: TableOptions) -> Header:
    if options.header is not None:
        row = next((row for row in grid.rows if row.number == options.header), None)
        return Header(row, fields_named(row, options) if row else frozenset())
    rows = grid.rows[:_ROWS_SEARCHED]
    widths = [sum(bool(cell.strip()) for cell in row.cells) for row in rows]
    named = [fields_named(row, options) for row in rows]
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


def fields_named(row: Row, options: TableOptions) -> frozenset[str]:
    return frozenset(filter(None, (options.field_for(cell) for cell in row.cells if cell)))


def _is_like_a_card(row: Row, below: list[Row]) -> bool:
    return any(
        _UNLIKE_A_HEADING.search(cell.strip()[:200])
        or (_NUMBER.fullmatch(cell.strip()) and _is_numeric(below, column))
        or _recurs(row, column, below)
        for column, cell in enumerate(row.cells)
    )


def _recurs(row: Row, column: int, below: list[Row]) -> bool:
    """A type such as `Question` may also be a column's name, but a name does not fill its own column."""
    cell = row.cell(column)
    same = sum(other.cell(column) == cell and other.cells != row.cells for other in below)
    return bool(cell.strip()) and same * 4 > len(below)


def _is_numeric(rows: list[Row], column: int) -> bool:
    values = [value for row in rows if (value := row.cell(column).strip())]
    return bool(values) and all(map(_NUMBER.fullmatch, values))
