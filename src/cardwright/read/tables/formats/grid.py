"""The Grid, a sheet as rows of text, and its special cells: numbers, errors and struck-through text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardwright.model import limits
from cardwright.model.diagnostics import TOO_LARGE, CheckId, InputError, Problem, Severity, Topic, documented
from cardwright.model.patterns import lazy_pattern
from cardwright.model.places import Cell, Span

BAD_TABLE = documented(
    "bad-table",
    Severity.ERROR,
    Topic.FILES,
    """A table must have closed quotes, and a header or a `map`.

    No cell may lie beyond its columns. A column that a text, a layout, a deck rule or a rule set uses may
    not hold an error such as `#REF!`.
    """,
)

# Cards, with room for titles and a header above them.
_MOST_ROWS = limits.CARDS + 100


_LONGEST = 100_000  # far more than a cell may hold
_CUT = lazy_pattern(r"(?P<line>^\0+\n)|(?<! ) *+\0[\0 ]*+(?P<end>[.,]|$)?", re.MULTILINE)


# As Excel, LibreOffice and Google Sheets write them in a CSV file, one language a line.
_ERROR_NAMES = """
    NULL! VALUE! REF! NAME? NUM! N/A ERROR! SPILL! CALC! FIELD! BLOCKED! CONNECT! BUSY! UNKNOWN! GETTING_DATA
    WERT! BEZUG! ZAHL! NV ÜBERLAUF! KALK!
    NUL! VALEUR! NOM? NOMBRE! EPARS! PROPAGATION!
    ¡NULO! ¡VALOR! ¡REF! ¿NOMBRE? ¡NUM! N/D ¡DESBORDAMIENTO! ¡CALC!
    NULLO! VALORE! RIF! NOME? ESPANSIONE!
    NULO! VALOR! NÚM! DESPEJAR!
    LEEG! WAARDE! VERW! NAAM? GETAL! N/B OVERLOPEN!
    ARG! ADR! NAZWA? LICZBA! N/D!
    VÄRDEFEL! REFERENS! NAMN? OGILTIGT! SAKNAS!
    VÆRDI! VERDI! REFERENCE! NAVN? I/T
    ARVO! VIITTAUS! NIMI? LUKU! PUUTTUU!
    HODNOTA! ODKAZ! NÁZEV? ČÍSLO! NENÍ_K_DISPOZICI DĚLENÍ_NULOU!
    ÉRTÉK! HIV! NÉV? SZÁM! HIÁNYZIK ZÉRÓOSZTÓ!
    DEĞER! BAŞV! AD? SAYI! YOK
    ПУСТО! ЗНАЧ! ССЫЛКА! ИМЯ? ЧИСЛО! Н/Д
"""
_ERROR = lazy_pattern(
    rf"#(?:{'|'.join(map(re.escape, _ERROR_NAMES.split()))}|¡?\w+/0!)"
    r"|(?:Err|Error|Erreur|Errore|Erro|Fehler|Fout|Błąd|Ошибка)\s?:\s?5[0-9]{2}"
)
_LIKE_AN_ERROR = lazy_pattern(r"#[¡¿]?[^\W\d]{2,}[!?]|#{3,}|LOADING(?:\.\.\.|…)")
_MAY_HOLD_AN_ERROR = lazy_pattern(r"#|:\s?5|Loading")


class GridError(InputError):
    """A fault that keeps a table from being read, with its place and its check id."""

    def __init__(self, span: Span, message: str, hint: str, *, id: CheckId) -> None:
        super().__init__(message, hint)
        self.id, self.span = id, span


class Row(NamedTuple):
    """One row of a sheet.

    `number` is the one in a spreadsheet's margin. In a text file, `starts` has each cell's offset.
    """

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
    """One sheet, as rows of text.

    The rows that hold anything, each up to its last filled cell. A text file's grid has no `name`.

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
            raise GridError(self.span(row, 0), message, "split it into several games", id=TOO_LARGE)
        if (longest := max(map(len, cells))) > limits.FIELD_CHARACTERS:
            span = self.span(row, [len(cell) for cell in cells].index(longest))
            message = f"this cell has {longest:,} characters; the limit is {limits.FIELD_CHARACTERS:,}"
            raise GridError(span, message, "shorten it, or look for a missing closing quote", id=TOO_LARGE)
        if _MAY_HOLD_AN_ERROR.search(" ".join(cells)):
            cells[:] = map(_as_error_if_one, cells)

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
        return GridError(self.span(row, column), message, hint, id=TOO_LARGE)


class Numeral(str):
    """A number as its cell shows it, such as `50%`, with the `value` behind it."""

    value: float

    @classmethod
    def of(cls, shown: str, value: float) -> "Numeral":
        numeral = cls(shown)
        numeral.value = value
        return numeral


class Uncomputed(str):
    """A cell with no value: an error such as `#REF!`, or `=` for a formula saved without its result."""

    __slots__ = ()


class Doubtful(str):
    """A text that may not be what its author wants printed, with the warning to give if it is used."""

    message: str
    hint: str

    @classmethod
    def of(cls, text: str, message: str, hint: str) -> "Doubtful":
        cell = cls(text)
        cell.message, cell.hint = message, hint
        return cell


class Struck(Doubtful):
    """What is left of a cell without its struck-through words, which may be nothing."""

    whole: str
    message = "the words that are struck through are left out"
    hint = "delete them, or remove the line through them to print them"


def is_empty(cell: str) -> bool:
    """A number that its format hides is not, nor is a text that is struck through."""
    return type(cell) is str and not cell.strip()


def without_struck(runs: Iterable[tuple[str, bool]]) -> str:
    """A cell from its pieces of text, each with whether it is struck through."""
    pieces = list(runs)
    whole = "".join(text for text, _ in pieces)
    if not any(is_struck and text.strip() for text, is_struck in pieces):
        return whole
    with_gaps = "".join("\0" if is_struck else text for text, is_struck in pieces)
    cell = Struck(_CUT.sub(_closed_up, with_gaps[:_LONGEST]).strip())
    cell.whole = whole
    return cell


def _closed_up(cut: re.Match[str]) -> str:
    return "" if cut["line"] else cut["end"] if cut["end"] is not None else " " * (" " in cut[0])


def _as_error_if_one(cell: str) -> str:
    """For a cell that holds only text: one in a CSV file, or a result that was pasted as a value."""
    text = cell.strip()
    if type(cell) is not str or len(text) > 30:
        return cell
    if _ERROR.fullmatch(text):
        return Uncomputed(text)
    if _LIKE_AN_ERROR.fullmatch(upper := text.upper()) and (text == upper or text[0] != "#"):
        message = f"`{text}` may be a spreadsheet's message rather than the cell's value"
        return Doubtful.of(cell, message, "if so, widen the column or correct the formula, and save again")
    return cell
