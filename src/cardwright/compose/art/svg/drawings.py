"""Drawings of SVG files: vectors where that is exact, and otherwise pixels from resvg."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from io import BytesIO
from math import ceil, log2

from cardwright.compose.art.drawing import Drawing
from cardwright.compose.art.svg.document import NotVectorError, ReadLink, SvgDocument, no_links
from cardwright.compose.art.svg.objects import bounds
from cardwright.compose.art.svg.vectors import draw_vectors
from cardwright.model import limits
from cardwright.model.diagnostics import InputError
from cardwright.model.frame import BLACK, WHITE, Color, Group, Item, Picture, Shape
from cardwright.model.geometry import hull, rectangle
from cardwright.model.units import Box, Size
from cardwright.text import values
from cardwright.typeset.library import Library

_COST_OF_PIXELS = 20_000
_MOST_PIXELS_A_SIDE = 4096
_PIXELS_TO_MEASURE = 2000


def draw_svg(data: bytes, color: Color, overrides: Mapping[str, str] = {}) -> Drawing:
    """For our own plain SVG, which may overrun its box. `overrides` replace attributes of the root."""
    document = SvgDocument(data, no_links)
    document.root.attrib.update(overrides)
    return Drawing(document.size, Group(draw_vectors(document, color), shared=True), takes_color=True)


class Svg:
    """An SVG file or, with `id`, one object of it. It keeps the drawings that were made of it."""

    def __init__(self, data: bytes, read_link: ReadLink, id: str = "") -> None:
        values.spend(len(data) // 100 if id else 0)  # each object reads the file again
        self._document = SvgDocument(data, read_link, id)
        # The box round an object leaves out the points of its lines' corners, which must still print.
        self._clipped = not self._document.needs_crop
        self._cost = len(data) // 20  # of drawing it again, in another colour
        self._takes_color = b"currentcolor" in data.replace(b"\0", b"").lower()
        if id and self._takes_color:
            styles = [
                *self._document.sheet.complex_rules,
                *map(self._document.sheet.properties, self._document.visible),
            ]
            self._takes_color = any(
                "currentcolor" in value.lower() for own in styles for value in own.values()
            )
        self._vectors: dict[tuple[Color, bool], Drawing] | None = {}
        self._pixels: dict[tuple[Color, int], Drawing] = {}

    def drawing(self, color: Color, room: Size, cover: bool, as_icon: bool, fonts: Library) -> Drawing:
        """`color` is what `currentColor` means, and what an icon in plain black or white becomes."""
        if self._document.needs_crop:
            self._document.crop(_object_bounds(self._document, fonts))
        color = color if self._takes_color or as_icon else BLACK
        if self._vectors is not None:
            try:
                if (color, as_icon) not in self._vectors:
                    values.spend(self._cost if self._vectors else 0)
                    self._vectors[color, as_icon] = self._as_vectors(color, as_icon)
                return self._vectors[color, as_icon]
            except NotVectorError:
                self._vectors = None
        size = self._document.size
        points = max(size) * (max if cover else min)(room.width / size.width, room.height / size.height)
        # In steps that double the area, so that a picture at many sizes is drawn only a few times.
        step = ceil(2 * log2(max(points * limits.DPI / 72, 64)))
        key = color, min(round(2 ** (step / 2)), _MOST_PIXELS_A_SIDE)
        if key not in self._pixels:
            values.spend(self._cost + _COST_OF_PIXELS if self._pixels else 0)
            self._pixels[key] = self._as_pixels(*key, fonts)
        return self._pixels[key]

    def _as_vectors(self, color: Color, as_icon: bool) -> Drawing:
        size, items = self._document.size, draw_vectors(self._document, color)
        stencil = _as_stencil(items, size, color) if as_icon and not self._takes_color else None
        art = Group(
            stencil or items, clip=rectangle(Box(0, 0, *size)) if self._clipped else None, shared=True
        )
        return Drawing(size, art, tuple(self._document.doubts), self._takes_color or bool(stencil))

    def _as_pixels(self, color: Color, longer_side: int, fonts: Library) -> Drawing:
        from cardwright.compose.art.svg.pixels import draw_pixels
        from cardwright.files.bitmaps import read_bitmap

        size = self._document.size
        png, doubts = draw_pixels(self._document, color, longer_side, fonts)
        art = Group((Picture(read_bitmap(png).bitmap, Box(0, 0, *size)),))
        return Drawing(size, art, (*self._document.doubts, *doubts), self._takes_color)


def _object_bounds(document: SvgDocument, fonts: Library) -> Box:
    try:
        box = bounds(draw_vectors(document, BLACK))
    except NotVectorError:
        from PIL import Image

        from cardwright.compose.art.svg.pixels import draw_pixels

        png, _ = draw_pixels(document, BLACK, _PIXELS_TO_MEASURE, fonts)
        edges = Image.open(BytesIO(png)).convert("RGBA").getbbox()
        left, top, right, bottom = (
            edge * max(document.size) / _PIXELS_TO_MEASURE for edge in edges or (0,) * 4
        )
        box = Box(left, top, right - left, bottom - top)
    if box is None or min(box.width, box.height) < 1e-3:
        raise InputError("that object draws nothing on the page", "name another, or move it onto the page")
    return box


def _as_stencil(items: tuple[Item, ...], size: Size, color: Color) -> tuple[Item, ...] | None:
    """The art in that colour, if it is plain black, plain white, or white on a black square."""
    first = items[0] if items else None
    if (
        isinstance(first, Shape)
        and first.fill == BLACK
        and all(verb != "curve" for verb, _ in first.outline)
        and hull(first.outline).width * hull(first.outline).height > 0.99 * size.width * size.height
        and set(_paints(items[1:])) == {WHITE}
    ):
        items = items[1:]
    return _recolored(items, color) if set(_paints(items)) in ({BLACK}, {WHITE}) else None


def _paints(items: tuple[Item, ...]) -> Iterator[object]:
    for item in items:
        if isinstance(item, Group):
            yield from _paints(item.items)
        elif isinstance(item, Shape):
            yield from filter(None, (item.fill, item.stroke and item.stroke.color))
        else:
            yield None


def _recolored(items: tuple[Item, ...], color: Color) -> tuple[Item, ...]:
    def one(item: Item) -> Item:
        if isinstance(item, Shape):
            stroke = item.stroke and item.stroke._replace(color=color)
            return item._replace(fill=item.fill and color, stroke=stroke)
        return replace(item, items=_recolored(item.items, color)) if isinstance(item, Group) else item

    return tuple(map(one, items))
