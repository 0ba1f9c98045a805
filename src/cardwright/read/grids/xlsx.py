"""An Excel workbook's sheets, each cell as it shows."""

import posixpath
import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection
from typing import NamedTuple

from cardwright.files.reading import with_plain_line_ends
from cardwright.model import limits
from cardwright.model.places import column_number
from cardwright.read.grids.archive import Archive, Attributes, LocalNames
from cardwright.read.grids.grid import Grid, Numeral, Row, Uncomputed
from cardwright.read.grids.number_formats import BUILT_IN, shown

_ESCAPED = re.compile(r"_x(00[01][0-9A-Fa-f]|005[Ff])_")
_RANGE = re.compile(r"([A-Z]{1,3})(\d+):[A-Z]{1,3}(\d+)")


class _Shared(NamedTuple):
    strings: list[str]
    formats: list[str]
    from_1904: bool
    asks_to_recalculate: bool


def read_xlsx(archive: Archive, only: Collection[str]) -> list[Grid]:
    book = next((path for kind, path in _links(archive, "").values() if kind == "officeDocument"), "")
    links, tags = _links(archive, book), archive.tags(book)
    parts = {kind: path for kind, path in links.values() if path in archive}
    strings = _Texts()
    if "sharedStrings" in parts:
        archive.parse(parts["sharedStrings"], strings.start, strings.end, strings.text)
    shared = _Shared(
        strings.strings,
        _formats(archive.tags(parts["styles"])) if "styles" in parts else [],
        any(tag == "workbookPr" and has.get("date1904") in ("1", "true") for tag, has in tags),
        any(tag == "calcPr" and has.get("fullCalcOnLoad") in ("1", "true") for tag, has in tags),
    )
    for sheet in (has for tag, has in tags if tag == "sheet"):
        kind, path = links.get(sheet.get("id", ""), ("", ""))
        if kind == "worksheet":
            grid = archive.new_grid(sheet["name"], hidden=sheet.get("state", "visible") != "visible")
            if not only or grid.name.casefold() in only:
                cells = _Cells(grid, shared)
                archive.parse(path, cells.start, cells.end, cells.text)
                cells.finish()
    return archive.grids


def _links(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """The kind and path of each part that `part` refers to, by id."""
    folder, name = posixpath.split(part)
    return {
        link["Id"]: (
            link["Type"].rpartition("/")[2],
            posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
        )
        for tag, link in archive.tags(posixpath.join(folder, "_rels", f"{name}.rels"))
        if tag == "Relationship"
    }


def _formats(tags: list[tuple[str, Attributes]]) -> list[str]:
    """The number format of each cell style."""
    codes, styles, section = dict(BUILT_IN), [], ""
    for tag, has in tags:
        if tag in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
            section = tag
        elif (section, tag) == ("numFmts", "numFmt"):
            codes[int(has["numFmtId"])] = has.get("formatCode", "")
        elif (section, tag) == ("cellXfs", "xf"):
            styles.append(int(has.get("numFmtId", 0)))
    return [codes.get(style, "") for style in styles]


class _Texts:
    """Gathers the pieces of a text, without its phonetic guides."""

    def __init__(self) -> None:
        self.local = LocalNames()
        self.strings: list[str] = []
        self.pieces: list[str] = []
        self.listening = self.phonetic = False

    def start(self, tag: str, _: Attributes) -> None:
        name = self.local[tag]
        self.listening = name in ("t", "v") and not self.phonetic
        self.phonetic |= name == "rPh"

    def text(self, piece: str) -> None:
        if self.listening:
            self.pieces.append(piece)

    def end(self, tag: str) -> None:
        name = self.local[tag]
        self.listening = False
        if name == "si":
            self.strings.append(self.taken())
        elif name == "rPh":
            self.phonetic = False

    def taken(self) -> str:
        text, self.pieces = "".join(self.pieces), []
        if "_x" in text:
            text = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text)
        return with_plain_line_ends(text)


class _Cells(_Texts):
    def __init__(self, grid: Grid, shared: _Shared) -> None:
        super().__init__()
        self.grid, self.shared = grid, shared
        self.row = Row(0, [])
        self.column = 0
        self.cell: Attributes = {}
        self.has_formula = False
        self.merged = 0
        self.zeros: list[tuple[Row, int]] | None = [] if shared.asks_to_recalculate else None

    def start(self, tag: str, has: Attributes) -> None:
        name = self.local[tag]
        if name == "c":
            self.cell, self.has_formula = has, False
            letters = has.get("r", "").rstrip("0123456789")[:4]
            self.column = column_number(letters) if letters.isalpha() else self.column + 1
        elif name == "row":
            self.row, self.column = Row(max(int(has.get("r", 0)), self.row.number + 1), []), 0
        elif name == "f":
            self.has_formula = True
        elif name == "mergeCell":
            self.fill_down(has["ref"])
        else:
            super().start(tag, has)

    def end(self, tag: str) -> None:
        name = self.local[tag]
        if name == "row":
            self.grid.add(self.row)
        elif name != "c":
            super().end(tag)
        elif (self.pieces or self.has_formula) and (value := self.value()).strip():
            self.put(self.row, self.column - 1, value)

    def value(self) -> str:
        text, kind = self.taken(), self.cell.get("t", "n")
        if self.has_formula and self.zeros is not None:
            if text == "0":
                self.zeros.append((self.row, self.column - 1))
            else:
                self.zeros = None
        if kind == "e" or (not text and kind != "str"):
            return Uncomputed(text or "=")
        if kind == "s":
            return self.shared.strings[int(text)]
        if kind == "b":
            return "true" if text in ("1", "true") else "false"
        if kind != "n":
            return text
        style, formats = int(self.cell.get("s", 0)), self.shared.formats
        code = formats[style] if style < len(formats) else ""
        if code in ("", "General") and text.isdigit():
            return text
        return Numeral.of(shown(float(text), code, from_1904=self.shared.from_1904), float(text))

    def finish(self) -> None:
        """A script that cannot calculate, as with XlsxWriter, saves 0 as the result of every formula."""
        for row, column in self.zeros or ():
            self.put(row, column, Uncomputed("="))

    def put(self, row: Row, column: int, value: str) -> None:
        if column >= limits.COLUMNS:
            raise self.grid.too_wide(row, column)
        row.cells.extend([""] * (column + 1 - len(row.cells)))
        row.cells[column] = value

    def fill_down(self, merged: str) -> None:
        """A cell that is merged over several rows belongs to each of them."""
        if not (corners := _RANGE.fullmatch(merged)):
            return
        rows, column = self.grid.rows, column_number(corners[1]) - 1
        first = bisect_left(rows, int(corners[2]), key=lambda row: row.number)
        last = bisect_right(rows, int(corners[3]), key=lambda row: row.number)
        self.merged += (last - first) * (column + 1)
        if self.merged > 20 * limits.CELLS:
            raise ValueError("merged cells overlap")
        if first < last and rows[first].number == int(corners[2]) and (value := rows[first].cell(column)):
            for row in rows[first + 1 : last]:
                self.put(row, column, value)
