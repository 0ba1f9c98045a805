"""Reads an OpenDocument spreadsheet into Grids. The file already holds each cell's text as shown."""

import re
from collections.abc import Collection

from cardwright.model import limits
from cardwright.model.places import column_number
from cardwright.read.tables.formats.grid import (
    Grid,
    Numeral,
    Row,
    SheetPicture,
    Uncomputed,
    is_empty,
    row_under,
    without_struck,
)
from cardwright.read.tables.formats.workbook import Archive, Attributes

_CELLS = ("table:table-cell", "table:covered-table-cell")
_SPACES = {"text:s": " ", "text:tab": "\t", "text:line-break": "\n"}
_STRIKES = ("style:text-line-through-style", "style:text-line-through-type")
_FIRST_CELL = re.compile(r"\.([A-Z]{1,3})([0-9]+)(:.*)?$")
_LENGTH = re.compile(r"(-?[0-9]*\.?[0-9]+)(cm|mm|in|pt)")
_POINTS = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1}


def read_ods(archive: Archive, only: Collection[str]) -> list[Grid]:
    styles = _Styles()
    if "styles.xml" in archive:
        archive.parse("styles.xml", styles.start, styles.end)
    content = _Content(archive, only, styles)
    archive.parse("content.xml", content.start, content.end, content.text)
    for grid in archive.grids:
        grid.fill_merged()
    return archive.grids


class _Styles:
    """Collects the style properties that matter to a card, by the name of their style."""

    _KEPT = ("table:display", *_STRIKES, "style:row-height", "fo:clip", "style:mirror")

    def __init__(self) -> None:
        self._styles: dict[str, Attributes] = {}
        self._open: Attributes | None = None

    def start(self, tag: str, has: Attributes) -> None:
        if tag == "style:style":
            self._open = self._styles[has.get("style:name", "")] = {
                "parent": has.get("style:parent-style-name", "")
            }

            self._styles.setdefault(has.get("style:display-name", ""), self._open)
        elif self._open is not None:
            self._open |= {name: has[name] for name in self._KEPT if name in has}

    def end(self, tag: str) -> None:
        if tag == "style:style":
            self._open = None

    def get(self, style: str | None, name: str) -> str:
        for _ in range(limits.NESTING):
            if not style or style not in self._styles:
                break
            if name in self._styles[style]:
                return self._styles[style][name]
            style = self._styles[style]["parent"]
        return ""

    def is_struck(self, style: str | None) -> bool | None:
        """None if the style does not say."""
        lines = {self.get(style, name) for name in _STRIKES} - {""}
        return "none" not in lines if lines else None


