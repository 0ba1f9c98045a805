"""Frames to pixels, by way of the same PDF that would be printed."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from io import BytesIO
from threading import Lock

import pypdfium2
from PIL import Image

from cardwright.model import limits
from cardwright.model.diagnostics import UsageError
from cardwright.model.frame import WHITE, Frame, Group, Shape
from cardwright.model.geometry import rectangle, scaling, translation
from cardwright.model.sheets import Printout
from cardwright.model.units import Box, Size
from cardwright.write.hairlines import Hairlines
from cardwright.write.pdf import pdf_bytes

# Frames that go in one PDF share the cost of embedding its fonts.
_BATCH = 200
_pdfium = Lock()  # it is not thread-safe, even across documents


def images(frames: Sequence[Frame], dpi: float, bleed: float = 0) -> Iterator[Image.Image]:
    """Each frame on white, with `bleed` points more on every side, to the nearest whole pixel.

    They are RGB; but without bleed, a frame that has a `cut` is RGBA, and transparent outside it.
    """
    for first in range(0, len(frames), _BATCH):
        batch = frames[first : first + _BATCH]
        hairlines = Hairlines()
        pages = tuple(hairlines.corrected(_in_pixels(frame, dpi, bleed)) for frame in batch)
        with _pdfium:
            document = pypdfium2.PdfDocument(pdf_bytes(Printout(pages), "", "und"))
        try:
            for number, frame in enumerate(batch):
                yield _rendered(document, number, opaque=bool(bleed or not frame.cut))
        finally:
            with _pdfium:
                document.close()


def as_png(image: Image.Image, dpi: float) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()


def _in_pixels(frame: Frame, dpi: float, bleed: float) -> Frame:
    """A page of one point a pixel, so that no part-covered row is left along an edge."""
    whole = Size(frame.size.width + 2 * bleed, frame.size.height + 2 * bleed)
    width, height = (max(1, round(side * dpi / 72)) for side in whole)
    if width * height > limits.PIXELS:
        raise UsageError(f"a picture of {width:,} × {height:,} pixels is too large. Use a lower resolution.")
    transform = translation(bleed, bleed).then(scaling(width / whole.width, height / whole.height))
    if bleed or not frame.cut:
        return Frame(Size(width, height), (Group(frame.items, transform),))
    paper = Shape(rectangle(Box(0, 0, *frame.size)), WHITE)
    return Frame(Size(width, height), (Group((paper, *frame.items), transform, frame.cut),))


def _rendered(document: pypdfium2.PdfDocument, number: int, opaque: bool) -> Image.Image:
    with _pdfium, closing(document[number]) as page:
        ground = (255, 255, 255, 255 if opaque else 0)
        with closing(page.render(fill_color=ground, rev_byteorder=True)) as bitmap:
            image: Image.Image = bitmap.to_pil().convert("RGB" if opaque else "RGBA")
    return image
