"""The vector renderer for SVG. Whatever it could not draw exactly raises `NotVectorError`."""

from collections.abc import Iterator
from math import isclose
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardwright.compose.art.svg.document import NotVectorError, SvgDocument
from cardwright.compose.art.svg.outlines import bounded, box_of, clip_outline, fitting, outline_of
from cardwright.compose.art.svg.paints import Paints, Style, share
from cardwright.compose.art.svg.paths import FARTHEST, numbers, parse_transform
from cardwright.compose.art.svg.styles import KEYWORDS
from cardwright.compose.art.svg.tree import DRAWN
from cardwright.compose.art.svg.visible import children_of
from cardwright.model import limits
from cardwright.model.diagnostics import InputError
from cardwright.model.frame import Color, Group, Item, Shape
from cardwright.model.geometry import Matrix, Outline, flattened, rectangle, scaling, transformed, translation
from cardwright.model.units import Box, Size

_EFFECTS = {
    *("mask", "filter", "mix-blend-mode", "background-color", "vector-effect"),
    *("transform-origin", "transform-box", "marker", "marker-start", "marker-mid", "marker-end"),
}
_INHERITED = {
    "color": "currentColor",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "paint-order": "normal",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}
# In characters of the file, counted again for each `use`. A larger picture prints quicker as pixels.
_MOST_WORK = 3_000_000
_WORK_OF_AN_ELEMENT = 60


class _Place(NamedTuple):
    """The style and position that an element inherits.

    `matrix` leads to the finished drawing, and `view` is what 100% means.
    """

    style: Style
    matrix: Matrix
    view: Size
    ancestors: tuple[Element, ...] = ()


def draw_vectors(document: SvgDocument, color: Color) -> tuple[Item, ...]:
    if document.sheet.complex_rules:
        raise NotVectorError
    scale = document.size.width / document.natural.width
    place = _Place(_INHERITED, scaling(scale, scale), document.natural)
    return tuple(_Renderer(document, color).items(document.root, place))