class _Content:
    """Builds Grids from the XML parser's events for `content.xml`."""

    def __init__(self, archive: Archive, only: Collection[str], styles: _Styles) -> None:
        self.archive, self.only, self.styles = archive, only, styles
        self.grid = Grid(archive.path)
        self.row, self.column = Row(1, []), 0
        self.row_has: Attributes = {}
        self.column_styles: list[str | None] = []
        self.cell: Attributes | None = None
        self.frame: Attributes | None = None
        self.pieces: list[tuple[str, bool | None]] = []  # each with whether its own style strikes it
        self.spans: list[bool | None] = [None]
        self.spaces = 0
        self.in_paragraph = False
        self.skipping = 0  # how deep we are in a comment, a drawing, or a sheet that is not wanted
        self.is_wanted = True
        self.conditional: re.Match[str] | None = None  # where the current conditional format starts

    def start(self, tag: str, has: Attributes) -> None:
        if self.skipping or tag.startswith(("office:annotation", "draw:", "text:ruby-text", "table:dde")):
            self.skipping += 1
            if tag == "draw:frame":
                self.frame = has
            elif tag == "draw:image" and self.frame is not None and self.is_wanted:
                self.add_picture(self.frame, has.get("xlink:href", ""))
                self.frame = None  # any other image of the frame is a stand-in for this one
            elif tag == "draw:object":
                self.frame = None  # its image only previews a chart
        elif tag in _CELLS:
            self.cell, self.pieces = has, []
        elif tag == "text:p":
            self.in_paragraph = True
            self.pieces.append(("\n", False))
        elif tag == "text:span":
            own = self.styles.is_struck(has.get("text:style-name"))
            self.spans.append(self.spans[-1] if own is None else own)
        elif tag in _SPACES:
            count = min(_count(has, "text:c"), limits.FIELD_CHARACTERS + 1)
            self.spaces += count
            if self.spaces > limits.UNPACKED_WORKBOOK_BYTES:
                raise ValueError("too many spaces")
            self.text(_SPACES[tag] * count)
        elif tag == "table:table-row":
            self.row_has, self.column = has, 0
        elif tag == "table:table-column":
            repeats = min(
                _count(has, "table:number-columns-repeated"), limits.COLUMNS - len(self.column_styles)
            )
            self.column_styles += [has.get("table:default-cell-style-name")] * repeats
        elif tag == "calcext:conditional-format":
            self.conditional = _FIRST_CELL.search(has.get("calcext:target-range-address", "")[:200])
        elif tag == "calcext:condition":
            if self.conditional and self.styles.is_struck(has.get("calcext:apply-style-name")):
                self.grid.doubt_conditional(int(self.conditional[2]), column_number(self.conditional[1]) - 1)
        elif tag == "table:table":
            hidden = self.styles.get(has.get("table:style-name"), "table:display") == "false"
            self.grid = self.archive.new_grid(has.get("table:name", "Sheet"), hidden=hidden)
            self.row, self.column_styles = Row(1, []), []
            self.is_wanted = not self.only or self.grid.name.casefold() in self.only
            self.skipping = int(not self.is_wanted)
        else:
            self.styles.start(tag, has)

    def text(self, piece: str) -> None:
        if self.in_paragraph and not self.skipping:
            self.pieces.append((piece, self.spans[-1]))

    def end(self, tag: str) -> None:
        if self.skipping:
            self.skipping -= 1
        elif tag == "text:p":
            self.in_paragraph = False
        elif tag == "text:span":
            self.spans.pop()
        elif tag in _CELLS:
            self.end_cell(self.cell or {})
            self.cell = None
        elif tag == "table:table-row":
            self.end_row()
        else:
            self.styles.end(tag)

    def add_picture(self, frame: Attributes, path: str) -> None:
        row = 0
        if self.cell is not None:
            row_height = _points(self.styles.get(self.row_has.get("table:style-name"), "style:row-height"))
            top, height = _points(frame.get("svg:y", "")), _points(frame.get("svg:height", ""))
            row = row_under(self.row.number, row_height or height, top, height)
        style = frame.get("draw:style-name")
        is_edited = (
            "draw:transform" in frame
            or self.styles.get(style, "style:mirror") not in ("", "none")
            or bool(re.search("[1-9]", self.styles.get(style, "fo:clip")))
        )
        self.grid.pictures.append(
            SheetPicture(self.archive.picture(path), row, self.column * bool(row), is_edited)
        )

    def end_cell(self, cell: Attributes) -> None:
        value, repeats = self.value(cell), _count(cell, "table:number-columns-repeated")
        if not is_empty(value):
            if self.column + repeats > limits.COLUMNS:
                raise self.grid.too_wide(self.row, self.column + repeats - 1)
            columns = range(self.column, self.column + repeats)
            struck = {column: self.is_struck(cell, column) for column in columns}
            values = {is_struck: self.unless_struck(value, is_struck) for is_struck in set(struck.values())}
            for column in columns:
                self.row.put(column, values[struck[column]])
        height, width = (
            _count(cell, "table:number-rows-spanned"),
            _count(cell, "table:number-columns-spanned"),
        )
        if height * width > 1:
            self.grid.merges[self.row.number, self.column] = (
                self.row.number + height - 1,
                self.column + width - 1,
            )
        self.column += repeats

    def is_struck(self, cell: Attributes, column: int) -> bool:
        style = cell.get("table:style-name") or self.row_has.get("table:default-cell-style-name")
        if not style and column < len(self.column_styles):
            style = self.column_styles[column]
        return bool(self.styles.is_struck(style))

    def unless_struck(self, value: str, is_struck: bool) -> str:
        if len(value) > limits.FIELD_CHARACTERS or not (is_struck or any(own for _, own in self.pieces)):
            return value
        pieces = self.pieces[1:] or [(value, None)]
        return without_struck((text, is_struck if own is None else own) for text, own in pieces)

    def end_row(self) -> None:
        number, cells, _ = self.row
        repeats = _count(self.row_has, "table:number-rows-repeated")
        hidden = self.row_has.get("table:visibility", "visible") != "visible"
        for repeat in range(repeats if cells else 0):
            self.grid.add(Row(number + repeat, cells.copy()), hidden=hidden)
            if not self.grid.rows or self.grid.rows[-1].number < number:
                break  # it shows nothing
        self.row = Row(number + repeats, [])

    def value(self, cell: Attributes) -> str:
        text, kind = "".join(piece for piece, _ in self.pieces)[1:], cell.get("office:value-type")
        if cell.get("calcext:value-type") == "error":
            return Uncomputed(text)
        if kind == "boolean":
            return cell.get("office:boolean-value", text)
        # LibreOffice saves no text for a value that its format hides; a script may save none at all.
        is_as_shown = bool(self.pieces) or "calcext:value-type" in cell
        if (number := cell.get("office:value")) and number != text:
            return Numeral.of(text if is_as_shown else f"{float(number):.15g}", float(number))
        if "table:formula" in cell and not self.pieces and not kind:
            return Uncomputed("=")
        return text if is_as_shown else cell.get("office:string-value") or cell.get("office:date-value", "")


def _count(has: Attributes, name: str) -> int:
    return min(max(int(has[name]), 1), 2**24) if name in has else 1


def _points(length: str) -> float:
    found = _LENGTH.fullmatch(length)
    return float(found[1]) * _POINTS[found[2]] if found else 0
