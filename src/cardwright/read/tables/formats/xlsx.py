"""Reads an Excel workbook into Grids: each cell's text as shown, and the pictures.

openpyxl is given one part of the file at a time. Its `load_workbook` would make an object for every cell of a
merged range before any limit could refuse it, and fails on filters and styles that mean nothing to a card.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from openpyxl.cell.text import Text
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.styles.fonts import Font
from openpyxl.styles.numbers import NumberFormatList
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, to_excel
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import REL_NS, SHEET_MAIN_NS

from cardwright.files.decoding import with_plain_line_ends
from cardwright.model import limits
from cardwright.read.tables.formats.grid import (
    Grid,
    Row,
    SheetPicture,
    Uncomputed,
    is_empty,
    row_under,
    without_struck,
)
from cardwright.read.tables.formats.number_formats import BUILT_IN, shown_number, shown_text
from cardwright.read.tables.formats.workbook import Archive

_STRING, _TEXT, _INLINE, _ROW, _CELL, _FORMULA, _MERGE, _DEFAULTS, _CONDITIONAL = (
    f"{{{SHEET_MAIN_NS}}}{name}"
    for name in ("si", "t", "is", "row", "c", "f", "mergeCell", "sheetFormatPr", "conditionalFormatting")
)
_ESCAPED = re.compile(r"_x(00[01][0-9A-Fa-f]|005[Ff])_")
_TRUE = ("1", "true")

_ROWS_MEASURED = 3  # enough to tell which row a picture is on


class _Style(NamedTuple):
    """The parts of a cell's style that change its text."""

    number_format: str = ""
    is_struck: bool = False


class _RichText(NamedTuple):
    """A text with fonts of its own, as it reads in an ordinary cell and in a struck-through one."""

    plain: str
    struck: str


def read_xlsx(archive: Archive, only: Collection[str]) -> list[Grid]:
    path = next((link.path for link in _links_of(archive, "").values() if link.kind == "officeDocument"), "")
    links, root = _links_of(archive, path), archive.tree(path)
    book = _Book(archive, root, {link.kind: link.path for link in links.values() if link.path in archive})
    for sheet in root.iterfind("{*}sheets/{*}sheet"):
        link = links.get(sheet.get(f"{{{REL_NS}}}id", ""))
        if link and link.kind == "worksheet":
            grid = archive.new_grid(sheet.attrib["name"], hidden=sheet.get("state", "visible") != "visible")
            if not only or grid.name.casefold() in only:
                _Sheet(book, grid).read(link.path)
    return archive.grids


class _Book:
    """The data that a workbook's sheets share. `parts` are the paths of its files, by their kind."""

    def __init__(self, archive: Archive, root: Element, parts: dict[str, str]) -> None:
        self.archive = archive
        from_1904 = any(each.get("date1904") in _TRUE for each in root.iterfind("{*}workbookPr"))
        self.epoch = MAC_EPOCH if from_1904 else WINDOWS_EPOCH
        self.asks_to_recalculate = any(
            each.get("fullCalcOnLoad") in _TRUE for each in root.iterfind("{*}calcPr")
        )
        strings = archive.elements(parts["sharedStrings"], _STRING) if "sharedStrings" in parts else ()
        self.strings = [_text(string) for string in strings]
        styles = archive.tree(parts["styles"]) if "styles" in parts else Element("none")
        self.styles = _styles(styles)
        # The styles of conditional formats that change what a cell says.
        self.rewording_styles = {
            str(at)
            for at, style in enumerate(styles.iterfind("{*}dxfs/{*}dxf"))
            if any(map(_is_struck, style.iterfind("{*}font")))
            or any(each.get("formatCode") != "General" for each in style.iterfind("{*}numFmt"))
        }
        self.pictures = _pictures_in_cells(archive, parts)


def _styles(root: Element) -> dict[int, _Style]:
    codes = dict(BUILT_IN)
    for formats in root.iterfind("{*}numFmts"):
        own = _parsed(NumberFormatList, formats)
        codes |= {each.numFmtId: each.formatCode for each in own.numFmt}
    struck = {at for at, font in enumerate(root.iterfind("{*}fonts/{*}font")) if _is_struck(font)}
    return {
        at: _Style(codes.get(int(style.get("numFmtId", 0)), ""), int(style.get("fontId", 0)) in struck)
        for at, style in enumerate(root.iterfind("{*}cellXfs/{*}xf"))
    }


