"""Where a value stands in a user's file."""

from array import array
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

Step = str | int
Place = tuple[int, int, int]
"""A Span's line, column and length."""


class Cell(NamedTuple):
    """A place in a table. Rows and columns count from 1; row 0 is no cell at all."""

    sheet: str = ""
    row: int = 0
    column: int = 0
    heading: str = ""

    def __str__(self) -> str:
        sheet = f"sheet `{self.sheet}`, " if self.sheet else ""
        heading = f" `{self.heading}`" if self.heading else ""
        return f"{sheet}row {self.row}, column {column_letters(self.column)}{heading}"


def column_letters(number: int) -> str:
    """A for 1, AA for 27."""
    before, last = divmod(number - 1, 26)
    return (column_letters(before) if before > 0 else "") + chr(ord("A") + last)


def column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


class Span(NamedTuple):
    """A stretch of one line. Lines and columns count from 1; in a workbook they are the cell's."""

    file: Path
    line: int = 1
    column: int = 1
    length: int = 0
    cell: Cell = Cell()

    @property
    def is_in_translation(self) -> bool:
        return self.file.suffix.lower() == ".po"

    def described(self) -> str:
        """For a message about another place."""
        sheet = f", sheet `{self.cell.sheet}`," if self.cell.sheet else ""
        line = f"row {self.cell.row}" if self.cell.row else f"line {self.line}"
        return f"in {self.file.name}{sheet} on {line}"


class Origin(NamedTuple):
    """The places of a value and of everything inside it, nested as the value is."""

    span: Span
    key: Span | None = None
    parts: Mapping[Step, "Origin"] = {}

    def part(self, *path: Step) -> "Origin":
        """The origin at `path`, or the nearest one above it when the file has no such value."""
        origin = self
        for step in path:
            if step not in origin.parts:
                break
            origin = origin.parts[step]
        return origin

    def at(self, *path: Step) -> Span:
        """Where to point for the value at `path`: a list or mapping is pointed at by its key."""
        origin = self.part(*path)
        return origin.key if origin.parts and origin.key else origin.span

    def key_at(self, *path: Step) -> Span:
        origin = self.part(*path)
        return origin.key or origin.span


class PackedParts(Mapping[Step, Origin]):
    """The `parts` of a mapping's Origin, kept as numbers: few of a large file's places are ever asked for.

    `places` holds each value's Place and then its key's, in the order in which `numbered` counts the keys.
    `inner` has the parts of the values that are lists or mappings themselves.
    """

    __slots__ = ("_file", "_inner", "_numbered", "_places")

    def __init__(
        self,
        file: Path,
        numbered: Mapping[Step, int],
        places: list[int],
        inner: Mapping[Step, Mapping[Step, Origin]],
    ) -> None:
        self._file, self._numbered, self._places, self._inner = file, numbered, array("i", places), inner

    def __getitem__(self, key: Step) -> Origin:
        file, at = self._file, 6 * self._numbered[key]
        line, column, length, key_line, key_column, key_length = self._places[at : at + 6]
        key_span = Span(file, key_line, key_column, key_length)
        return Origin(Span(file, line, column, length), key_span, self._inner.get(key, {}))

    def __contains__(self, key: object) -> bool:
        return key in self._numbered

    def __iter__(self) -> Iterator[Step]:
        return iter(self._numbered)

    def __len__(self) -> int:
        return len(self._numbered)

    def __reduce__(self) -> tuple[object, ...]:
        return PackedParts, (self._file, self._numbered, self._places.tolist(), self._inner)