class _Renderer:
    """The renderer of one document, which turns its elements into shapes and pictures."""

    def __init__(self, document: SvgDocument, color: Color) -> None:
        self._document, self._sheet = document, document.sheet
        self._paints = Paints(document, color, self._properties)
        self._work = self._pixels = 0
        self._pictures: dict[bytes, tuple[Size, Group]] = {}

    def _properties(self, node: Element) -> Style:
        own = self._sheet.properties(node)
        self._work += _WORK_OF_AN_ELEMENT * (1 + len(node)) + sum(map(len, own.values())) + len(own)
        is_known = all(
            own[name] in KEYWORDS[name] or own[name] == "inherit" for name in own.keys() & KEYWORDS
        )
        if self._work > _MOST_WORK or not is_known:
            raise NotVectorError
        return own

    def items(self, node: Element, outer: _Place, used_as: Style | None = None) -> Iterator[Item]:
        """`used_as` holds the properties of the `use` that shows this element."""
        if node.tag not in DRAWN and not (node.tag == "symbol" and used_as):
            return
        if node not in self._document.visible:
            return
        if node in outer.ancestors:
            raise InputError("a `<use>` in it ends up showing itself", "remove that element")
        own = self._properties(node)
        has_effect = any(own[name] not in ("none", "normal", "transparent") for name in own.keys() & _EFFECTS)
        if has_effect or len(outer.ancestors) > 3 * limits.NESTING:
            raise NotVectorError
        style = {
            name: value if own.get(name, "inherit") in ("inherit", "") else own[name].strip()
            for name, value in outer.style.items()
        }
        if style["color"].lower() == "currentcolor":
            style["color"] = outer.style["color"]
        matrix = parse_transform(own.get("transform", "")).then(outer.matrix)
        if not max(map(abs, matrix)) < FARTHEST:
            raise NotVectorError
        if matrix.scale < 1e-12:
            return
        place = _Place(style, matrix, outer.view, (*outer.ancestors, node))
        items = tuple(self._content(node, own, place, used_as or {}))
        clip, opacity = self._clip(own, place), share(own.get("opacity", "1"))
        if clip is None and opacity == 1:
            yield from items
        elif items and clip != ():
            yield Group(items, clip=clip, opacity=opacity)

    def _content(self, node: Element, own: Style, place: _Place, used_as: Style) -> Iterator[Item]:
        if node.tag in ("svg", "symbol"):
            sized = {name: used_as[name] for name in ("width", "height") if name in used_as}
            yield from self._viewport(node, {**own, **sized}, place)
        elif node.tag == "use":
            if "href" in own:
                box = box_of(own, place.view)
                moved = place._replace(matrix=translation(box.x, box.y).then(place.matrix))
                yield from self.items(self._document.target(node), moved, own)
        elif node.tag in ("g", "a", "switch"):
            for child in children_of(node):
                yield from self.items(child, place)
        elif node.tag == "text":
            if "".join(node.itertext()).strip():
                raise NotVectorError
        elif place.style["visibility"] == "visible":
            yield from self._image(node, own, place) if node.tag == "image" else self._shape(node, own, place)

    def _viewport(self, node: Element, own: Style, place: _Place) -> Iterator[Item]:
        is_root = node is self._document.root
        box = Box(0, 0, *place.view) if is_root else box_of(own, place.view, "100%")
        written = numbers(own.get("viewBox", ""))
        view = Box(*written) if len(written) == 4 else Box(0, 0, box.width, box.height)
        if min(*view[2:], *box[2:]) <= 1e-9:
            return
        inner = place._replace(matrix=fitting(view, box, own).then(place.matrix), view=Size(*view[2:]))
        items = tuple(item for child in node for item in self.items(child, inner))
        if is_root or own.get("overflow") in ("visible", "auto"):
            yield from items
        else:
            yield Group(items, clip=bounded(transformed(rectangle(box), place.matrix)))

    def _shape(self, node: Element, own: Style, place: _Place) -> Iterator[Item]:
        style, matrix, outline = place.style, place.matrix, outline_of(node.tag, own, place.view)
        if not outline:
            return
        placed = bounded(transformed(outline, matrix))
        fill = None if node.tag == "line" else self._paints.fill(style, outline, place.view, matrix)
        stroke, even_odd = (
            self._paints.stroke(style, place.view, matrix.scale),
            style["fill-rule"] == "evenodd",
        )
        if stroke is None:
            yield from (Shape(placed, fill, None, even_odd),) if fill else ()
            return
        if stroke.width > FARTHEST or "pathLength" in own or (stroke.cap == "square" and _has_dot(outline)):
            raise NotVectorError
        a, b, c, d = matrix[:4]
        pen: Item = Shape(placed, None, stroke)
        if not (
            isclose(a * a + b * b, c * c + d * d, rel_tol=1e-4)
            and abs(a * c + b * d) < 1e-4 * a * a + 1e-4 * b * b
        ):
            # The pen itself is stretched.
            scale = matrix.scale
            drawn = Shape(transformed(outline, scaling(scale, scale)), None, stroke)
            pen = Group((drawn,), scaling(1 / scale, 1 / scale).then(matrix))
        order = [*style["paint-order"].split(), "fill", "stroke"]
        layers = [Shape(placed, fill, None, even_odd), pen] if fill else [pen]
        yield from reversed(layers) if order.index("stroke") < order.index("fill") else layers

    def _clip(self, own: Style, place: _Place) -> Outline | None:
        if own.get("clip-path", "none") == "none":
            return None
        holder = self._paints.referred(own["clip-path"])
        return clip_outline(holder, self._document, self._properties, place.matrix, place.view)

    def _image(self, node: Element, own: Style, place: _Place) -> Iterator[Item]:
        from cardwright.files.bitmaps import is_bitmap, read_bitmap

        data = self._document.pictures.get(node)
        if data is None:
            return
        if not is_bitmap(data) or ("width" in own) != ("height" in own):
            raise NotVectorError
        if data not in self._pictures:
            try:
                photo = read_bitmap(data, limits.PIXELS - self._pixels)
            except InputError as error:
                raise InputError(f"of the pictures inside it, {error.message}", error.hint) from error
            self._pixels += photo.bitmap.width * photo.bitmap.height
            self._pictures[data] = photo.size, photo.art()
        size, art = self._pictures[data]
        box = box_of({"width": str(size.width), "height": str(size.height), **own}, place.view)
        if min(box[2:]) > 0:
            fitted = Group((art,), fitting(Box(0, 0, *size), box, own).then(place.matrix))
            yield Group((fitted,), clip=bounded(transformed(rectangle(box), place.matrix)))


def _has_dot(outline: Outline) -> bool:
    """Whether a subpath has no length. A PDF gives it a round cap, but no square one."""
    return any(len(points) > 1 and len(set(points)) == 1 for points in flattened(outline, 2))
