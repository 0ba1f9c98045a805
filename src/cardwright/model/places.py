"""Where a value stands in a user's file."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

Step = str | int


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