def _is_struck(font: Element) -> bool:
    font[:] = font.findall("{*}strike")  # openpyxl refuses families and colours that some programs write
    return bool(_parsed(Font, font).strike)


def _text(string: Element) -> str | _RichText:
    if len(string) == 1 and string[0].tag == _TEXT:
        return _unescaped(string[0].text)
    for font in string.iterfind("{*}r/{*}rPr"):
        font[:] = font.findall("{*}strike")
    whole = _parsed(Text, string)
    runs = [(_unescaped(whole.t), None), *((_unescaped(run.t), run.rPr) for run in whole.r)]
    return _RichText(
        *(
            without_struck((text, bool(font.strike) if font else in_struck_cell) for text, font in runs)
            for in_struck_cell in (False, True)
        )
    )


def _unescaped(text: str | None) -> str:
    if text and "_x" in text:
        text = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text)
    return with_plain_line_ends(text or "")


class _Sheet:
    """Reads one worksheet into a Grid."""

    def __init__(self, book: _Book, grid: Grid) -> None:
        self.book, self.grid = book, grid
        self.parser: Any = WorkSheetParser(None, book.strings, data_only=True)  # type: ignore[arg-type]
        self.heights: dict[int, float] = {}
        # A script that cannot calculate, as with XlsxWriter, saves 0 as the result of every formula.
        self.zeros: list[tuple[Row, int]] | None = [] if book.asks_to_recalculate else None

    def read(self, path: str) -> None:
        usual_height = 15.0
        for element in self.book.archive.elements(path, _ROW, _MERGE, _DEFAULTS, _CONDITIONAL):
            if element.tag == _ROW:
                self.add_row(element)
            elif element.tag == _MERGE:
                left, top, right, bottom = range_boundaries(element.attrib["ref"])
                if left and top and right and bottom:
                    self.grid.merges[top, left - 1] = bottom, right - 1
            elif element.tag == _DEFAULTS:
                usual_height = float(element.get("defaultRowHeight", usual_height))
            elif any(rule.get("dxfId") in self.book.rewording_styles for rule in element):
                left, top, _, _ = range_boundaries(element.attrib["sqref"].split()[0])
                self.grid.doubt_conditional(top or 1, (left or 1) - 1)
        for row, column in self.zeros or ():
            row.put(column, Uncomputed("="))
        self.grid.fill_merged()
        self.grid.pictures += _floating_pictures(
            self.book.archive, path, lambda row: self.heights.get(row, usual_height)
        )

    def add_row(self, element: Element) -> None:
        parser = self.parser
        parser.row_counter = max(int(element.get("r", 0)), parser.row_counter + 1)
        parser.col_counter = 0
        row = Row(parser.row_counter, [])
        if "ht" in element.attrib:
            self.heights[row.number] = float(element.attrib["ht"])
        for cell in element.findall(_CELL):
            # An empty cell matters only where cells are counted, for want of an address.
            if (len(cell) or "r" not in cell.attrib) and not is_empty(value := self.shown(cell, row)):
                if parser.col_counter > limits.COLUMNS:
                    raise self.grid.too_wide(row, parser.col_counter - 1)
                row.put(parser.col_counter - 1, value)
        self.grid.add(row, hidden=element.get("hidden") in _TRUE or self.heights.get(row.number) == 0)

    def shown(self, element: Element, row: Row) -> str:
        if (inline := element.find(_INLINE)) is not None:
            element.remove(inline)
        cell = self.parser.parse_cell(element)
        value = cell["value"] if inline is None else _text(inline)
        if picture := self.book.pictures.get(element.get("vm", "")):
            self.grid.pictures.append(SheetPicture(picture, row.number, cell["column"] - 1, is_edited=False))
            return ""
        if element.find(_FORMULA) is not None:
            if value is None and element.get("t") != "str":
                return Uncomputed("=")
            if self.zeros is not None and value in (0, "0"):
                self.zeros.append((row, cell["column"] - 1))
            else:
                self.zeros = None
        if cell["data_type"] == "e":
            return Uncomputed(value or "=")
        if value is None or value == "":
            return ""
        code, is_struck = self.book.styles.get(cell["style_id"] or 0, _Style())
        if isinstance(value, _RichText):
            return shown_text(value.struck if is_struck else value.plain, code)
        if isinstance(value, str):
            text = shown_text(_unescaped(value) if element.get("t") == "str" else value, code)
        elif isinstance(value, bool):
            text = str(value).lower()
        else:
            if cell["data_type"] == "d":
                value = to_excel(value, self.book.epoch)  # type: ignore[no-untyped-call]
            text = shown_number(value, code, self.book.epoch)
        return without_struck([(text, True)]) if is_struck else text


