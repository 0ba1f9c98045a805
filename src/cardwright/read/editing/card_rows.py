"""A CSV card file as a list of entries, with the same edits as a YAML `CardList`.

An edit replaces only the characters of its own cells, in the file's own separator, line ends and encoding.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.files.decoding import decode, with_plain_line_ends
from cardwright.model.diagnostics import InputError, Report
from cardwright.model.places import Span
from cardwright.read.editing.nodes import LINE_END, Node, line_end, newline_of, next_line
from cardwright.read.tables.formats.csv import read_delimited
from cardwright.read.tables.formats.grid import GridError, Row
from cardwright.read.tables.headings import folded

_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "cp1252", "mac-roman", "cp850")
_SEPARATORS = ",;\t|"
_ROWS_SEARCHED = 100
_AS_UTF8 = "save it as “CSV UTF-8” in your spreadsheet program"


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


class CardRows:
    """An entry is a row under the header, and its keys are the columns' headings. Faults raise `InputError`.

    `headings` are those that the game's cards were read by: none without a header, and None if unknown.
    """

    def __init__(self, data: bytes, headings: frozenset[str] | None) -> None:
        self._data, self._headings = data, headings
        plain = decode(Path(), data, Report())
        if plain is None:
            raise InputError("this file's encoding cannot be told", _AS_UTF8)
        self.text, self._encoding = _as_stored(data, plain)
        try:
            self._grid = read_delimited(Path(), plain, self._is_heading, Report())
        except GridError as error:
            raise InputError(error.message, error.hint) from error
        rows = self._grid.rows
        top = max(rows[:_ROWS_SEARCHED], key=self._count_headings, default=None)
        self._header = top if top and self._count_headings(top) else None
        self._rows = [row for row in rows if not self._header or row.number > self._header.number]
        self._width = max(
            (len(row.starts) - 1 for row in ([top] if self._header and top else rows)), default=0
        )

    @staticmethod
    @lru_cache(4)
    def of(data: bytes, headings: frozenset[str] | None) -> "CardRows":
        return CardRows(data, headings)

    def __bytes__(self) -> bytes:
        return self._data

    @cached_property
    def columns(self) -> list[str]:
        """Each column's key: its heading, or its number if that is blank or taken."""
        keys: list[str] = []
        for at in range(max([self._width, *(len(row.cells) for row in self._rows)])):
            heading = " ".join(self._header.cell(at).split()) if self._header else ""
            keys.append(heading if heading and heading not in keys else f"column_{at + 1}")
        return keys

    @cached_property
    def entries(self) -> list[Node]:
        def scalar(value: str) -> Node:
            return Node("scalar", 0, 0, 0, False, value=value, style='"')

        keys, entries = list(map(scalar, self.columns)), []
        for row in self._rows:
            filled = [at for at, cell in enumerate(row.cells) if cell.strip()]
            items = [scalar(row.cells[at].strip()) for at in filled]
            start = row.starts[0]
            entries.append(
                Node("mapping", start, start, start, False, keys=[keys[at] for at in filled], items=items)
            )
        return entries

    def entry(self, at: int) -> Node:
        if not 0 <= at < len(self._rows):
            raise InputError("this card is no longer in the file", "choose it again")
        return self.entries[at]

    def entry_at(self, span: Span) -> int | None:
        starts = self._grid.line_starts
        offset = starts[min(span.line, len(starts)) - 1]
        at = bisect_right(self._rows, offset, key=lambda row: row.starts[0]) - 1
        return at if at >= 0 and offset < self._rows[at].starts[-1] else None

    def span_of(self, node: Node, file: Path) -> Span:
        return Span(file, bisect_right(self._grid.line_starts, node.start))

    def text_of(self, at: int) -> str:
        return with_plain_line_ends(self.text[slice(*self._extent(self._rows[at]))])

    def field_at(self, at: int, span: Span) -> str | None:
        return self.columns[span.cell.column - 1] if 0 < span.cell.column <= len(self.columns) else None

    def with_fields(self, at: int, values: Mapping[str, Any]) -> "CardRows":
        return self.with_changes({at: values})

    def with_changes(self, changes: Mapping[int, Mapping[str, Any]]) -> "CardRows":
        """The new values of each entry. None empties a cell, and a new key adds a column."""
        table = self._with_columns([key for values in changes.values() for key in values if values[key]])
        wanted, splices = table._cells(), []
        for at, values in changes.items():
            table.entry(at)
            row = table._rows[at]
            cells = {
                to: _as_cell(value) for key, value in values.items() if (to := table._column(key)) is not None
            }
            cells = {to: cell for to, cell in cells.items() if cell != row.cell(to).strip()}
            wanted[at] = {to: cell for to, cell in (wanted[at] | cells).items() if cell}
            if not wanted[at]:
                raise InputError("this would leave the row empty", "delete the card instead")
            splices += table._cell_splices(row, cells)
        return table._spliced(splices, wanted)

    def with_entry(self, at: int, values: Mapping[str, Any]) -> "CardRows":
        table = self._with_columns([key for key in values if values[key]])
        cells = {
            to: _as_cell(value) for key, value in values.items() if (to := table._column(key)) is not None
        }
        typed = table._separator.join(table._typed(cells.get(to, "")) for to in range(table._width))
        return table._with_row(at, typed, {to: cell for to, cell in cells.items() if cell})

    def with_entry_of(self, at: int, other: "CardRows", position: int) -> "CardRows":
        """Adds a row of another version of the file, as it is typed there if the columns are the same."""
        with suppress(InputError):
            if other.columns == self.columns:
                typed = other.text[slice(*other._extent(other._rows[position]))]
                return self._with_row(at, typed, other._cells()[position])
        return self.with_entry(at, other.entry(position).data())

    def with_copy(self, at: int) -> "CardRows":
        return self.with_entry_of(at + 1, self, at)

    def without(self, at: int) -> "CardRows":
        self.entry(at)
        (start, end), cells = self._extent(self._rows[at]), self._cells()
        return self._spliced([_Splice(start, next_line(self.text, end), "")], cells[:at] + cells[at + 1 :])

    def _is_heading(self, cell: str) -> bool:
        return bool(cell.strip()) if self._headings is None else " ".join(cell.split()) in self._headings

    def _count_headings(self, row: Row) -> int:
        return len(set(filter(self._is_heading, row.cells)))

    def _column(self, key: str) -> int | None:
        if key in self.columns:
            return self.columns.index(key)
        return next((at for at, name in enumerate(self.columns) if folded(name) == folded(key) != ""), None)

    def _cells(self) -> list[dict[int, str]]:
        return [{at: cell.strip() for at, cell in enumerate(row.cells) if cell.strip()} for row in self._rows]

    @cached_property
    def _separator(self) -> str:
        """A file of one column may have none yet."""
        unused = (each for each in _SEPARATORS if each not in self.text)
        return next(unused, ",") if self._grid.separator == "\0" else self._grid.separator

    @cached_property
    def _lines(self) -> list[int]:
        first = len(self.text) - len(self.text.lstrip("\ufeff"))
        return [first, *(found.end() for found in LINE_END.finditer(self.text))]

    def _offset(self, plain: int) -> int:
        """The reader counts each line end as one character, and no byte-order mark."""
        line = bisect_right(self._grid.line_starts, plain) - 1
        return self._lines[line] + plain - self._grid.line_starts[line]

    def _extent(self, row: Row) -> tuple[int, int]:
        last = self._offset(row.starts[-1] - 1)
        return self._offset(row.starts[0]), last + len(
            self.text[last : line_end(self.text, last)].rstrip("\x1a")
        )

    def _typed(self, cell: str, old: str = "") -> str:
        """In quotes if it needs them, or if the `old` cell had them."""
        special = '"\n' + self._separator + (_SEPARATORS if self._width < 2 else "")
        if not (old.lstrip(" ").startswith('"') or any(each in cell for each in special)):
            return cell
        inside = LINE_END.search(old)
        return '"' + cell.replace('"', '""').replace("\n", inside[0] if inside else "\n") + '"'

    def _cell_splices(self, row: Row, cells: Mapping[int, str]) -> list[_Splice]:
        splices, width = [], len(row.starts) - 1
        for at in (at for at in cells if at < width):
            start, end = self._offset(row.starts[at]), self._offset(row.starts[at + 1] - 1)
            splices.append(_Splice(start, end, self._typed(cells[at], self.text[start:end])))
        if beyond := range(width, max(cells, default=0) + 1):
            end = self._offset(row.starts[-1] - 1)
            added = "".join(self._separator + self._typed(cells.get(at, "")) for at in beyond)
            splices.append(_Splice(end, end, added))
        return splices

    def _with_columns(self, keys: list[str]) -> "CardRows":
        """Each full row gets an empty cell for a new column, so that the table stays rectangular."""
        new = [key for key in dict.fromkeys(keys) if self._column(key) is None]
        if not new:
            return self
        if not self._header:
            raise InputError(
                f"this table has no header to add `{new[0]}` to", "name its columns in a first row"
            )
        added = dict(enumerate(new, len(self.columns)))
        splices = self._cell_splices(self._header, added)
        for row in self._rows:
            if len(row.starts) - 1 == self._width:
                splices += self._cell_splices(row, dict.fromkeys(added, ""))
        return self._spliced(splices, self._cells(), new)

    def _with_row(self, at: int, typed: str, cells: dict[int, str]) -> "CardRows":
        above, rows = self._rows[at - 1] if at else self._header, self._cells()
        if above:
            end = self._extent(above)[1]
            splice = _Splice(end, end, newline_of(self.text, end) + typed)
        else:
            start = self._offset(self._rows[0].starts[0]) if self._rows else self._lines[0]
            splice = _Splice(start, start, typed + newline_of(self.text, start))
        return self._spliced([splice], [*rows[:at], cells, *rows[at:]])

    def _spliced(
        self, splices: list[_Splice], wanted: list[dict[int, str]], new: Sequence[str] = ()
    ) -> "CardRows":
        """The result is read back, and refused unless it has just the `wanted` cells."""
        parts: list[str] = []
        at = 0
        for start, end, text in sorted(splices):
            parts += self.text[at:start], text
            at = end
        try:
            data = "".join([*parts, self.text[at:]]).encode(self._encoding)
        except UnicodeEncodeError as error:
            message = f"this file's old encoding has no `{error.object[error.start]}`"
            raise InputError(message, _AS_UTF8) from error
        edited = CardRows.of(data, self._headings and self._headings.union(new))
        if edited._cells() != wanted:
            hint = "make it in your spreadsheet program" if self._encoding.startswith("utf") else _AS_UTF8
            raise InputError("this change cannot be written without disturbing the file", hint)
        return edited


def _as_stored(data: bytes, plain: str) -> tuple[str, str]:
    """The text with its own line ends and byte-order mark, and the encoding that gives it."""
    for encoding in _ENCODINGS:
        with suppress(UnicodeError):
            if with_plain_line_ends(text := data.decode(encoding)).lstrip("\ufeff") == plain:
                return text, encoding
    raise InputError("this file's encoding cannot be written", _AS_UTF8)


def _as_cell(value: Any) -> str:
    items = value if isinstance(value, list) else [value or ""]
    if not all(isinstance(item, str) for item in items):
        raise InputError("a cell holds only text", "give each part a column of its own")
    return with_plain_line_ends(", ".join(items)).strip()
