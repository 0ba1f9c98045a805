"""The only module that touches reportlab: plain Python values in, a PDF file out.

It uses reportlab's document objects rather than its canvas, which would name an unembedded
Helvetica, and has no way to draw glyphs that were shaped elsewhere.
"""

import zlib
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any, BinaryIO

from reportlab.pdfbase import pdfdoc

from cardwright.model.phrases import language_tag
from cardwright.model.records import record

_MOST_WAITING = 128  # streams


@record
class PdfString:
    """A PDF string. A plain `str` is written as it is, like `/Name` or `true`."""

    value: str


class PdfFile:
    """A PDF file being written, to which objects, streams and pages are added.

    Streams go out as they come, so the whole file is never in memory.
    """

    def __init__(self, out: BinaryIO, title: str, language: str, viewer_preferences: dict[str, str]) -> None:
        self._document = pdfdoc.PDFDocument(invariant=True, pdfVersion=(1, 7), lang=language_tag(language))
        self._document.info = _object({"Title": PdfString(title), "Creator": PdfString("cardwright")})
        self._document.Catalog.ViewerPreferences = _object(viewer_preferences)
        self._document.Catalog.Outlines = None
        self._to_deflate: list[tuple[str, Any]] = []
        self._out, self._length = out, 0
        self._write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")  # the comment marks the file as binary

    def add(self, value: dict[str, Any]) -> Any:
        """Stores the dictionary once, and returns a reference to it."""
        return self._document.Reference(_object(value))

    def reserve(self) -> Any:
        """A reference to a dictionary that `fill` completes later, or that `add_stream` replaces."""
        return self.add({})

    def fill(self, reference: Any, value: dict[str, Any]) -> None:
        self._document.idToObject[reference.name].dict.update(_object(value).dict)

    def add_stream(self, entries: dict[str, Any], content: bytes, reserved: Any = None) -> Any:
        """The content will be deflated, unless `entries` name the filter that it already has."""
        reference = reserved or self.reserve()
        stream = pdfdoc.PDFStream(
            _object(entries | {"Filter": entries.get("Filter", "/FlateDecode")}), content
        )
        if "Filter" in entries:
            self._write_stream(reference.name, stream)
        else:
            self._to_deflate.append((reference.name, stream))
            if len(self._to_deflate) == _MOST_WAITING:
                self._write_waiting()
        return reference

    def set_output_intent(self, name: str, profile: bytes) -> None:
        """Embeds the CMYK profile of the press. `GTS_PDFX` is the kind of intent, not a claim."""
        intent = {
            "Type": "/OutputIntent",
            "S": "/GTS_PDFX",
            "OutputConditionIdentifier": PdfString("Custom"),
            "Info": PdfString(name),
            "DestOutputProfile": self.add_stream({"N": 4}, profile),
        }
        catalog = self._document.Catalog
        catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]  # the keys that reportlab writes
        catalog.OutputIntents = _object([intent])

    def add_page(self, entries: dict[str, Any]) -> None:
        parent = self._document.Reference(self._document.Pages)
        self._document.Pages.addPage(self.add({"Type": "/Page", "Parent": parent} | entries))

    def finish(self) -> None:
        """Writes all that is not a stream, and the table of where each object is."""
        self._write_waiting()
        document, names = self._document, list[str]()
        root, info = document.Reference(document.Catalog), document.Reference(document.info)
        while name := document.numberToId.get(len(names) + 1):  # writing one may add others
            names.append(name)
            if name not in document.idToOffset:
                self._write_object(name, document.idToObject[name])
        table = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, names)
        trailer = pdfdoc.PDFTrailer(self._length, len(names) + 1, Root=root, Info=info, ID=document.ID())
        self._write(table.format(document) + trailer.format(document))

    def _write_waiting(self) -> None:
        streams = [stream for _, stream in self._to_deflate]
        # zlib lets other threads run, so a second core takes every other stream.
        with ThreadPoolExecutor(1) as helper:
            its_half = helper.submit(_deflate, streams[1::2])
            _deflate(streams[::2])
            its_half.result()
        for name, stream in self._to_deflate:
            self._write_stream(name, stream)
        self._to_deflate.clear()

    def _write_stream(self, name: str, stream: Any) -> None:
        self._document.updateSignature(str(zlib.crc32(stream.content)))
        self._write_object(name, stream)

    def _write_object(self, name: str, value: Any) -> None:
        self._document.idToOffset[name] = self._length
        self._write(pdfdoc.PDFIndirectObject(name, value).format(self._document))

    def _write(self, data: bytes) -> None:
        self._out.write(data)
        self._length += len(data)


def _deflate(streams: list[Any]) -> None:
    for stream in streams:
        stream.content = zlib.compress(stream.content)


def _object(value: Any) -> Any:
    if isinstance(value, dict):
        return pdfdoc.PDFDictionary({key: _object(part) for key, part in value.items()})
    if isinstance(value, list | tuple):
        if all(isinstance(part, int | float) for part in value):
            return _numbers(*value)
        return pdfdoc.PDFArray([_object(part) for part in value])
    return pdfdoc.PDFString(value.value) if isinstance(value, PdfString) else value


@lru_cache(maxsize=256)
def _numbers(*numbers: float) -> Any:
    """Written out once, as every page and every form has the same box."""
    return pdfdoc.PDFArray(numbers).format(None)
