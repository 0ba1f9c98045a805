"""Converts a row's cells into a card's data: texts, numbers, lists and truth values, each with its place."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from cardwright.model.diagnostics import Diagnostic, InputError, Report, Severity
from cardwright.model.folding import plain_words
from cardwright.model.game import CellFault
from cardwright.model.patterns import lazy_pattern
from cardwright.model.places import Origin, Step
from cardwright.read.document import Document, Unquoted
from cardwright.read.schema import Expectation
from cardwright.read.tables.columns import DOUBTFUL_TABLE, Column
from cardwright.read.tables.formats import Grid, Numeral, Row, Uncomputed
from cardwright.read.tables.formats.grid import BAD_TABLE, Doubtful
from cardwright.read.tables.headings import folded, without_remark
from cardwright.read.tables.options import TableOptions

_MOST_DOUBTS = 20  # of one kind in one column

_SPACES = lazy_pattern("[ \xa0\u202f'’]")
_TIMES = lazy_pattern(r"[x×]\s*([0-9]+)|([0-9]+)\s*[x×]", re.IGNORECASE)
_GROUPED = lazy_pattern(r"[+-]?[1-9][0-9]{0,2}(?:[ \xa0\u202f'’][0-9]{3})+(?:[.,][0-9]+)?")
_EITHER_WAY = lazy_pattern(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_DECIMAL_COMMA = lazy_pattern(r"[+-]?[0-9]+,[0-9]+")
_SCIENTIFIC = lazy_pattern(r"[+-]?[0-9]([.,][0-9]+)?[eE][+-][0-9]{2}")
_BARE_NUMBER = lazy_pattern(r"[0-9]+([.,][0-9]+)?")
_WHOLE = lazy_pattern(r"(-?[0-9]+)[.,]0")
_ID = lazy_pattern(r"\w[\w-]*")
_ITEM_ENDS = lazy_pattern(r"[,;|\n]| [-–—•] ")
_TRUTHS = {
    **dict.fromkeys(("y", "x", "1", "oui", "vrai", "ja", "wahr", "si", "verdadero"), "true"),
    **dict.fromkeys(("n", "0", "non", "faux", "nein", "falsch", "falso"), "false"),
}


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
    """A card field and the column that gives it. `inner` is `do` for the column `effect.do`."""

    name: str
    inner: str
    column: Column
    read: Callable[[str], Any]


class RowReader:
    """Converts the rows of one table into card entries.

    `faults` are those in the designer's own columns, which matter only if something reads them.
    """

    def __init__(
        self, grid: Grid, chosen: Mapping[str, Column], options: TableOptions, report: Report
    ) -> None:
        # Without its cells, which every card's places would keep in memory and take to other processes.
        self._grid, self._report = Grid(grid.file, grid.name, line_starts=grid.line_starts), report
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
        places = _Places(self._grid, Row(row.number, [], row.starts), self._columns)
        return Document(data, Origin(self._grid.span(row, self._first), None, places))

    def is_blank(self, entry: Document) -> bool:
        return bool(self._printed) and self._printed.isdisjoint(entry.data)

    def _values(self, row: Row) -> dict[str, Any] | None:
        data: dict[str, Any] = {}
        is_valid = True
        for name, inner, column, read in self._fields:
            cell = row.cell(column.number)
            if isinstance(cell, Uncomputed):
                self._report_cell(name, row, column, Severity.ERROR, _uncomputed(cell))
                is_valid &= name not in self._known
                continue
            if isinstance(cell, Doubtful):
                self._doubts[name, cell.message] += 1
                if self._doubts[name, cell.message] <= _MOST_DOUBTS:
                    self._report_cell(
                        name, row, column, Severity.WARNING, InputError(cell.message, cell.hint)
                    )
            # A format may hide a count of 0, which must not become the usual 1.
            if (not cell or cell.isspace()) and not (name == "copies" and isinstance(cell, Numeral)):
                continue
            try:
                if not inner:
                    data[name] = read(cell)
                elif isinstance(data.setdefault(name, {}), dict):
                    data[name][inner] = read(cell)
            except InputError as error:
                is_valid = False
                span = self._grid.span(row, column.number, column.heading)
                self._report.error(BAD_TABLE, span, error.message, error.hint)
        return data if is_valid else None

    def _report_cell(
        self, name: str, row: Row, column: Column, severity: Severity, fault: InputError
    ) -> None:
        id = BAD_TABLE if severity is Severity.ERROR else DOUBTFUL_TABLE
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


def cell_reader(name: str, heading: str, expects: Expectation) -> Callable[[str], Any]:
    """For a column's filled cells. It raises `InputError` on one that can be read in two ways."""
    types = expects.types
    if name == "id":
        return _id
    if expects.format == "time-span":
        unit = without_remark(heading)[1]
        return lambda cell: (
            f"{cell.strip()} {unit}" if unit and _BARE_NUMBER.fullmatch(cell.strip()) else cell.strip()
        )
    if not types or "string" in types:
        return _text if types == {"string"} else _number_or_text if "number" in types else _as_typed
    if "array" in types:
        return lambda cell: _items(cell, cell_reader("", "", expects.part(None)))
    if types & {"integer", "number"}:
        return _number
    return _truth if "boolean" in types else _text


def _text(cell: str) -> str:
    return cell.strip()


def _as_typed(cell: str) -> str:
    return Unquoted(cell.strip())


def _number_or_text(cell: str) -> str:
    """Programs write a cost of 2 as `2.0`."""
    whole = _WHOLE.fullmatch(cell.strip())
    return Unquoted(whole[1] if whole else cell.strip())


def _id(cell: str) -> str:
    """`#001` and `SET 12` are ids in a spreadsheet."""
    text = cell.strip()
    return text if _ID.fullmatch(text) else "-".join(plain_words(text)) or text


def _items(cell: str, item: Callable[[str], Any]) -> list[Any]:
    text = cell.strip()
    inside = text[1:-1] if text.startswith("[") and text.endswith("]") else text
    return [item(part) for part in _ITEM_ENDS.split(inside) if part.strip()]


def _truth(cell: str) -> str:
    return _TRUTHS.get(folded(cell), cell.strip())


def _number(cell: str) -> str:
    if isinstance(cell, Numeral):
        return f"{cell.value:.15g}"
    text = cell.strip().removeprefix("'").replace("−", "-")
    if _EITHER_WAY.fullmatch(text):
        thousands, decimal = re.sub("[.,]", "", text), f"{float(text.replace(',', '.')):g}"
        raise InputError(f"`{text}` may mean {thousands} or {decimal}", "write it with fewer or no decimals")
    if _SCIENTIFIC.fullmatch(text):
        return f"{float(text.replace(',', '.')):.15g}"
    if times := _TIMES.fullmatch(text):
        return times[1] or times[2]
    if _GROUPED.fullmatch(text):
        text = _SPACES.sub("", text)
    return text.replace(",", ".") if _DECIMAL_COMMA.fullmatch(text) else text
