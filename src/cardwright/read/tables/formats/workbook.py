"""Unpacks and parses the XML files inside a workbook, within limits on their total size."""

import io
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NoReturn
from xml.etree import ElementTree
from xml.parsers import expat

from cardwright.files.workbook_pictures import SAFE_PACKING, picture_key
from cardwright.model import limits
from cardwright.model.diagnostics import TOO_LARGE
from cardwright.model.places import Span
from cardwright.read.tables.formats.grid import Grid, GridError

Attributes = dict[str, str]

_MOST_TAGS = 4 * limits.CELLS
_MOST_TAGS_AT_ONCE = limits.CELLS // 2
# Excel's "Strict Open XML" differs in its namespaces, of which openpyxl knows only the usual ones.
_STRICT = {
    f"http://purl.oclc.org/ooxml/{family}/{name}": f"http://schemas.openxmlformats.org/{family}/2006/{name}"
    for family, name in (
        ("spreadsheetml", "main"),
        ("officeDocument", "relationships"),
        ("drawingml", "main"),
        ("drawingml", "spreadsheetDrawing"),
    )
}


class _RootReachedError(Exception):
    """Raised to stop the XML parser at the root element."""


class Archive:
    """A workbook's ZIP file. It counts the bytes, tags and cells read, and refuses too many."""

    def __init__(self, path: Path, zipped: zipfile.ZipFile) -> None:
        self.path, self._zipped = path, zipped
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in zipped.infolist()}
        self._bytes = self._tags = 0
        self.grids: list[Grid] = []
        self._earlier_cells = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def new_grid(self, name: str, *, hidden: bool) -> Grid:
        self._earlier_cells += self.grids[-1].size if self.grids else 0
        if self._earlier_cells > limits.CELLS:
            self._refuse(f"has more than {limits.CELLS:,} cells")
        self.grids.append(Grid(self.path, name, hidden))
        return self.grids[-1]

    def parse(
        self,
        name: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
        parser.Parse(self._unpacked(name), True)

    def read(self, name: str) -> bytes:
        """A file that is small enough to be parsed whole."""
        data = self._unpacked(name)
        if data.count(b"<") > _MOST_TAGS_AT_ONCE:
            self._refuse("has too many styles, sheets or drawings")
        return data

    def tree(self, name: str) -> ElementTree.Element:
        return ElementTree.fromstring(self.read(name))

    def elements(self, name: str, *tags: str) -> Iterator[ElementTree.Element]:
        """Those of a large file that have one of the tags. Each is emptied when the next is asked for."""
        wanted, size = None, 0
        for event, element in ElementTree.iterparse(io.BytesIO(self._unpacked(name)), ("start", "end")):
            if event == "start":
                size += 1
                if size > _MOST_TAGS_AT_ONCE:
                    self._refuse("has too many cells in one row")
                if wanted is None and element.tag in tags:
                    wanted = element
            elif wanted is None or element is wanted:
                if wanted is not None:
                    yield element
                element.clear()
                wanted, size = None, 0

    def picture(self, name: str) -> str:
        """Its key, or nothing if the workbook does not hold it."""
        return picture_key(self._parts[name.lower()]) if name in self else ""

    def _unpacked(self, name: str) -> bytes:
        part = self._parts[name.lower()]
        if part.compress_type not in SAFE_PACKING:
            raise zipfile.BadZipFile
        self._bytes += part.file_size
        if self._bytes > limits.UNPACKED_WORKBOOK_BYTES:
            self._refuse(f"unpacks to more than {limits.UNPACKED_WORKBOOK_BYTES // 10**6} MB")
        with self._zipped.open(part) as packed:
            data = packed.read(part.file_size)
        self._tags += data.count(b"<")
        if self._tags > _MOST_TAGS:
            self._refuse(f"has more than {limits.CELLS:,} cells")
        _refuse_entities(data)
        for strict, usual in _STRICT.items():
            data = data.replace(strict.encode(), usual.encode())
        return data

    def _refuse(self, fault: str) -> NoReturn:
        hint = "copy the cards alone into a new workbook"
        raise GridError(Span(self.path), f"this workbook {fault}", hint, id=TOO_LARGE)


def _refuse_entities(xml: bytes) -> None:
    """They can only be declared in a document type, which comes before the first element."""

    def refuse(*_: object) -> None:
        raise expat.ExpatError

    def stop(*_: object) -> None:
        raise _RootReachedError

    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler, parser.StartElementHandler = refuse, stop
    with suppress(_RootReachedError):
        parser.Parse(xml, True)