def _floating_pictures(
    archive: Archive, sheet: str, height_of: Callable[[int], float]
) -> Iterator[SheetPicture]:
    """`height_of` gives a row's height in points."""
    for drawing in _links_of(archive, sheet).values():
        if drawing.kind != "drawing" or drawing.path not in archive:
            continue
        keys = _picture_keys(archive, drawing.path)
        for anchor in archive.tree(drawing.path):
            for picture in anchor.findall("{*}pic") + anchor.findall("{*}grpSp//{*}pic"):
                blips = picture.iterfind("{*}blipFill/{*}blip")
                key = next((keys.get(blip.get(f"{{{REL_NS}}}embed", ""), "") for blip in blips), "")
                yield SheetPicture(key, *_place(anchor, height_of), _is_edited(picture))


def _picture_keys(archive: Archive, part: str) -> dict[str, str]:
    return {id: archive.picture(link.path) for id, link in _links_of(archive, part).items()}


def _place(anchor: Element, height_of: Callable[[int], float]) -> tuple[int, int]:
    corners = [
        _parsed(AnchorMarker, corner) for corner in anchor.findall("{*}from") + anchor.findall("{*}to")
    ]
    if not corners:
        return 0, 0
    start, end = corners[0], corners[-1]
    row, top = start.row + 1, _points(start.rowOff)
    if (size := anchor.find("{*}ext")) is not None:
        height = _points(int(size.attrib["cy"]))
    else:
        crossed = range(row, min(end.row + 1, row + _ROWS_MEASURED))
        height = sum(map(height_of, crossed)) - top + _points(end.rowOff)
    return row_under(row, height_of(row), top, height), max(start.col, 0)


def _points(emu: int) -> float:
    return emu / 12_700


def _is_edited(picture: Element) -> bool:
    changes = picture.findall("{*}blipFill/{*}srcRect") + picture.findall("{*}spPr/{*}xfrm")
    return any(value not in ("0", "false") for change in changes for value in change.attrib.values())


def _pictures_in_cells(archive: Archive, parts: Mapping[str, str]) -> dict[str, str]:
    """The key of each, by the `vm` attribute of its cell. openpyxl reads such a cell as `#VALUE!`."""
    kinds = ("sheetMetadata", "rdRichValue", "rdRichValueStructure", "richValueRel")
    if not all(kind in parts for kind in kinds):
        return {}
    metadata, values, structures, relations = (archive.tree(parts[kind]) for kind in kinds)
    keys = _picture_keys(archive, parts["richValueRel"])
    types = [each.get("name") for each in metadata.iterfind("{*}metadataTypes/{*}metadataType")]
    blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk//{*}rvb")
    slots = [
        next((at for at, key in enumerate(structure) if key.get("n") == "_rvRel:LocalImageIdentifier"), None)
        for structure in structures
    ]
    found = {}
    for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
        if types[int(record.attrib["t"]) - 1] == "XLRICHVALUE":
            value = values[int(blocks[int(record.attrib["v"])].attrib["i"])]
            if (slot := slots[int(value.attrib["s"])]) is not None:
                found[str(number)] = keys[relations[int(value[slot].text or "")].attrib[f"{{{REL_NS}}}id"]]
    return found


class Link(NamedTuple):
    """A reference from one file of a workbook to another."""

    kind: str
    path: str


def _links_of(archive: Archive, part: str) -> dict[str, Link]:
    """The files that `part` refers to, by id."""
    listing = get_rels_path(part)  # type: ignore[no-untyped-call]
    links: Any = get_dependents(archive, listing) if listing in archive else ()  # type: ignore[arg-type]
    return {link.Id: Link(link.Type.rpartition("/")[2], link.Target) for link in links}


def _parsed(kind: Any, element: Element) -> Any:
    """`kind` is a class of openpyxl, whose type stubs refuse the standard library's elements."""
    return kind.from_tree(element)
