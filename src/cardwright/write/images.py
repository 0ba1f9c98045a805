"""Draws Frames as pixels, by way of the same PDF that would be printed."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from io import BytesIO
from itertools import cycle, pairwise
from math import ceil, dist, hypot, pi, prod, sqrt
from operator import is_
from threading import Lock

import pypdfium2
from PIL import Image

from cardwright.model import limits
from cardwright.model.diagnostics import UsageError
from cardwright.model.frame import WHITE, Frame, Group, Item, Shape, Stroke
from cardwright.model.geometry import (
    Outline,
    Point,
    between,
    flattened,
    hull,
    polyline,
    rectangle,
    scaling,
    subpaths,
    transformed,
    translation,
)
from cardwright.model.sheets import Printout
from cardwright.model.units import Box, Size
from cardwright.write.crops import Cropper, Crops
from cardwright.write.pdf import write_pdf
from cardwright.write.pdf.colors import RGB, Colors

# Frames that go in one PDF share the cost of embedding its fonts.
_BATCH = 200
_MOST_PIXELS_A_BATCH = 4_000_000  # of its pictures
_PIXELS_TO_SPARE = 1.4  # PDFium blurs a picture that it scales only a little
_pdfium = Lock()  # it is not thread-safe, even across documents

# In pixels. Snapping changes the weight of a wider rectangle little, and keeps its edges sharp.
_THIN_RECTANGLE = 8
# How far a cap reaches past the end of its line, in widths. A round one becomes a box of the same area.
_CAP_REACH = {"square": 0.5, "round": pi / 8}
_MOST_DASHES_A_PAGE = 50_000
_MOST_STEPS_A_CURVE = 24


def images(
    frames: Sequence[Frame], dpi: float, bleed: float = 0, colors: Colors = RGB
) -> Iterator[Image.Image]:
    """Each frame on white, with `bleed` points more on every side, to the nearest whole pixel.

    They are RGB; but without bleed, a frame that has a `cut` is RGBA, and transparent outside it.
    """
    is_opaque = (bool(bleed or not frame.cut) for frame in frames)
    for batch, crops in _batches(_in_pixels(frame, dpi, bleed) for frame in frames):
        pages = tuple(map(Hairlines().corrected, batch))
        with _pdfium:
            write_pdf(file := BytesIO(), Printout(pages), "", "und", colors, to_render=crops)
            document = pypdfium2.PdfDocument(file.getvalue())
        try:
            for number in range(len(batch)):
                yield _rendered(document, number, next(is_opaque))
        finally:
            with _pdfium:
                document.close()


def sheet_image(sheet: Frame) -> Image.Image:
    """For a frame of one point a pixel, whose items are groups side by side, each clipped to whole pixels.

    They are drawn apart, as PDFium would hold the pictures of them all at once.
    """
    cells: dict[tuple[int, int], Frame] = {}
    for cell in sheet.items:
        assert isinstance(cell, Group)
        x, y, width, height = map(round, hull(transformed(cell.clip or (), cell.transform)))
        cells[x, y] = Frame(Size(width, height), (Group((cell,), translation(-x, -y)),))
    whole = Image.new("RGB", (round(sheet.size.width), round(sheet.size.height)), "white")
    for corner, image in zip(cells, images([*cells.values()], 72), strict=True):
        whole.paste(image, corner)
    return whole


def _batches(pages: Iterable[Frame]) -> Iterator[tuple[list[Frame], Crops]]:
    """The pages of each PDF, with their crops. No page's pixels depend on the others in its batch."""
    cropper, batch, crops = Cropper(72 * _PIXELS_TO_SPARE, by_halves=True), list[Frame](), Crops()
    for page in pages:
        own = cropper.crops([page])
        pixels = sum(prod(crop.size) for crop in (crops | own).values())
        is_full = len(batch) == _BATCH or (pixels > _MOST_PIXELS_A_BATCH and own.keys() - crops.keys())
        if batch and (is_full or any(crops.get(key, crop) != crop for key, crop in own.items())):
            yield batch, crops
            batch, crops = [], {}
        batch.append(page)
        crops |= own
    if batch:
        yield batch, crops


def as_png(image: Image.Image, dpi: float) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()


def as_webp(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "WEBP", quality=82, method=1)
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


