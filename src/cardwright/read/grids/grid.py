"""A sheet as its author sees it: rows of text."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardwright.model import limits
from cardwright.model.diagnostics import InputError, Problem
from cardwright.model.places import Cell, Span
from cardwright.read.grids.cell_kinds import MAY_HOLD_AN_ERROR, Struck, is_empty, with_error_marked

# Cards, with room for titles and a header above them.
_MOST_ROWS = limits.CARDS + 100


class GridError(InputError):
    def __init__(self, span: Span, message: str, hint: str, *, id: str) -> None:
        super().__init__(message, hint)
        self.id, self.span = id, span


class Row(NamedTuple):
    """`number` is the one in a spreadsheet's margin. In a text file, `starts` has each cell's offset."""

    number: int
    cells: list[str]
    starts: Sequence[int] = ()

    def cell(self, column: int) -> str:
        """Columns count from 0."""
        return self.cells[column] if column < len(self.cells) else ""

    def put(self, column: int, value: str) -> None:
        self.cells.extend([""] * (column + 1 - len(self.cells)))
        self.cells[column] = value


class SheetPicture(NamedTuple):
    """A picture in a cell or over it. `row` is 0 if it is anchored to the page rather than to a cell.

    `key` is empty if the workbook only links to it. `is_edited` means cropped, turned or mirrored.
    """

    key: str
    row: int
    column: int
    is_edited: bool


def row_under(anchor: int, row_height: float, top: float, height: float) -> int:
    """The row of a picture that starts `top` below the upper edge of its `anchor` row.

    One that was placed by hand often starts a little above the row that it is meant for.
    """
    return anchor + (top > 0 and row_height - top < min(row_height, height) / 2)


@dataclass(slots=True)
class Grid:
    """The rows that hold anything, each up to its last filled cell. A text file's grid has no `name`.

    `merges` has the last row and column of each merged cell, by its first. Columns count from 0.
    """

    file: Path
    name: str = ""
    hidden: bool = False
    rows: list[Row] = field(default_factory=list)
    line_starts: Sequence[int] = ()
    separator: str = ""
    size: int = 0
    characters: int = 0
    hidden_rows: set[int] = field(default_factory=set)
    merges: dict[tuple[int, int], tuple[int, int]] = field(default_factory=dict)
    pictures: list[SheetPicture] = field(default_factory=list)
    doubts: list[Problem] = field(default_factory=list)

    def span(self, row: Row, column: int, heading: str = "") -> Span:
        """In a workbook, the line is the row's number and the column is the cell's, from 1."""
        cell = Cell(self.name, row.number, column + 1, heading)
        if not row.starts:
            return Span(self.file, row.number, column + 1, 0, cell)
        at = min(column, len(row.starts) - 2)
        start, length = row.starts[at], row.starts[at + 1] - row.starts[at] - 1
        line = bisect_right(self.line_starts, start)
        return Span(self.file, line, start - self.line_starts[line - 1] + 1, max(length, 1), cell)

    def add(self, row: Row, *, hidden: bool = False) -> None:
        cells = row.cells
        while cells and is_empty(cells[-1]):
            cells.pop()
        if not cells:
            return
        if any(cell.strip() or isinstance(cell, Struck) for cell in cells):
            self.rows.append(row)
            if hidden:
                self.hidden_rows.add(row.number)
        self.size += len(cells)
        self.characters += sum(map(len, cells))
        if len(cells) > limits.COLUMNS:
            raise self.too_wide(row, len(cells) - 1)
        if excess := self._excess():
            message = f"this sheet has more than {excess}"
            raise GridError(self.span(row, 0), message, "split it into several games", id="too-large")
        if (longest := max(map(len, cells))) > limits.FIELD_CHARACTERS:
            span = self.span(row, [len(cell) for cell in cells].index(longest))
            message = f"this cell has {longest:,} characters; the limit is {limits.FIELD_CHARACTERS:,}"
            raise GridError(span, message, "shorten it, or look for a missing closing quote", id="too-large")
        if MAY_HOLD_AN_ERROR.search(" ".join(cells)):
            cells[:] = map(with_error_marked, cells)

    def doubt_conditional(self, row: int, column: int) -> None:
        message = (
            "a conditional format from this cell on may strike through or reword cells; it is not followed"
        )
        hint = "give the cells that format themselves, or remove the rule"
        self.doubts.append(Problem(self.span(Row(row, []), column), message, hint))

    def fill_merged(self) -> None:
        """A cell that is merged over several rows belongs to each of them."""
        numbers, work = [row.number for row in self.rows], 0
        for (top, column), (bottom, _) in self.merges.items():
            first, last = bisect_left(numbers, top), bisect_right(numbers, bottom)
            if first < last and numbers[first] == top and (value := self.rows[first].cell(column)):
                work += (last - first) * (column + 1)
                if work > 20 * limits.CELLS:
                    raise ValueError("merged cells overlap")
                for row in self.rows[first + 1 : last]:
                    row.put(column, value)

    def _excess(self) -> str | None:
        if len(self.rows) > _MOST_ROWS:
            return f"{limits.CARDS:,} rows"
        if self.size > limits.CELLS:
            return f"{limits.CELLS:,} cells"
        return f"{limits.TEXT_FILE_BYTES:,} characters" if self.characters > limits.TEXT_FILE_BYTES else None

    def too_wide(self, row: Row, column: int) -> GridError:
        message = f"this sheet has more than {limits.COLUMNS:,} columns"
        hint = "delete what stands to the right of the table"
        return GridError(self.span(row, column), message, hint, id="too-large")
