"""Measures finished PDFs with PDFium, in millimetres from the top left of the page."""

from contextlib import closing, contextmanager
from ctypes import c_double, c_float, c_int, c_uint
from functools import reduce
from typing import NamedTuple

import pypdfium2
from PIL import ImageChops, ImageFilter
from pypdfium2 import raw

MM = 72 / 25.4
# Where the first of nine poker cards lies on A4: (210 - 3 × 63.5) / 2 and (297 - 3 × 88.9) / 2.
LEFT, TOP = 9.75, 15.15


class Patch(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


class Letter(NamedTuple):
    """The bounds of its ink, and its baseline."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    baseline: float


@contextmanager
def _page(path, page=0):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        yield pdf[page]


def _patch(bounds, sheet):
    (left, bottom, right, top), height = bounds, sheet.get_height()
    return Patch(left / MM, (height - top) / MM, right / MM, (height - bottom) / MM)


def page_sizes(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [tuple(round(side / MM, 2) for side in pdf.get_page_size(at)) for at in range(len(pdf))]


def page_texts(path):
    """Each page's text, with any run of spaces or line ends as one space."""
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pdf]


def text_between(path, left, right):
    """The text in an upright strip of the first page."""
    with _page(path) as sheet:
        text = sheet.get_textpage().get_text_bounded(left * MM, 0, right * MM, sheet.get_height())
        return " ".join(text.split())


def letters(path):
    """Those of the first page, spaces included."""
    found = []
    with _page(path) as sheet:
        text = sheet.get_textpage()
        for at in range(text.count_chars()):
            x, y = c_double(), c_double()
            raw.FPDFText_GetCharOrigin(text, at, x, y)
            ink, baseline = _patch(text.get_charbox(at), sheet), (sheet.get_height() - y.value) / MM
            found.append(Letter(chr(raw.FPDFText_GetUnicode(text, at)), *ink, baseline))
    return found


def place_of(path, word, loose=False):
    """The bounds of a word's first letter on the first page: of its ink, or if `loose` of its type."""
    with _page(path) as sheet:
        text = sheet.get_textpage()
        return _patch(text.get_charbox(text.search(word).get_next()[0], loose=loose), sheet)


def text_runs(path, page=0):
    """The words of each text object, and its bounds."""
    with _page(path, page) as sheet:
        runs = sheet.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT], textpage=sheet.get_textpage())
        return [(run.extract().strip(), _patch(run.get_bounds(), sheet)) for run in runs]


def strokes(path, points, page=0):
    """The bounds of each path whose line is so many points thick."""
    found = []
    with _page(path, page) as sheet:
        for shape in sheet.get_objects(filter=[raw.FPDF_PAGEOBJ_PATH]):
            width = c_float()
            raw.FPDFPageObj_GetStrokeWidth(shape, width)
            if round(width.value, 3) == points:
                found.append(_patch(shape.get_bounds(), sheet))
    return found


def filled_patches(path, page=0):
    """The bounds of each filled path that has no outline, by its colour as `#rrggbb`."""
    patches = {}
    with _page(path, page) as sheet:
        for shape in sheet.get_objects(filter=[raw.FPDF_PAGEOBJ_PATH], max_depth=1):
            fill, stroke = c_int(), c_int()
            raw.FPDFPath_GetDrawMode(shape, fill, stroke)
            if fill.value and not stroke.value:
                parts = [c_uint() for _ in range(4)]
                raw.FPDFPageObj_GetFillColor(shape, *parts)
                colour = "#" + bytes(part.value for part in parts[:3]).hex()
                patches.setdefault(colour, []).append(_patch(shape.get_bounds(), sheet))
    return patches


def image_sizes(path):
    """In pixels, for each image of the first page."""
    with _page(path) as sheet:
        return [image.get_px_size() for image in sheet.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE])]


def picture(path, page=0, dots_a_mm=4):
    with _page(path, page) as sheet:
        return sheet.render(scale=dots_a_mm / MM).to_pil().convert("RGB")


def bounds_of(path, rgb, within=1):
    """The bounds of all that has this colour on the first page, or one less than `within` from it."""
    bands = zip(picture(path, dots_a_mm=8).split(), rgb, strict=True)
    masks = [band.point([255 * (abs(level - aim) < within) for level in range(256)]) for band, aim in bands]
    return Patch(*(edge / 8 for edge in reduce(ImageChops.darker, masks).getbbox()))


def blurred_difference(one, other, radius=3):
    """Renderers smooth edges differently, which the blur hides."""
    return ImageChops.difference(*(each.filter(ImageFilter.BoxBlur(radius)) for each in (one, other)))


def colour_at(image, x, y, dots_a_mm=4):
    return "#" + bytes(image.getpixel((int(x * dots_a_mm), int(y * dots_a_mm)))).hex()