class Hairlines:
    """Turns thin strokes into filled shapes, which PDFium does not widen to a whole pixel.

    It remembers its work, so that cards go on sharing what they have in common.
    """

    def __init__(self) -> None:
        # The item is kept so that its id is not used again.
        self._known: dict[tuple[int, float], tuple[Item, Item]] = {}
        self._dashes = 0.0

    def corrected(self, page: Frame) -> Frame:
        """For a page of one point a pixel."""
        if self._dashes:  # each page counts all of its own, whichever pages came before
            self._known, self._dashes = {}, 0
        return replace(page, items=tuple(self._item(item, 1) for item in page.items))

    def _item(self, item: Item, scale: float) -> Item:
        if not isinstance(item, Shape | Group) or not scale:
            return item
        key = id(item), scale
        if key not in self._known:
            if isinstance(item, Shape):
                self._known[key] = item, _shape(self._affordable(item, scale), scale)
            else:
                self._known[key] = item, self._group(item, scale)
        return self._known[key][1]

    def _affordable(self, shape: Shape, scale: float) -> Shape:
        """Past a page's share of thin dashes, a dashed line becomes a solid one with as much ink."""
        stroke = shape.stroke
        if stroke is None or not any(stroke.dash) or abs(stroke.width) * scale >= 1:
            return shape
        pattern = _pattern(stroke)
        length = sum(sum(map(dist, points, points[1:])) for points in flattened(shape.outline))
        self._dashes += length / sum(pattern) * len(stroke.dash)
        if self._dashes < _MOST_DASHES_A_PAGE:
            return shape
        inked = (sum(pattern[::2]) + _reach(stroke) * len(pattern)) / sum(pattern)
        return shape._replace(stroke=stroke._replace(width=stroke.width * min(inked, 1), dash=()))

    def _group(self, group: Group, scale: float) -> Group:
        a, b, c, d = group.transform[:4]
        scale = float(f"{scale * min(hypot(a, b), hypot(c, d)):.3g}")
        items = tuple(self._item(item, scale) for item in group.items)
        return group if all(map(is_, items, group.items)) else replace(group, items=items)


def _shape(shape: Shape, scale: float) -> Item:
    outline, stroke = shape.outline, shape.stroke
    is_thin = stroke is not None and abs(stroke.width) * scale < 1
    if stroke and not is_thin:
        if stroke.cap != "butt":
            return shape
        # PDFium would give a pixel's length to a line that has none.
        lines = tuple(step for path in subpaths(outline) if any(hull(path)[2:]) for step in path)
        return shape if lines == outline else shape._replace(outline=lines)
    area = tuple(step for path in subpaths(outline) for step in _area(path, scale)) if shape.fill else ()
    if stroke is None:
        return shape if area == outline else shape._replace(outline=area)
    line = Shape(
        tuple(step for path in subpaths(outline) for step in _line(path, stroke, scale)), stroke.color
    )
    return Group((shape._replace(outline=area, stroke=None), line))


def _area(path: Outline, scale: float) -> Outline:
    """A subpath to fill: nothing if it is a mere line, and no longer a rectangle if it is a thin one."""
    if len(path) > 6 or any(verb == "curve" for verb, _ in path):
        return path
    (corners,) = flattened(path)
    x, y = corners[0]
    if all(abs((ax - x) * (by - y) - (ay - y) * (bx - x)) < 1e-9 for (ax, ay), (bx, by) in pairwise(corners)):
        return ()
    return _unsnapped(corners) if min(hull(path)[2:]) * scale < _THIN_RECTANGLE else path


def _unsnapped(corners: Sequence[Point]) -> Outline:
    """With one side written as a curve, PDFium does not take it for a rectangle."""
    start, _, *rest = polyline(*corners, closed=True)
    return (start, ("curve", (*corners[0], *corners[1], *corners[1])), *rest)


def _line(path: Outline, stroke: Stroke, scale: float) -> Outline:
    """A stroke as a box for each of its straight pieces. Joins under a pixel wide do not show."""
    if len(path) < 2:
        return ()
    steps = min(ceil(sqrt(max(hull(path)[2:]) * scale)) + 1, _MOST_STEPS_A_CURVE)
    (points,) = flattened(path, steps)
    runs = _dashes(points, _pattern(stroke)) if any(stroke.dash) else [points]
    return tuple(
        step for run in runs for box in _boxes(run, abs(stroke.width), _reach(stroke)) for step in box
    )


def _pattern(stroke: Stroke) -> list[float]:
    """Its dashes and gaps twice over, so that there are as many of each."""
    return [abs(length) for length in 2 * stroke.dash]


def _reach(stroke: Stroke) -> float:
    return _CAP_REACH.get(stroke.cap, 0) * abs(stroke.width)


def _dashes(points: Sequence[Point], pattern: Sequence[float]) -> Iterator[list[Point]]:
    lengths = cycle(pattern)
    run, left, is_inked = [points[0]], next(lengths), True
    for start, end in pairwise(points):
        while left < (length := dist(start, end)):
            start = between(start, end, left / length)
            if is_inked:
                yield [*run, start]
            run, left, is_inked = [start], next(lengths), not is_inked
        left -= length
        run.append(end)
    if is_inked:
        yield run


def _boxes(run: Sequence[Point], width: float, reach: float) -> Iterator[Outline]:
    pieces = [(start, end) for start, end in pairwise(run) if start != end]
    if not pieces and reach:  # a dot
        x, y = run[0]
        pieces, reach = [((x - reach, y), (x + reach, y))], 0
    for at, (start, end) in enumerate(pieces):
        length = dist(start, end)
        x, y = (start[1] - end[1]) * width / 2 / length, (end[0] - start[0]) * width / 2 / length
        ax, ay = between(start, end, -reach / length) if at == 0 else start
        bx, by = between(end, start, -reach / length) if at == len(pieces) - 1 else end
        yield _unsnapped([(ax + x, ay + y), (bx + x, by + y), (bx - x, by - y), (ax - x, ay - y)])
