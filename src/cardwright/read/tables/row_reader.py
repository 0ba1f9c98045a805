"""A row's cells to a card's data, with the place of each."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from cardwright.model.diagnostics import Diagnostic, InputError, Report, Severity
from cardwright.model.game import CellFault
from cardwright.model.places import Origin, Step
from cardwright.read.document import Document
from cardwright.read.grids import Grid, Numeral, Row, Uncomputed
from cardwright.read.grids.cell_kinds import Doubtful
from cardwright.read.tables.cells import cell_reader
from cardwright.read.tables.columns import Column
from cardwright.read.tables.wishes import TableOptions

_MOST_DOUBTS = 20  # of one kind in one column


class _Places(Mapping[Step, Origin]):
    """The places of a row's cells, worked out only when one is asked for."""

    __slots__ = ("_columns", "_grid", "_row")

    def __init__(self, grid: Grid, row: Row, columns: Mapping[Any, Any]) -> None:
        self._grid, self._row, self._columns = grid, row, columns

    def __getitem__(self, name: Step) -> Origin:
        column = self._columns[name]
        if isinstance(column, Column):
            return Origin(self._grid.span(self._row, column.number, column.heading))
        inner = _Places(self._grid, self._row, column)
        return Origin(next(iter(inner.values())).span, None, inner)

    def __contains__(self, name: object) -> bool:
        return name in self._columns

    def __iter__(self) -> Iterator[Step]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)


class _Field(NamedTuple):
    """`inner` is `do` for the column `effect.do`."""

    name: str
    inner: str
    column: Column
    read: Callable[[str], Any]


class RowReader:
    """`faults` are those in the designer's own columns, which matter only if something reads them."""

    def __init__(
        self, grid: Grid, chosen: Mapping[str, Column], options: TableOptions, report: Report
    ) -> None:
        self._grid, self._report = grid, report
        self.faults: list[CellFault] = []
        self._doubts: Counter[tuple[str, str]] = Counter()
        self._fields: list[_Field] = []
        self._columns: dict[str, Any] = {}
        for path, column in chosen.items():
            name, _, inner = path.partition(".")
            expects = options.expects.part(name)
            reader = cell_reader(path, column.heading, expects.part(inner) if inner else expects)
            self._fields.append(_Field(name, inner, column, reader))
            if inner and not isinstance(self._columns.get(name), Column):
                self._columns.setdefault(name, {})[inner] = column
            else:
                self._columns[name] = column
        self._known = set(options.known.values()) | options.map.keys()
        self._printed = (self._known - {"id", "copies"}) & self._columns.keys()
        self._first = next((chosen[name].number for name in ("title", "text") if name in chosen), 0)

    def entry(self, row: Row) -> Document | None:
        """None if a cell is at fault."""
        data = self._values(row)
        if data is None:
            return None
        places = _Places(self._grid, row, self._columns)
        return Document(data, Origin(self._grid.span(row, self._first), None, places))

    def is_blank(self, entry: Document) -> bool:
        return bool(self._printed) and self._printed.isdisjoint(entry.data)

    def _values(self, row: Row) -> dict[str, Any] | None:
        data: dict[str, Any] = {}
        is_sound = True
        for name, inner, column, read in self._fields:
            cell = row.cell(column.number)
            if isinstance(cell, Uncomputed):
                self._tell(name, row, column, Severity.ERROR, _uncomputed(cell))
                is_sound &= name not in self._known
                continue
            if isinstance(cell, Doubtful):
                self._doubts[name, cell.message] += 1
                if self._doubts[name, cell.message] <= _MOST_DOUBTS:
                    self._tell(name, row, column, Severity.WARNING, InputError(cell.message, cell.hint))
            # A format may hide a count of 0, which must not become the usual 1.
            if (not cell or cell.isspace()) and not (name == "copies" and isinstance(cell, Numeral)):
                continue
            try:
                if not inner:
                    data[name] = read(cell)
                elif isinstance(data.setdefault(name, {}), dict):
                    data[name][inner] = read(cell)
            except InputError as error:
                is_sound = False
                span = self._grid.span(row, column.number, column.heading)
                self._report.error("bad-table", span, error.message, error.hint)
        return data if is_sound else None

    def _tell(self, name: str, row: Row, column: Column, severity: Severity, fault: InputError) -> None:
        id = "bad-table" if severity is Severity.ERROR else "doubtful-table"
        span = self._grid.span(row, column.number, column.heading)
        diagnostic = Diagnostic(id, severity, span, fault.message, fault.hint)
        if name in self._known:
            self._report.extend([diagnostic])
        else:
            self.faults.append(CellFault(name, diagnostic))


def _uncomputed(cell: str) -> InputError:
    if cell == "=":
        hint = "open the file in a spreadsheet program, and save it again"
        return InputError("this formula was saved without its result", hint)
    return InputError(f"this formula gives the error `{cell}`", "correct the formula")
